"""Recognises the second press of a double click, which terminals report like any other."""

from dataclasses import replace

from arcade.screen.events import Button, Click, Event

_LONGEST_GAP_SECONDS = 0.5


class DoubleClicks:
    def __init__(self) -> None:
        self._first: Click | None = None
        self._since: float | None = None

    def listening(self, now: float) -> None:
        """Starts timing the gap after a click, so that the time spent on it does not count."""
        if self._since is None:
            self._since = now

    def mark(self, event: Event, now: float) -> Event:
        if not isinstance(event, Click):
            self._first = None
        elif event.button is Button.LEFT:
            gap = 0 if self._since is None else now - self._since
            if event == self._first and gap < _LONGEST_GAP_SECONDS:
                return replace(event, is_repeat=True)
            self._first, self._since = event, None
        elif replace(event, button=Button.LEFT) != self._first:
            self._first = None  # the mouse has moved on
        return event
