"""Keeps a connection open to a sound and current database, whatever has become of its file."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from arcade.errors import OutOfReachError
from arcade.storage.database.connection import (
    DamageError,
    can_lock,
    code_of,
    connect,
    copy_into,
    make_durable,
    may_be_damage,
    one_window_at_a_time,
    trouble_in_words,
    wait_for_locks,
)
from arcade.storage.database.soundness import check_sound, errors_as_damage
from arcade.storage.database.versions import VERSION, Schema, stated_version

# Up to this size, the test of soundness is quick enough for every start. A larger file is tested
# when it is copied, and whenever something goes wrong.
TESTED_AT_START_BYTES = 1 << 20


class Upkeep:
    """The hooks that copy and recover a database. These do nothing, as suits a scratch folder."""

    def finish_upgrade(self, old_version: int) -> None:
        """Runs in the transaction that makes or upgrades the tables. A new file has version 0."""

    def was_in_use(self) -> bool:
        """Whether the folder shows that it once had a database."""
        return False

    def recover(self) -> None:
        """Puts a sound database in the place of a damaged or missing one."""

    def copy_before_upgrading(self) -> None:
        pass

    def copy_once_a_day(self) -> None:
        pass


class DatabaseFile:
    """If the file cannot be made or brought up to date, a copy in memory stands in for it."""

    def __init__(
        self,
        path: Path,
        schema: Schema,
        upkeep: Upkeep,
        report: Callable[[str], None],
        finish_upgrade: Callable[[sqlite3.Connection, int], None],
    ) -> None:
        self.in_memory_because = ""
        self.recoveries = 0
        self.is_suspect = False  # if true, the whole file is tested at its next use
        self._path = path
        self._schema = schema
        self._upkeep = upkeep
        self._report = report
        self._finish_upgrade = finish_upgrade
        self._connection: sqlite3.Connection | None = None
        self._opened: object = None  # the open file's device and inode, to notice a replacement

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    def connection(self, seconds: float) -> sqlite3.Connection:
        """Returns a connection that waits up to `seconds` for another program's lock."""
        is_replaced = self._identity() != self._opened or not self._size()
        if not self.in_memory_because and (is_replaced or self.is_suspect):
            self.close()
        if self._connection is None:
            self._connection = self._open(seconds)
        wait_for_locks(self._connection, seconds)
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self.in_memory_because = None, ""

    def close_after(self, error: Exception) -> None:
        """Closes the file after an error, since reopening cures most. A lock only needs time."""
        is_real_lock = code_of(error) == sqlite3.SQLITE_BUSY and can_lock(self._path.parent)
        if not (self.in_memory_because or is_real_lock):
            self.is_suspect |= may_be_damage(error)
            self.close()

    def _open(self, seconds: float) -> sqlite3.Connection:
        _check_reachable(self._path)
        try:
            with suppress(DamageError):
                return self._open_file(seconds)
            with one_window_at_a_time(self._path.parent):
                with suppress(DamageError):  # another window may have recovered it meanwhile
                    return self._open_file(seconds)
                self._upkeep.recover()
                self.recoveries += 1
            return self._open_file(seconds)
        except (sqlite3.Error, OSError) as error:
            if code_of(error) == sqlite3.SQLITE_BUSY or isinstance(error, DamageError):
                raise
            cause = trouble_in_words(error)
        try:
            connection = self._open_in_memory()
        except DamageError:
            message = f"{self._path} is damaged or missing, and cannot be recovered yet: {cause}."
            raise OutOfReachError(message) from None
        self.in_memory_because = cause
        return connection

    def _open_file(self, seconds: float) -> sqlite3.Connection:
        folder = self._path.parent
        folder.mkdir(parents=True, exist_ok=True)
        if not can_lock(folder):
            self._report(f"The folder {folder} cannot be locked, so use one window at a time.")
        identity = self._identity()
        with ExitStack() as on_failure:
            connection = connect(self._path)
            on_failure.callback(connection.close)
            wait_for_locks(connection, seconds)
            if self._tested_version(connection) not in (0, VERSION):
                self._upkeep.copy_before_upgrading()
            make_durable(connection)
            # Others can go on reading until a large import commits.
            connection.execute("PRAGMA cache_spill = OFF")
            self._upgrade(connection)
            on_failure.pop_all()
        self._opened, self.is_suspect = identity or self._identity(), False
        return connection

    def _open_in_memory(self) -> sqlite3.Connection:
        connection = connect(None)
        with suppress(FileNotFoundError, NotADirectoryError), errors_as_damage():
            if self._path.stat().st_size:
                copy_into(connection, self._path)
        self._tested_version(connection)
        self._upgrade(connection)
        return connection

    def _tested_version(self, connection: sqlite3.Connection) -> int:
        with errors_as_damage(), connection:
            connection.execute("BEGIN")
            version = self._schema.version_of(connection, self._path)
        if not version and self._upkeep.was_in_use():
            raise DamageError("it is empty")
        if version and (self.is_suspect or self._size() <= TESTED_AT_START_BYTES):
            check_sound(connection, self._schema, self._path)
        return version

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        if stated_version(connection) != VERSION:
            self._schema.upgrade(connection, self._path, partial(self._finish_upgrade, connection))

    def _identity(self) -> object:
        with suppress(OSError):
            facts = self._path.stat()
            return facts.st_dev, facts.st_ino
        return None

    def _size(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_size
        return 0


def _check_reachable(path: Path) -> None:
    """Raises an error if the drive is not plugged in, so that it is not taken for a first start."""
    for place in (path, *path.parents):
        if place.exists():
            return
        if place.is_symlink() or place == place.parent:
            where = place.resolve()
            raise OutOfReachError(
                f"Your saves are in {path.parent}, but {where} is not there. "
                "Is its drive connected?"
            )
