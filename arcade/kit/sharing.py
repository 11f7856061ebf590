"""Syncs the Hall of Fame with the shared folder in another process, so that nobody waits."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.jobs import Process
from arcade.kit.background import BackgroundRunner, StartProcess
from arcade.kit.settings import SHARED_FOLDER
from arcade.screen.manager import Manager
from arcade.storage.profile import Profile
from arcade.storage.settings import Settings
from arcade.storage.sharing.folder import join, joined_names, leave, share, withdraw
from arcade.storage.store import Store

_DELAY_SECONDS = 0.2
_TIMEOUT_SECONDS = 120
_SLOW = "The shared folder is slow to answer. Scores are kept here, and shared next time."


def existing_folder(typed: str) -> str:
    """Returns the full path of the typed folder, or raises `ArcadeError` if there is none.

    A folder that is dragged into a terminal arrives in quotes, or with its spaces escaped.
    """
    bare = typed.strip().strip("'\"")
    for text in filter(None, (bare, bare.replace("\\ ", " "))):
        with suppress(OSError, RuntimeError):
            if (path := Path(text).expanduser().absolute()).is_dir():
                return SHARED_FOLDER.check("The folder", str(path))
    raise ArcadeError("There is no such folder. Make it first, or type its whole path.")


def join_folder(store: Store, settings: Settings, profile: Profile, folder: str) -> None:
    old = settings[SHARED_FOLDER]
    is_another = not old or os.path.realpath(old) != os.path.realpath(folder)
    join(store, profile, is_another_folder=is_another)
    if old and is_another:
        withdraw(store, old)
    settings.choose(SHARED_FOLDER, folder)


def leave_folder(store: Store, settings: Settings, profile: Profile) -> None:
    """Stops sharing this player's scores, and forgets the folder if nobody here still uses it.

    A folder that cannot be reached stays set, so that the scores are removed when it is back.
    """
    leave(store, profile)
    folder = settings[SHARED_FOLDER]
    if folder and not joined_names(store) and withdraw(store, folder):
        settings.choose(SHARED_FOLDER, "")


def _work(store: Store, folder: str, now: datetime) -> Callable[[], list[str]]:
    return partial(share, store.database.folder, store.contents, folder, now)


class Sharing:
    """Runs syncs in the background of the full screen. It does nothing if no folder is set."""

    def __init__(
        self,
        manager: Manager,
        store: Store,
        settings: Settings,
        start: StartProcess,
        now: Callable[[], datetime],
    ) -> None:
        self.syncs = 0  # screens reload their scores when this count of finished syncs changes
        self.has_unshared_scores = False  # true until a sync has sent the newest scores
        self._store = store
        self._settings = settings
        self._now = now
        self.is_busy = False
        self._again = False
        self._job = BackgroundRunner(manager, None, start)
        self._next = manager.timer(None, self._begin)
        self._give_up = manager.timer(None, partial(self._finish, [_SLOW]))

    def ask(self, *, new_scores: bool = False) -> None:
        self.has_unshared_scores |= new_scores
        if self._job.running:
            self._again = True
        elif self._settings[SHARED_FOLDER]:
            self.is_busy = True
            self._next.start_by(_DELAY_SECONDS)

    def stop(self) -> None:
        self._job.cancel()
        self._next.stop()
        self._give_up.stop()
        self.is_busy = False

    def _begin(self) -> None:
        self._give_up.start(_TIMEOUT_SECONDS)
        work = _work(self._store, self._settings[SHARED_FOLDER], self._now())
        self._job.start(work, self._finish, failed=self.stop)

    def _finish(self, messages: list[str]) -> None:
        self.stop()
        self.syncs += 1
        for message in messages:
            self._store.database.report(message)
        if self._again:
            self._again = False
            self.ask()
        else:
            self.has_unshared_scores = False


def share_now(store: Store, folder: str, seconds: float) -> None:
    """Syncs for a subcommand, and waits at most `seconds` for that to finish."""
    deadline, messages = time.monotonic() + seconds, [_SLOW]
    try:
        with closing(Process(_work(store, folder, datetime.now()))) as process:
            while not (report := process.poll()) and time.monotonic() < deadline:
                time.sleep(0.01)
            messages = report[1] if report else messages
    except ArcadeError as error:
        messages = [str(error)]
    for message in messages:
        store.database.report(message)
