"""Reads and writes `arcade.db` for the games. A change that cannot be saved waits in a queue."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from threading import Lock, RLock, Thread
from typing import Any, TypeVar

import msgspec

from arcade.errors import OutOfReachError
from arcade.storage.database.connection import (
    DATABASE_FILE,
    LOCK_WAIT_SECONDS,
    DamageError,
    code_of,
    may_be_damage,
    trouble_in_words,
)
from arcade.storage.database.file import DatabaseFile, Upkeep
from arcade.storage.database.versions import VERSION, NewerFormatError, Schema, stated_version

Row = TypeVar("Row")
Result = TypeVar("Result")
# A change may be run again after a failure, so it must be harmless to repeat.
Change = Callable[[], object]

_SHORT_WAIT_SECONDS = 0.005
_LAST_WAIT_SECONDS = 30  # how long quitting waits for a lock that is holding up a save
_KEYS_A_QUERY = 500  # an old SQLite takes no more than 999 values
_TROUBLE = sqlite3.Error, OSError, UnicodeDecodeError


class SaveError(OutOfReachError):
    """A transaction failed, and none of it was stored."""


class Database:
    """Changes are saved in the order in which they were made, each whole or not at all. One that
    fails is reported and waits, and is tried again at every later save.

    A read that fails raises `OutOfReachError`. It never looks like an empty result.
    """

    def __init__(
        self, folder: Path, schema: Schema, upkeep: Upkeep, report: Callable[[str], None]
    ) -> None:
        self.folder = folder
        self.path = folder / DATABASE_FILE
        self.schema = schema
        self._upkeep = upkeep
        self._report = report
        self._reported: set[str] = set()
        self._file = DatabaseFile(self.path, schema, upkeep, self.report, self._finish_upgrade)
        self._connection_lock = RLock()  # held by the one thread that may use the connection
        self._in_transaction: sqlite3.Connection | None = None
        self._queue_guard = Lock()
        self._waiting: dict[Hashable, Change] = {}
        self._only_in_memory: dict[Hashable, Change] = {}
        self._failure = ""
        self._is_locked_out = False  # while another program has the lock, waits are kept short
        self._skips_rejected_parts = False
        self._threads: list[Thread] = []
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
        """Tells the player something, unless they have been told it already."""
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)

    def rows(self, kind: type[Row], query: str, *values: object) -> list[Row]:
        """Returns each row as a named tuple. A row of the wrong types is skipped and reported."""
        rows = self.query(query, *values)
        with suppress(msgspec.ValidationError):
            return msgspec.convert(rows, list[kind], strict=False)  # type: ignore[valid-type]
        self.report_damaged_record()
        fitting = []
        for row in rows:
            with suppress(msgspec.ValidationError):
                fitting.append(msgspec.convert(row, kind, strict=False))
        return fitting

    def report_damaged_record(self) -> None:
        self.report(f"A damaged record in {self.path} was skipped.")

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.query(query, *values)]

    def value(self, query: str, *values: object) -> Any:
        """Returns the first column of the first row, or None if there is no row."""
        return next(iter(self.column(query, *values)), None)

    def query(self, query: str, *values: object) -> list[Any]:
        def read() -> list[Any]:
            return self._connection().execute(query, values).fetchall()

        with self._connection_lock:
            if self._in_transaction:
                return self._in_transaction.execute(query, values).fetchall()
            if self._waiting and (self._is_locked_out or not self._failure):
                self.save()
            try:
                rows = self._tried_twice(read)
            except _TROUBLE as error:
                where = getattr(error, "filename", None) or self.path
                message = f"Could not read {where}: {trouble_in_words(error)}."
                raise OutOfReachError(message) from None
            if not self._failure:
                self._is_locked_out = False
            return rows

    def query_in_batches(self, query: str, keys: Iterable[str], *values: object) -> Iterator[Any]:
        """Runs a query for any number of keys.

        In the query, `{}` stands for a list of keys, and must come after the placeholders of
        `values`.
        """
        every = sorted(keys)  # so that a batch keeps to one part of an index
        for first in range(0, len(every), _KEYS_A_QUERY):
            some = every[first : first + _KEYS_A_QUERY]
            yield from self.query(query.format(", ".join("?" * len(some))), *values, *some)

    def open(self) -> None:
        """Creates, upgrades or recovers the file now, instead of at its first use."""
        self.query("PRAGMA user_version")

    def recover_if_damaged(self) -> bool:
        """Tests the whole file, recovers it if necessary, and returns whether it was damaged."""
        with self._connection_lock:
            before, self._file.is_suspect = self._file.recoveries, True
            self.open()
            return self._file.recoveries > before

    def peek(self, query: str, *values: object) -> Any:
        """Works like `value`, but returns None instead of waiting, so it can run at every key."""
        if self._connection_lock.acquire(blocking=False):
            try:
                with suppress(*_TROUBLE, OutOfReachError):
                    if self._file.is_open:  # opening waits for other windows
                        rows = self._file.connection(0).execute(query, values).fetchall()
                        return rows[0][0] if rows else None
            finally:
                self._connection_lock.release()
        return None

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        """Runs a statement. Call it only inside a change or a transaction."""
        assert self._in_transaction
        return self._in_transaction.execute(statement, values)

    def run_for_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        assert self._in_transaction
        self._in_transaction.executemany(statement, rows)

    def write(self, change: Change, *, later: Hashable = None) -> None:
        """Queues a change and saves it. Inside another change, it becomes part of that one.

        With `later`, it is saved in the background, and replaces any waiting change that has the
        same value of `later`.
        """
        if self._connection_lock.acquire(blocking=False):
            try:
                if self._in_transaction:
                    self._run_part(change)
                    return
            finally:
                self._connection_lock.release()
        with self._queue_guard:
            self._waiting.pop(later, None)
            self._waiting[object() if later is None else later] = change
        if later is None:
            self.save()
        else:
            self.in_background(self.save)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Runs the block as one transaction, and raises `SaveError` if it cannot be stored."""
        with self._connection_lock:
            if self._in_transaction:
                yield
                return
            self.retry()
            with self.raising_save_errors():
                self._connection()
                if cause := self._failure or self._file.in_memory_because:
                    raise SaveError(f"Could not save to {self.path}: {cause}.")
                with self._new_transaction():
                    yield

    @contextmanager
    def raising_save_errors(self) -> Iterator[None]:
        try:
            yield
        except _TROUBLE as error:
            with self._connection_lock:
                self._note_failure(error)
                was_damaged = may_be_damage(error) and self.recover_if_damaged()
            cause = "it had to be recovered first, so try again" if was_damaged else ""
            message = f"Could not save to {self.folder}: {cause or trouble_in_words(error)}."
            raise SaveError(message) from None

    @contextmanager
    def keeping_others_out(self) -> Iterator[None]:
        """Locks out other windows while a shared file is changed.

        If the lock cannot be taken, the block runs all the same.
        """
        with ExitStack() as stack:
            with suppress(OutOfReachError):
                stack.enter_context(self.transaction())
            yield

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Saves, and then keeps the file unlocked, so a suspended game blocks no other window."""
        with self._copying, self._connection_lock:
            self.save()
            yield

    def save(self) -> None:
        """Saves whatever is waiting."""
        with self._connection_lock:
            if not (self._waiting or self._only_in_memory):
                return
            cause = self._save_waiting() or self._file.in_memory_because
            if cause and not self._failure:
                self._report(f"Could not save to {self.path}: {cause}. You can play on.")
            self._failure = cause
            if not cause:
                self._copy_once_a_day()

    def retry(self) -> None:
        """Saves whatever is waiting, and first tries again to open a file that would not open."""
        with self._connection_lock:
            if self._file.in_memory_because:
                with self._queue_guard:
                    self._waiting, self._only_in_memory = self._only_in_memory | self._waiting, {}
                self._file.close()
            self.save()

    def close(self) -> None:
        self.save()
        if self._failure and self._is_locked_out:
            self._report(f"Waiting up to {_LAST_WAIT_SECONDS} seconds to save your latest play.")
        deadline = time.monotonic() + _LAST_WAIT_SECONDS
        while self._failure and self._is_locked_out and time.monotonic() < deadline:
            time.sleep(0.1)
            self.save()
        self._wait_for_background_work()
        with self._connection_lock:
            if self._file.is_suspect:
                with suppress(OutOfReachError):
                    self.open()
            self._file.close()
        if self._failure:
            self._report(f"Your latest play could still not be saved: {self._failure}.")

    def in_background(self, work: Callable[[], object]) -> None:
        thread = Thread(target=work, daemon=True)
        with self._queue_guard:
            self._threads = [*filter(Thread.is_alive, self._threads), thread]
            thread.start()

    def _wait_for_background_work(self) -> None:
        """A thread that outlived `close` would open the file again."""
        while running := [thread for thread in self._threads if thread.is_alive()]:
            running[0].join()

    def _connection(self) -> sqlite3.Connection:
        return self._file.connection(
            _SHORT_WAIT_SECONDS if self._is_locked_out else LOCK_WAIT_SECONDS
        )

    def _tried_twice(self, work: Callable[[], Result]) -> Result:
        """Reopens the file and tries again after a failure, in case it was damaged or replaced."""
        try:
            return work()
        except _TROUBLE as error:
            self._note_failure(error)
            if self._is_locked_out:
                raise
        return work()

    def _note_failure(self, error: Exception) -> None:
        self._is_locked_out = code_of(error) == sqlite3.SQLITE_BUSY
        self._file.close_after(error)

    def _save_waiting(self) -> str:
        """Saves the waiting changes in order. Returns the cause of a failure, or else ""."""
        for key, change in self._waiting.copy().items():
            if cause := self._commit(change):
                return cause
            with self._queue_guard:
                if self._waiting.get(key) is change:
                    del self._waiting[key]
            if self._file.in_memory_because:
                self._only_in_memory.pop(key, None)
                self._only_in_memory[key] = change
        return ""

    def _commit(self, change: Change) -> str:
        """Saves one change. Returns the cause of a failure, or else ""."""
        try:
            try:
                self._tried_twice(partial(self._run_whole, change))
            except sqlite3.IntegrityError:
                # The file is sound, so this would fail for ever and hold up every later change.
                self._run_whole(change, skip_rejected_parts=True)
        except _TROUBLE as error:
            return trouble_in_words(error)
        except OutOfReachError as error:
            return str(error).removesuffix(".")
        return ""

    def _run_whole(self, change: Change, *, skip_rejected_parts: bool = False) -> None:
        self._skips_rejected_parts = skip_rejected_parts
        try:
            with self._new_transaction():
                self._run_part(change)
        finally:
            self._skips_rejected_parts = False

    def _run_part(self, change: Change) -> None:
        """Runs a change, or one that is nested in another.

        On a second try, a part that breaks a constraint is skipped, so that a bad bookmark cannot
        lose the win that is saved with it.
        """
        if not self._skips_rejected_parts:
            change()
            return
        self.run("SAVEPOINT part")
        try:
            change()
        except sqlite3.IntegrityError:
            self.run("ROLLBACK TO part")
            self.report(f"A change was left out, because it conflicts with {self.path}.")
        self.run("RELEASE part")

    @contextmanager
    def _new_transaction(self) -> Iterator[None]:
        connection = self._connection()
        with connection, self._using(connection):
            connection.execute("BEGIN IMMEDIATE")
            if stated_version(connection) > VERSION:
                raise NewerFormatError(self.path)
            yield
        self._is_locked_out = False

    @contextmanager
    def _using(self, connection: sqlite3.Connection) -> Iterator[None]:
        self._in_transaction = connection
        try:
            yield
        finally:
            self._in_transaction = None

    def _finish_upgrade(self, connection: sqlite3.Connection, old_version: int) -> None:
        with self._using(connection):
            self._upkeep.finish_upgrade(old_version)

    def _copy_once_a_day(self) -> None:
        today = date.today()
        if self._day_copied == today or not self._copying.acquire(blocking=False):
            return
        self._day_copied = today

        def copy() -> None:
            try:
                self._upkeep.copy_once_a_day()
            except DamageError:
                self._file.is_suspect = True
            except (*_TROUBLE, OutOfReachError):
                pass  # the next start tries again
            finally:
                self._copying.release()

        self.in_background(copy)
