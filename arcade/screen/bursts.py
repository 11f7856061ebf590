"""Recognises a paste that the terminal does not mark, as on Windows, by its arriving all at once.

Only a line break with more text after it makes a paste. So `name` and Enter act as typed however
quickly they come, and so does everything outside a prompt.
"""

from collections import deque
from collections.abc import Callable

from arcade.screen.events import Event, Key, Paste
from arcade.screen.scene import Typing

# How long Enter waits to see whether a line follows. Nobody types that quickly.
_NEXT_LINE_SECONDS = 0.02
# How far apart the pieces of one long paste may be.
_NEXT_PIECE_SECONDS = 0.25
_SPACING = {"enter": "\n", "tab": "\t"}


class Bursts:
    def __init__(
        self, read: Callable[[float | None], Event | None], now: Callable[[], float]
    ) -> None:
        self._read = read
        self._now = now
        self._unread: deque[Event] = deque()
        self._known_as_typed = 0  # how many of those
        self._typed_in: tuple[Typing, ...] = ()  # where the rest of this burst is no paste
        self._pasting_until = float("-inf")

    def is_waiting(self) -> bool:
        """To be asked after each event, and before drawing: this is where a burst ends."""
        if not self._unread:
            if event := self._read(0):
                self._unread.append(event)
            else:
                self._typed_in = ()
        return bool(self._unread)

    def read(self, timeout: float | None, typing: Typing | None) -> Event | None:
        event = self._next(timeout)
        is_typed = self._known_as_typed > 0
        self._known_as_typed -= is_typed
        if isinstance(event, Paste):  # this terminal marks them
            self._typed_in = tuple(Typing)
        elif typing is None:
            # A burst that opens a prompt comes from a script, or from keys held up on the way.
            self._typed_in = self._typed_in or (Typing.WORDS,)
        elif event and _text_of(event) and not is_typed and typing not in self._typed_in:
            return self._gather(event, typing)
        return event

    def _next(self, timeout: float | None) -> Event | None:
        return self._unread.popleft() if self._unread else self._read(timeout)

    def _gather(self, first: Event, typing: Typing) -> Event:
        """The whole burst as a paste, or else its first key."""
        goes_on = self._now() < self._pasting_until
        keys, has_text, has_lines = [first], _text_of(first) != "\n", False
        while True:
            after_enter = _text_of(keys[-1]) == "\n"
            wait = _NEXT_LINE_SECONDS if after_enter or has_lines else 0
            if after_enter and has_text and typing is Typing.PASTES and not (has_lines or goes_on):
                wait = _NEXT_PIECE_SECONDS
            if (event := self._next(wait)) is None:
                break
            if not _text_of(event):
                self._unread.appendleft(event)
                break
            keys.append(event)
            if _text_of(event) != "\n":
                has_text, has_lines = True, has_lines or after_enter
        if has_lines or (goes_on and has_text):
            self._pasting_until = self._now() + _NEXT_PIECE_SECONDS
            return Paste("".join(map(_text_of, keys)))
        self._unread.extendleft(reversed(keys[1:]))
        self._known_as_typed = len(keys) - 1
        return first


def _text_of(event: Event) -> str:
    return _SPACING.get(event.name, event.text) if isinstance(event, Key) else ""
