"""Keeps the Hall of Fame in step with the shared folder, without anyone waiting for it."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from arcade.errors import ArcadeError
from arcade.jobs import Process
from arcade.kit.background import BackgroundRunner, StartProcess
from arcade.screen.manager import Manager
from arcade.storage.sharing import share
from arcade.storage.store import Store

_AFTER_THE_FRAME = 0.2
_PATIENCE = 120
_SLOW = "The shared folder is slow to answer. Scores are kept here, and shared next time."


def _work(store: Store, folder: str) -> Callable[[], list[str]]:
    return partial(share, store.database.folder, store.contents, folder)


class Sharing:
    """For the full screen. With no folder it does nothing."""

    def __init__(self, manager: Manager, store: Store, folder: str, start: StartProcess) -> None:
        self.rounds = 0  # how many have finished, for screens that show scores
        self.owes_scores = False  # some were made here since the last round began
        self._store = store
        self._folder = folder
        self._again = False
        self._job = BackgroundRunner(manager, None, start)
        self._next = manager.timer(None, self._begin)
        self._give_up = manager.timer(None, partial(self._finish, [_SLOW]))

    def ask(self, *, new_scores: bool = False) -> None:
        self.owes_scores |= new_scores
        if self._job.running:
            self._again = True
        elif self._folder:
            self._next.start_by(_AFTER_THE_FRAME)

    def _begin(self) -> None:
        self._give_up.start(_PATIENCE)
        self._job.start(_work(self._store, self._folder), self._finish, failed=self._give_up.stop)

    def _finish(self, messages: list[str]) -> None:
        self._job.cancel()
        self._give_up.stop()
        self.rounds += 1
        for message in messages:
            self._store.database.report(message)
        if self._again:
            self._again = False
            self.ask()
        else:
            self.owes_scores = False


def share_now(store: Store, folder: str, seconds: float) -> None:
    """For the command line, which waits this long at most."""
    deadline, messages = time.monotonic() + seconds, [_SLOW]
    try:
        with closing(Process(_work(store, folder))) as process:
            while not (report := process.poll()) and time.monotonic() < deadline:
                time.sleep(0.01)
            messages = report[1] if report else messages
    except ArcadeError as error:
        messages = [str(error)]
    for message in messages:
        store.database.report(message)
