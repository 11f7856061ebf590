"""The bytes that a terminal sends, outside Windows.

Nothing is read ahead, so that what is typed after `q` is left for the shell.
"""

import os
from select import select

_TERMINAL = 0
_MOST_RINGS = 4096


def read_first(doorbell: int, wait_ms: int) -> int | None:
    """The next event's first byte. A signal, which rings the doorbell, ends the wait."""
    ready, _, _ = select([_TERMINAL, doorbell], [], [], wait_ms / 1000)
    if doorbell in ready:
        os.read(doorbell, _MOST_RINGS)
    elif ready and (first := _read(1)):
        return first[0]
    return None


def read_more(most: int, wait_ms: int) -> bytes:
    """For the rest of a sequence, which no signal may cut short."""
    ready, _, _ = select([_TERMINAL], [], [], wait_ms / 1000)
    return _read(most) if ready else b""


def _read(most: int) -> bytes:
    try:
        return os.read(_TERMINAL, most)
    except OSError:
        return b""  # a hang-up, which the terminal notices
