"""Opens an SQLite file so that it is safe on any drive, and says what its errors mean."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from arcade.errors import ArcadeError, cause_of

if sys.platform != "win32":
    import fcntl

DATABASE_FILE = "arcade.db"
LOCK_WAIT_SECONDS = 1.5  # after waiting this long for another program, the player is told

_OLDEST_SQLITE = 3, 24  # the first with ON CONFLICT DO UPDATE
_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP}
# Unlike a real lock, a lock folder outlives a process that is killed. No save takes this long.
_ABANDONED_SECONDS = 20
_RECOVERY_SECONDS = 120
_TROUBLE_IN_WORDS = {
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened there",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_PERM: "permission is denied",
    sqlite3.SQLITE_READONLY: "it is read-only",
}


class DamageError(sqlite3.DatabaseError):
    """A database holds what the game would never have written."""


def connect(path: Path | None, *, read_only: bool = False) -> sqlite3.Connection:
    """Opens a database. With no path, the database is in memory."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise ArcadeError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the game needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or later."
        )
    address = "file::memory:"
    if path:
        address = address_of(path) + ("?mode=ro" if read_only else "?mode=rwc")
        if not can_lock(path.parent):
            _clear_up_after_a_kill(path)
            address += "&vfs=unix-dotfile"
    connection = sqlite3.connect(
        address, timeout=LOCK_WAIT_SECONDS, uri=True, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def address_of(path: Path) -> str:
    """Returns the file's URI. Slashes are quoted too, or SQLite would refuse a Windows share."""
    return "file:" + quote(os.fsencode(path.absolute()), safe="")


def make_durable(connection: sqlite3.Connection) -> None:
    """Makes every commit survive a power cut.

    WAL fails on network drives, so the rollback journal is used. With that, only EXTRA syncs the
    folder. On macOS, only `fullfsync` reaches the disk.
    """
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")


def copy_into(target: sqlite3.Connection, path: Path) -> None:
    with closing(connect(path, read_only=True)) as source:
        # This takes the lock, or gives up. `backup` itself would wait for ever.
        source.execute("BEGIN")
        source.execute("PRAGMA user_version")
        source.backup(target)


def can_lock(folder: Path) -> bool:
    """Whether the drive has file locks. Without them, SQLite would always say that it is busy."""
    if sys.platform != "win32":
        try:
            # Another file is tested, since closing the database file would drop SQLite's locks.
            with (folder / ".lock").open("a+b") as probe:
                fcntl.lockf(probe, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return error.errno not in _NO_LOCKS
    return True


def _clear_up_after_a_kill(path: Path) -> None:
    """Rolls back a half-written commit. Before 3.47, SQLite does not when it uses lock folders."""
    lock = Path(f"{path}.lock")
    _take_lock_folder(lock)
    try:
        if Path(f"{path}-journal").exists():
            address = f"{address_of(path)}?vfs=unix-none"
            with closing(sqlite3.connect(address, uri=True)) as connection:
                connection.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        if not may_be_damage(error):  # the caller meets damage next, and knows what to do
            raise
    finally:
        lock.rmdir()


def _take_lock_folder(lock: Path) -> None:
    """Waits until the lock is free, or until its date has stood still for long enough.

    The date is never compared with this machine's clock, because a drive has a clock of its own.
    """
    last_date, since = None, time.monotonic()
    while True:
        with suppress(FileExistsError):
            return lock.mkdir()
        with suppress(FileNotFoundError):
            if (date := lock.stat().st_mtime_ns) != last_date:
                last_date, since = date, time.monotonic()
            elif time.monotonic() - since > _ABANDONED_SECONDS:
                return os.utime(lock)
        time.sleep(0.01)


@contextmanager
def one_window_at_a_time(folder: Path) -> Iterator[None]:
    """Keeps other windows out while the database is damaged and cannot be locked itself.

    It locks an empty database instead, which works on any drive.
    """
    with closing(connect(folder / ".recovery")) as lock:
        wait_for_locks(lock, _RECOVERY_SECONDS)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def wait_for_locks(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {int(1000 * seconds)}")


def code_of(error: Exception) -> int:
    """Returns SQLite's primary code for the error, or 0 if it has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def may_be_damage(error: Exception) -> bool:
    """An error may mean damage unless the disk, the permissions or another program explain it."""
    return not isinstance(error, OSError) and code_of(error) not in _TROUBLE_IN_WORDS


def trouble_in_words(error: Exception) -> str:
    if isinstance(error, OSError):
        return cause_of(error)
    return _TROUBLE_IN_WORDS.get(code_of(error), str(error))
