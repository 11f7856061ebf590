"""Opens an SQLite file so that it is safe on any drive, and brings its tables up to date."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

VERSION = 4
APPLICATION_ID = int.from_bytes(b"ARCD")

_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP}
# Unlike a real lock, its stand-in outlives a process that is killed. No save takes this long.
_ABANDONED_SECONDS = 20
_OPENING_SECONDS = 60  # another window may be bringing a large library across


def connect(path: Path | None, *, read_only: bool = False) -> sqlite3.Connection:
    """None is a database in memory."""
    address = "file::memory:"
    if path:
        address = path.absolute().as_uri() + ("?mode=ro" if read_only else "?mode=rwc")
        if not can_lock(path.parent):
            _clear_up_after_a_kill(path)
            address += "&vfs=unix-dotfile"
    connection = sqlite3.connect(
        address, _OPENING_SECONDS, uri=True, isolation_level=None, check_same_thread=False
    )
    # The rollback journal stays, since WAL fails on network drives.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def can_lock(folder: Path) -> bool:
    """SQLite would take a drive's refusal for another window, and wait for ever."""
    if sys.platform != "win32":
        try:
            # Not the database itself: closing any descriptor of it would drop SQLite's locks.
            with (folder / ".lock").open("a+b") as probe:
                fcntl.lockf(probe, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return error.errno not in _NO_LOCKS
    return True


def _clear_up_after_a_kill(path: Path) -> None:
    """Before 3.47, SQLite never rolls back a half-written commit while it uses dot locks."""
    lock = Path(f"{path}.lock")
    _take_dot_lock(lock)
    try:
        if Path(f"{path}-journal").exists():
            address = f"{path.absolute().as_uri()}?vfs=unix-none"
            with closing(sqlite3.connect(address, uri=True)) as connection:
                version_of(connection)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):  # which the caller will meet, and knows what to do about
            raise
    finally:
        lock.rmdir()


def _take_dot_lock(lock: Path) -> None:
    """Waits until it is free or abandoned."""
    while True:
        with suppress(FileExistsError):
            return lock.mkdir()
        with suppress(FileNotFoundError):
            if abs(time.time() - lock.stat().st_mtime) > _ABANDONED_SECONDS:
                return os.utime(lock)
        time.sleep(0.01)


@contextmanager
def one_window_at_a_time(folder: Path) -> Iterator[None]:
    """For when the database itself cannot be the lock. An empty one serves, on any drive."""
    with closing(connect(folder / ".recovery")) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection, schemas: Sequence[Path]) -> None:
    """Runs the missing steps, `N.sql` in each of the folders, in the caller's transaction."""
    for version in range(version_of(connection) + 1, VERSION + 1):
        for step in filter(Path.exists, (folder / f"{version}.sql" for folder in schemas)):
            for statement in _statements(step):
                connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: Path) -> Iterator[str]:
    """One at a time, because `executescript` would commit first."""
    statement = ""
    for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            yield statement
            statement = ""


def code_of(error: Exception) -> int:
    """Without the detail of an extended code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_sound(path: Path) -> bool:
    """Reads the whole file."""
    try:
        connection = connect(path, read_only=True)
        try:
            verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()
            return verdict == ("ok",) and version_of(connection) > 0
        finally:
            connection.close()
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise
