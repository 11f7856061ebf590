"""Tasks that report as they go, so that an interrupted run still has something to show."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from arcade.jobs import Process, reports_of

Answer = TypeVar("Answer")
Reporter = Callable[[], Generator[Answer, None, Answer]]
# What stands for its answer until it reports, and the work.
Task = tuple[Answer, Reporter[Answer]]

_POLL_SECONDS = 0.01


@dataclass
class _Begun(Generic[Answer]):
    latest: Answer
    process: Process | None = None
    finished: bool = False


class TaskQueue(Generic[Answer]):
    def __init__(self, tasks: Iterable[Task[Answer]], processes: int) -> None:
        self._tasks = iter(tasks)
        self._processes = processes
        self._begun: deque[_Begun[Answer]] = deque()

    def answers(self) -> Iterator[Answer]:
        """In the order of the tasks."""
        for _ in self._work_elsewhere() if self._processes > 1 else self._work_here():
            while self._begun and self._begun[0].finished:
                yield self._begun.popleft().latest

    def unfinished(self) -> list[Answer]:
        """The latest report of each task that was begun, and whose answer was not given."""
        return [each.latest for each in self._begun]

    def close(self) -> None:
        for each in self._begun:
            if each.process:
                each.process.close()

    def _work_here(self) -> Iterator[None]:
        for at_first, work in self._tasks:
            self._begun.append(begun := _Begun(at_first))
            for report in reports_of(work):
                begun.finished, begun.latest = report
                yield

    def _work_elsewhere(self) -> Iterator[None]:
        while True:
            idle = self._processes - sum(not each.finished for each in self._begun)
            for at_first, work in islice(self._tasks, idle):
                self._begun.append(_Begun(at_first, Process(work)))
            if not self._begun:
                return
            time.sleep(_POLL_SECONDS)
            for each in self._begun:
                if each.process and (report := each.process.poll()):
                    each.finished, each.latest = report
                    if each.finished:
                        each.process.close()
                        each.process = None
            yield
