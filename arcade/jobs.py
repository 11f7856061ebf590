"""Runs slow work in another process, which never outlives this one.

The work and its reports are pickled and sent over the child's standard streams. When the child's
input closes, because the parent is done or was killed, the child ends at once.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, Protocol

from arcade.errors import ArcadeError, cause_of

# A report is (True, the answer) when the work is done, and (False, its progress) until then.
Report = tuple[bool, Any]


class JobError(ArcadeError):
    """The other process could not give an answer."""


def reports_of(work: Callable[[], object]) -> Iterator[Report]:
    """Does the work. If it is a generator, it yields its progress and returns its answer."""
    answer = work()
    while isinstance(answer, Generator):
        try:
            yield False, next(answer)
        except StopIteration as end:
            answer = end.value
    yield True, answer


class Process:
    """Runs one function, which must be one that can be pickled."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._reports: SimpleQueue[Report | Exception] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # it would land in the middle of the game's screen
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        except OSError as error:
            raise JobError(f"Could not start a background process: {cause_of(error)}.") from None
        # A thread does the waiting, since a full pipe would otherwise hold up the caller.
        Thread(target=self._send_and_receive, args=[work], daemon=True).start()

    def poll(self) -> Report | None:
        """Returns the latest report since the last call, if there is one."""
        report = None
        while not self._reports.empty():
            report = self._reports.get()
        if isinstance(report, Exception):
            raise report
        return report

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _send_and_receive(self, work: Callable[[], object]) -> None:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        with suppress(OSError), requests, replies:
            try:
                pickle.dump(work, requests)
                requests.flush()
                finished = False
                while not finished:
                    self._reports.put(report := pickle.load(replies))
                    finished = isinstance(report, Exception) or report[0]
            except (OSError, EOFError, pickle.UnpicklingError):
                self._reports.put(JobError("The background process stopped."))


class JobRunner(Protocol):
    """Does one piece of slow work at a time. Work that is a generator yields its progress."""

    @property
    def running(self) -> bool: ...

    def start(
        self,
        work: Callable[[], Any],
        done: Callable[[Any], object],
        *,
        progress: Callable[[Any], object] = ...,
    ) -> None: ...

    def cancel(self) -> None: ...


class WaitingRunner:
    """Does the work at once, in this process. The line modes have nothing to do meanwhile."""

    running = False

    def start(
        self,
        work: Callable[[], Any],
        done: Callable[[Any], object],
        *,
        progress: Callable[[Any], object] = lambda _: None,
    ) -> None:
        for finished, value in reports_of(work):
            (done if finished else progress)(value)

    def cancel(self) -> None:
        """Nothing is ever left running."""


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    work = pickle.load(sys.stdin.buffer)

    def end_with_the_parent() -> None:
        os.read(0, 1)
        os._exit(0)

    def send(report: Report | Exception) -> None:
        pickle.dump(report, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    Thread(target=end_with_the_parent, daemon=True).start()
    try:
        for report in reports_of(work):
            send(report)
    except Exception:
        send(RuntimeError(f"in a background process:\n{traceback.format_exc()}"))


if __name__ == "__main__":
    _serve()
