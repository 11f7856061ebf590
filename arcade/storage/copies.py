"""Rolling copies of the database, one a day, and the way back from damage."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from arcade.storage.connection import connect, is_sound
from arcade.storage.safe_write import sync_folder

_COPIES_KEPT = 3
_ABANDONED_SECONDS = 3600


class _UnsoundCopyError(sqlite3.DatabaseError):
    """Then the original is damaged too."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def copy_database(source: Path, target: Path) -> None:
    """The copy is checked before it takes its name."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with closing(connect(source, read_only=True)) as old, closing(connect(draft)) as new:
            old.backup(new)
        if not is_sound(draft):
            raise _UnsoundCopyError("it is damaged")
        draft.replace(target)
        sync_folder(target.parent)
    finally:
        draft.unlink(missing_ok=True)


def copy_for(path: Path, day: date) -> Path:
    return path.parent / "copies" / f"{path.stem}-{day}.db"


def make_rolling_copy(path: Path, day: date) -> None:
    target = copy_for(path, day)
    target.parent.mkdir(exist_ok=True)
    for draft in target.parent.glob(".*.tmp*"):  # left by a kill
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
    copy_database(path, target)
    for old in copies_of(path)[_COPIES_KEPT:]:
        old.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """A damaged file may hold the only copy of recent play, so it is kept."""
    kept = free_name(path.with_name(f"{path.stem}-damaged-{date.today()}.db"))
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{kept}-journal")
    return path.rename(kept)


def restore_newest(path: Path, connection: sqlite3.Connection) -> str:
    """Fills an empty database from the newest sound copy, if there is one. Returns its day."""
    for copy in filter(is_sound, copies_of(path)):
        with closing(connect(copy, read_only=True)) as source:
            source.backup(connection)
        return copy.stem.removeprefix(f"{path.stem}-")
    return ""


def free_name(path: Path) -> Path:
    names = (path.with_stem(path.stem + f".{number}" * (number > 1)) for number in count(1))
    return next(name for name in names if not name.exists())


def copies_of(path: Path) -> list[Path]:
    """The newest first."""
    copies = (path.parent / "copies").glob(f"{path.stem}-????-??-??.db")
    return sorted(copies, key=lambda copy: (copy.stat().st_mtime, copy.name), reverse=True)
