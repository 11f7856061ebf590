"""`arcade.db` as the games use it: queries, and changes that no trouble with the disk can stop."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import Lock, RLock, Thread
from typing import Any, TypeVar

import msgspec

from arcade.errors import ArcadeError
from arcade.storage import copies
from arcade.storage.connection import VERSION, is_damage, version_of
from arcade.storage.database_file import NEWER_VERSION, DatabaseFile, trouble_in_words

Row = TypeVar("Row")
# It may be run again after a failure, so it must be harmless to repeat.
Change = Callable[[], object]

_PATIENCE_SECONDS = 5
_TROUBLE = sqlite3.Error, OSError


class SaveError(ArcadeError):
    """Nothing of a transaction was stored."""


class Database:
    """Changes are saved in the order in which they were made, each whole or not at all. One that
    fails is reported and waits, and is tried again at every later save.

    `fill` is given a new database, in the transaction that makes its tables.
    """

    def __init__(
        self,
        folder: Path,
        schemas: Sequence[Path],
        report: Callable[[str], None],
        fill: Callable[["Database"], object],
    ) -> None:
        self.folder = folder
        self.path = folder / "arcade.db"
        self._report = report
        self._reported: set[str] = set()
        self._fill = fill
        self._file = DatabaseFile(self.path, schemas, self.report, self._fill_new)
        self._turn = RLock()  # held by the one thread that may use the connection
        self._in_transaction: sqlite3.Connection | None = None
        self._queue_guard = Lock()
        self._waiting: dict[Hashable, Change] = {}
        self._only_in_memory: dict[Hashable, Change] = {}
        self._failure = ""
        self._copying = Lock()
        self._day_copied = date.min

    @property
    def unsaved(self) -> bool:
        """Whether something could not be saved."""
        return bool(self._failure)

    @property
    def is_open(self) -> bool:
        return self._file.is_open

    def report(self, message: str) -> None:
        """Once only: what is read at every turn should not complain at every turn."""
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)

    def rows(self, kind: type[Row], query: str, *values: object) -> list[Row]:
        """Each row is checked, and converted to a named tuple of its columns."""
        try:
            return msgspec.convert(self.query(query, *values), list[kind], strict=False)  # type: ignore[valid-type]
        except msgspec.ValidationError:
            self.report(f"A damaged record in {self.path} was skipped.")
            return []

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.query(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        """None if there is no row."""
        return next(iter(self.column(query, *values)), None)

    def query(self, query: str, *values: object) -> list[Any]:
        with self._turn:
            if self._in_transaction:
                return self._in_transaction.execute(query, values).fetchall()
            if self._waiting and not self._failure:
                self.save()
            for _ in range(2):
                try:
                    connection = self._file.connection(_PATIENCE_SECONDS)
                    return connection.execute(query, values).fetchall()
                except _TROUBLE as error:
                    if not self._file.recover_from(error):
                        self.report(f"Could not read {self.path}: {trouble_in_words(error)}.")
                        break
            return []

    def peek(self, query: str, *values: object) -> Any:
        """As `value`, but quick enough for every key: it gives None sooner than wait."""
        if self._turn.acquire(blocking=False):
            try:
                with suppress(*_TROUBLE):
                    if self._file.is_open:  # opening waits for other windows
                        rows = self._file.connection(0).execute(query, values).fetchall()
                        return rows[0][0] if rows else None
            finally:
                self._turn.release()
        return None

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        """Within a change or a transaction."""
        assert self._in_transaction
        return self._in_transaction.execute(statement, values)

    def run_for_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        assert self._in_transaction
        self._in_transaction.executemany(statement, rows)

    def write(self, change: Change, *, later: Hashable = None) -> None:
        """With `later`, the caller does not wait, and the change replaces any that is still
        waiting with the same value. Within another change, it becomes part of that."""
        if self._turn.acquire(blocking=False):
            try:
                if self._in_transaction:
                    change()
                    return
            finally:
                self._turn.release()
        with self._queue_guard:
            self._waiting.pop(later, None)
            self._waiting[object() if later is None else later] = change
        if later is None:
            self.save()
        else:
            self.in_background(self.save)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """For work that must not seem done unless it is stored. Raises `SaveError` otherwise."""
        with self._turn:
            if self._in_transaction:
                yield
                return
            self.retry()
            with self.failing_in_words():
                self._file.connection(_PATIENCE_SECONDS)
                if cause := self._failure or self._file.out_of_reach:
                    raise SaveError(f"Could not save to {self.path}: {cause}.")
                with self._begun():
                    yield

    @contextmanager
    def failing_in_words(self) -> Iterator[None]:
        try:
            yield
        except _TROUBLE as error:
            with self._turn:
                self._file.recover_from(error)
            raise SaveError(
                f"Could not save to {self.folder}: {trouble_in_words(error)}."
            ) from None

    @contextmanager
    def keeping_others_out(self) -> Iterator[None]:
        """For another file in the folder that windows share. The block runs in any case."""
        with ExitStack() as stack:
            with suppress(SaveError):
                stack.enter_context(self.transaction())
            yield

    @contextmanager
    def at_rest(self) -> Iterator[None]:
        """No lock is held meanwhile, so the process can be stopped without holding up others."""
        with self._copying, self._turn:
            self.save()
            yield

    def save(self) -> None:
        """Saves whatever is waiting."""
        with self._turn:
            if not (self._waiting or self._only_in_memory):
                return
            cause = self._save_waiting() or self._file.out_of_reach
            if cause and not self._failure:
                self._report(f"Could not save to {self.path}: {cause}. You can play on.")
            self._failure = cause
            if not cause:
                self._copy_once_a_day()

    def retry(self) -> None:
        """Unlike a save, it also tries again to open a file that could not be opened."""
        with self._turn:
            if self._file.out_of_reach:
                with self._queue_guard:
                    self._waiting, self._only_in_memory = self._only_in_memory | self._waiting, {}
                self._file.close()
            self.save()

    def close(self) -> None:
        self.save()
        with self._copying, self._turn:
            self._file.close()
        if self._failure:
            self._report(f"Your latest play could still not be saved: {self._failure}.")

    def in_background(self, work: Callable[[], object]) -> None:
        Thread(target=work, daemon=True).start()

    def _save_waiting(self) -> str:
        """Returns why it stopped short, if it did."""
        for key, change in self._waiting.copy().items():
            if cause := self._commit(change):
                return cause
            with self._queue_guard:
                if self._waiting.get(key) is change:
                    del self._waiting[key]
            if self._file.out_of_reach:
                self._only_in_memory.pop(key, None)
                self._only_in_memory[key] = change
        return ""

    def _commit(self, change: Change, *, may_recover: bool = True) -> str:
        try:
            with self._begun():
                change()
        except sqlite3.IntegrityError:
            # It would fail for ever, and hold up every later change.
            self.report(f"A change no longer fits {self.path}, and was left out.")
        except _TROUBLE as error:
            if self._file.recover_from(error) and may_recover:
                return self._commit(change, may_recover=False)
            return trouble_in_words(error)
        return ""

    @contextmanager
    def _begun(self) -> Iterator[None]:
        # Once a save has failed, play must not wait for each further try.
        connection = self._file.connection(0.05 if self._failure else _PATIENCE_SECONDS)
        with connection, self._using(connection):
            connection.execute("BEGIN IMMEDIATE")
            if version_of(connection) > VERSION:
                raise sqlite3.OperationalError(NEWER_VERSION)
            yield

    @contextmanager
    def _using(self, connection: sqlite3.Connection) -> Iterator[None]:
        self._in_transaction = connection
        try:
            yield
        finally:
            self._in_transaction = None

    def _fill_new(self, connection: sqlite3.Connection) -> None:
        with self._using(connection):
            self._fill(self)

    def _copy_once_a_day(self) -> None:
        today = date.today()
        if self._day_copied == today or not self._copying.acquire(blocking=False):
            return
        self._day_copied, original = today, self._file.opened

        def copy() -> None:
            try:
                if not copies.copy_for(self.path, today).exists():
                    copies.make_rolling_copy(self.path, today)
            except _TROUBLE as error:
                if is_damage(error):  # short of that, the next start tries again
                    self._file.damaged = original
            finally:
                self._copying.release()

        self.in_background(copy)
