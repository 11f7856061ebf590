"""Keeps a connection to the database open, whatever has become of its file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from arcade.errors import ArcadeError, cause_of
from arcade.storage import copies
from arcade.storage.connection import (
    VERSION,
    can_lock,
    code_of,
    connect,
    is_damage,
    one_window_at_a_time,
    upgrade,
    version_of,
)

NEWER_VERSION = "it is from a newer version of the game"

_IN_PLAYERS_WORDS = {
    sqlite3.SQLITE_BUSY: "another window is using it",
    sqlite3.SQLITE_CANTOPEN: "the folder cannot be written to",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it is read-only",
}


class NewerFormatError(ArcadeError):
    def __init__(self, path: object) -> None:
        super().__init__(f"{path} is from a newer version of the game, and is left as it is.")


class DatabaseFile:
    """If the file can be neither opened nor made, a database in memory stands in for it."""

    def __init__(
        self,
        path: Path,
        schemas: Sequence[Path],
        report: Callable[[str], None],
        fill: Callable[[sqlite3.Connection], None],
    ) -> None:
        self.out_of_reach = ""  # why the stand-in is in use
        self.opened: object = None  # which file that was: another may take its name
        self.damaged: object = None  # set to `opened` by whoever finds it so
        self._path = path
        self._schemas = schemas
        self._report = report
        self._fill = fill
        self._connection: sqlite3.Connection | None = None

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    def connection(self, seconds: float) -> sqlite3.Connection:
        """One that waits that long for other windows."""
        if not self.out_of_reach and (self._is_replaced() or self.damaged == self.opened):
            self.close()
        if self._connection is None:
            self._connection = self._open()
        self._connection.execute(f"PRAGMA busy_timeout = {int(1000 * seconds)}")
        return self._connection

    def recover_from(self, error: Exception) -> bool:
        """Says whether to try again at once."""
        if self.out_of_reach:
            return False
        if is_damage(error):
            self.damaged = self.opened
        self.close()
        # A file that was read-only, or has been replaced, refuses writes until it is opened again.
        return is_damage(error) or code_of(error) == sqlite3.SQLITE_READONLY

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self.out_of_reach = None, ""

    def _open(self) -> sqlite3.Connection:
        try:
            try:
                return self._open_file()
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                self.damaged = self.opened
                return self._open_file()
        except NewerFormatError as error:
            self._report(str(error))
            cause = NEWER_VERSION
        except (sqlite3.Error, OSError) as error:
            cause = trouble_in_words(error)
            if self._size():
                self._report(f"Could not read {self._path}: {cause}.")
        self.out_of_reach = cause
        return self._made_current(connect(None))

    def _open_file(self) -> sqlite3.Connection:
        folder = self._path.parent
        folder.mkdir(parents=True, exist_ok=True)
        if not can_lock(folder):
            self._report(f"The folder {folder} cannot be locked, so use one window at a time.")
        if was_damaged := bool(self.damaged):
            self._recover()
        identity = self._identity()
        connection = connect(self._path)
        try:
            self.opened = identity or self._identity()
            if not (was_damaged or version_of(connection)) and copies.copies_of(self._path):
                self._recover()
            return self._made_current(connection)
        except BaseException:
            connection.close()
            raise

    def _recover(self) -> None:
        """Does nothing if another window has been quicker."""
        path, news = self._path, ""
        with one_window_at_a_time(path.parent):
            if self.damaged and self.damaged == self._identity():
                news = f"{path} was damaged, and is kept as {copies.set_aside(path).name}."
            self.damaged = None
            try:
                with closing(connect(path)) as connection:
                    if not version_of(connection):
                        news = news or f"{path} was missing or empty."
                        if day := copies.restore_newest(path, connection):
                            news += f" Your games are back as they were on {day}."
                        else:
                            news += " There was no copy to go back to."
            finally:
                if news:
                    self._report(news)

    def _made_current(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        # Others can go on reading until a large import commits.
        connection.execute("PRAGMA cache_spill = OFF")
        if version_of(connection) != VERSION:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if (version := version_of(connection)) > VERSION:
                    raise NewerFormatError(self._path)
                upgrade(connection, self._schemas)
                if not version:
                    self._fill(connection)
        return connection

    def _is_replaced(self) -> bool:
        """By a sync tool, say, or by another window that met damage."""
        return self._identity() != self.opened or not self._size()

    def _identity(self) -> object:
        with suppress(OSError):
            facts = self._path.stat()
            return facts.st_dev, facts.st_ino
        return None

    def _size(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_size
        return 0


def trouble_in_words(error: Exception) -> str:
    if isinstance(error, OSError):
        return cause_of(error)
    return _IN_PLAYERS_WORDS.get(code_of(error), str(error))
