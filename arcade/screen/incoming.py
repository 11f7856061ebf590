"""The bytes that a terminal sends, outside Windows."""

import os
from collections import deque
from select import select

_TERMINAL = 0
_MOST_AT_ONCE = 4096


class Incoming:
    """What is typed after `q` is left for the shell, unless an escape sequence came just before.

    Only such a sequence reads ahead, which keeps held arrows and long pastes quick.
    """

    def __init__(self, doorbell: int) -> None:
        self.unread: deque[int] = deque()
        self._doorbell = doorbell

    def first_byte(self, wait_ms: int) -> int | None:
        """Of the next event. A signal, which rings the doorbell, ends the wait."""
        if not self.unread:
            ready, _, _ = select([_TERMINAL, self._doorbell], [], [], wait_ms / 1000)
            if self._doorbell in ready:
                os.read(self._doorbell, _MOST_AT_ONCE)
            elif ready:
                self._read(1)
        return self.unread.popleft() if self.unread else None

    def next_byte(self, wait_ms: int) -> int | None:
        """For the rest of a sequence, which no signal may cut short."""
        if not self.unread and select([_TERMINAL], [], [], wait_ms / 1000)[0]:
            self._read(_MOST_AT_ONCE)
        return self.unread.popleft() if self.unread else None

    def _read(self, most: int) -> None:
        try:
            self.unread += os.read(_TERMINAL, most)
        except OSError:
            return  # a hang-up, which the terminal notices
