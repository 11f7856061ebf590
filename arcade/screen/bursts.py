"""Recognises a paste by its speed, on terminals that do not mark pastes, such as Windows'.

A burst is a run of keys that arrive together. It counts as a paste only in a prompt, and only if it
has a line break with more text after it. So a name and Enter always count as typed.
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
        self._known_as_typed = 0  # how many of the unread events are known not to be pasted
        self._typed_in: tuple[Typing, ...] = ()  # prompts in which this burst counts as typed
        self._pasting_until = float("-inf")

    def is_waiting(self) -> bool:
        """Returns True if more input is waiting, and otherwise ends the current burst.

        Call it after each event, and before drawing.
        """
        if not self._unread:
            if event := self._read(0):
                self._unread.append(event)
            else:
                self._typed_in = ()
        return bool(self._unread)

    def read(self, timeout: float | None, typing: Typing | None) -> Event | None:
        event = self._next(timeout)
        is_typed = self._known_as_typed > 0
        if is_typed:
            self._known_as_typed -= 1
        if isinstance(event, Paste):  # this terminal marks them
            self._typed_in = tuple(Typing)
        elif typing is None:
            # A burst that begins outside a prompt comes from a script or from delayed keys.
            self._typed_in = self._typed_in or (Typing.WORDS,)
        elif event and _text_of(event) and not is_typed and typing not in self._typed_in:
            return self._gather(event, typing)
        return event

    def _next(self, timeout: float | None) -> Event | None:
        return self._unread.popleft() if self._unread else self._read(timeout)

    def _gather(self, first: Event, typing: Typing) -> Event:
        """Returns the whole burst as a `Paste` if it is one, and otherwise its first key."""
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
