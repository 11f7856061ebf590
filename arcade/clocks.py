"""The clocks that a game is given, and its playing time."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Clocks:
    seconds: Callable[[], float] = time.monotonic
    now: Callable[[], datetime] = datetime.now


class Stopwatch:
    def __init__(self, now: Callable[[], float], seconds: float = 0) -> None:
        self._now = now
        self._earlier_seconds = seconds
        self._started: float | None = None

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def seconds(self) -> float:
        return self._earlier_seconds + (0 if self._started is None else self._now() - self._started)

    def start(self) -> None:
        self._earlier_seconds, self._started = self.seconds, self._now()

    def stop(self) -> None:
        self._earlier_seconds, self._started = self.seconds, None
