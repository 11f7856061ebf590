"""The `arcade` command."""

import sys
from collections.abc import Sequence

from arcade.cli.running import run
from arcade.games import GAMES


def main(arguments: Sequence[str] | None = None) -> int:
    # A key gives way to the thread that saves at every read and write, for this long each time.
    sys.setswitchinterval(0.0001)
    return run(sys.argv[1:] if arguments is None else arguments, GAMES)
