"""The `arcade` command."""

import sys
from collections.abc import Sequence

from arcade.cli.running import run
from arcade.games import GAMES


def main(arguments: Sequence[str] | None = None) -> int:
    # Handling a key may wait this long for the saving thread at each read or write. Keep it short.
    sys.setswitchinterval(0.0001)
    return run(sys.argv[1:] if arguments is None else arguments, GAMES)
