"""The bytes that a terminal sends, outside Windows."""

import os
from select import select

_TERMINAL = 0
_MOST_RINGS = 4096


class Incoming:
    """It never reads ahead, so that what is typed after `q` is left for the shell."""

    def __init__(self, doorbell: int) -> None:
        self._doorbell = doorbell

    def first_byte(self, wait_ms: int) -> int | None:
        """Of the next event. A signal, which rings the doorbell, ends the wait."""
        ready, _, _ = select([_TERMINAL, self._doorbell], [], [], wait_ms / 1000)
        if self._doorbell in ready:
            os.read(self._doorbell, _MOST_RINGS)
        elif ready and (first := _read(1)):
            return first[0]
        return None

    def more(self, most: int, wait_ms: int) -> bytes:
        """For the rest of a sequence, which no signal may cut short."""
        ready, _, _ = select([_TERMINAL], [], [], wait_ms / 1000)
        return _read(most) if ready else b""


def _read(most: int) -> bytes:
    try:
        return os.read(_TERMINAL, most)
    except OSError:
        return b""  # a hang-up, which the terminal notices
