"""Runs actions after a delay. Nothing sleeps, because the manager waits for the earliest timer."""

from collections.abc import Callable
from operator import itemgetter


class Timers:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.due: dict[Timer, float] = {}

    def seconds_to_next(self) -> float | None:
        return max(0.0, min(self.due.values()) - self.now()) if self.due else None

    def fire(self) -> None:
        """Runs the timers that are due, earliest first.

        Any that they start wait for the next call.
        """
        now = self.now()
        for timer, due in sorted(self.due.items(), key=itemgetter(1)):
            if due <= now and self.due.get(timer) == due:
                timer.stop()
                timer.action()


class Timer:
    """Runs its action once each time that it is started. A redraw follows."""

    def __init__(self, timers: Timers, action: Callable[[], object]) -> None:
        self._timers = timers
        self.action = action

    @property
    def running(self) -> bool:
        return self in self._timers.due

    def start(self, seconds: float) -> None:
        self._timers.due[self] = self._timers.now() + seconds

    def start_by(self, seconds: float) -> None:
        """Starts the timer, unless it is already due to fire sooner."""
        due = self._timers.now() + seconds
        self._timers.due[self] = min(due, self._timers.due.get(self, due))

    def stop(self) -> None:
        self._timers.due.pop(self, None)
