"""The bytes that a terminal sends, outside Windows: many to a read, where curses takes one."""

import os
from collections import deque
from select import select

_TERMINAL = 0
_MOST_AT_ONCE = 4096


class Incoming:
    def __init__(self, doorbell: int) -> None:
        self.unread: deque[int] = deque()
        self._doorbell = doorbell

    def wait(self, wait_ms: int) -> None:
        """Until there is a byte to take, or a signal has rung the doorbell."""
        ready, _, _ = select([_TERMINAL, self._doorbell], [], [], wait_ms / 1000)
        if self._doorbell in ready:
            os.read(self._doorbell, _MOST_AT_ONCE)
        elif ready:
            self._read()

    def next_byte(self, wait_ms: int) -> int | None:
        """For the rest of a sequence, which no signal may cut short."""
        if not self.unread and select([_TERMINAL], [], [], wait_ms / 1000)[0]:
            self._read()
        return self.unread.popleft() if self.unread else None

    def _read(self) -> None:
        try:
            self.unread.extend(os.read(_TERMINAL, _MOST_AT_ONCE))
        except OSError:  # a hang-up, which the terminal notices
            return
