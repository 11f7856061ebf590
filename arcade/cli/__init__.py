"""The `arcade` command."""

import gc
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # Start-up is mostly imports, which make many objects and no garbage. So this comes first.
    gc.set_threshold(200_000)
    # A key gives way to the thread that saves at every read and write, for this long each time.
    sys.setswitchinterval(0.0001)
    from arcade.cli.running import run
    from arcade.games import GAMES

    return run(sys.argv[1:] if arguments is None else arguments, GAMES)
