"""Does long work a slice at a time, so that keys are answered in between."""

from collections.abc import Callable, Iterator
from itertools import islice

from arcade.screen.timers import Timer

TimerFactory = Callable[[Callable[[], object]], Timer]

# A slice takes about 3 ms. On a level of ordinary size, one slice finishes the work.
_STEPS_IN_A_SLICE = 3000


class Slices:
    def __init__(self, timer: TimerFactory) -> None:
        self._timer = timer(self._advance)
        self._work: Iterator[None] | None = None

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[None]) -> None:
        """The first slice is done at once. Any earlier work is dropped."""
        self.cancel()
        self._work = work
        self._advance()

    def cancel(self) -> None:
        self._work = None
        self._timer.stop()

    def pause(self) -> None:
        self._timer.stop()

    def resume(self) -> None:
        if self.running:
            self._timer.start(0)

    def _advance(self) -> None:
        work = self._work
        steps = len(list(islice(work or (), _STEPS_IN_A_SLICE)))
        if self._work is work:  # The work may have cancelled itself.
            self._work = work if steps == _STEPS_IN_A_SLICE else None
            self.resume()
