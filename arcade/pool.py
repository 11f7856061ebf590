"""The standard process pool, set up so that Ctrl-C and a kill leave no process behind."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.queues import SimpleQueue
from threading import Thread
from typing import Any, Self

from arcade.jobs import JobError, reports_of

Task = Callable[[], Any]
_POLL_SECONDS = 0.02
_MOST_ON_WINDOWS = 61  # the standard pool refuses more
_reports: "SimpleQueue[tuple[int, Any]]"  # set only in the pool's processes


class Pool:
    """Runs tasks in several processes.

    A task that is a generator yields its progress, so that an interrupted run has something to
    show.
    """

    def __init__(self, processes: int) -> None:
        on_windows = sys.platform == "win32"
        self._processes = min(processes, _MOST_ON_WINDOWS) if on_windows else processes
        self._executor: ProcessPoolExecutor | None = None
        self._progress: dict[int, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor:
            for process in multiprocessing.active_children():
                process.kill()
            self._executor.shutdown()

    def answers(self, tasks: Iterable[Task]) -> Iterator[Any]:
        """Yields the answers in the order of the tasks."""
        run = self._run_in_the_pool if self._processes > 1 else self._run_in_this_process
        try:
            yield from run(tasks)
        except BrokenProcessPool:
            raise JobError("A background process stopped.") from None

    def unfinished(self) -> list[Any]:
        """Returns the latest progress of each task whose answer has not been yielded yet."""
        return [self._progress[number] for number in sorted(self._progress)]

    def _run_in_this_process(self, tasks: Iterable[Task]) -> Iterator[Any]:
        for task in tasks:
            for _, report in reports_of(task):
                self._progress[0] = report
            yield self._progress.pop(0)

    def _run_in_the_pool(self, tasks: Iterable[Task]) -> Iterator[Any]:
        reports: SimpleQueue[tuple[int, Any]] = multiprocessing.SimpleQueue()
        self._executor = pool = ProcessPoolExecutor(
            self._processes, initializer=_set_up_process, initargs=(reports,)
        )
        begun: deque[tuple[int, Future[None]]] = deque(
            (number, pool.submit(_run, number, task)) for number, task in enumerate(tasks)
        )
        while begun:
            number, future = begun[0]
            is_done = wait([future], _POLL_SECONDS).done
            if is_done:
                future.result()  # a process that died may have left half a report
            while not reports.empty():
                self._progress.update([reports.get()])
            if is_done:
                begun.popleft()
                yield self._progress.pop(number)


def _run(number: int, task: Task) -> None:
    for _, report in reports_of(task):
        _reports.put((number, report))


def _set_up_process(reports: "SimpleQueue[tuple[int, Any]]") -> None:
    global _reports
    _reports = reports
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=end_with_it, daemon=True).start()
