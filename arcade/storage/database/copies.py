"""Makes copies of a data folder. Each is a zip of the database and the Hall of Fame's file."""

import filecmp
import shutil
import time
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.storage.database.connection import DATABASE_FILE, connect, copy_into
from arcade.storage.database.soundness import check_sound, errors_as_damage
from arcade.storage.database.versions import VERSION, Schema
from arcade.storage.safe_write import PRIVATE, free_name, move_into_place

HALL_FILE = "hall-of-fame.jsonl"
ZIP_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError

_DAYS_KEPT = 3
_DAILY_COPIES = "arcade-????-??-??.*"  # format 4 copied only the database, as .db
_SCRATCH = ".arcade-"
_ABANDONED_SECONDS = 24 * 3600


def write_copy(folder: Path, schema: Schema, target: Path, more: Mapping[str, Path] = {}) -> None:
    """Zips the data folder to `target`. If the database is damaged, it raises `DamageError`.

    `more` has other files to put in, by their names in the zip.
    """
    with scratch_folder(target.parent) as scratch:
        database, draft = scratch / DATABASE_FILE, scratch / "draft.zip"
        # The database is copied before the Hall of Fame's file. An entry that moves from the
        # outbox to that file meanwhile is then in at least one of the two.
        with closing(connect(database)) as copy:
            with errors_as_damage():
                copy_into(copy, folder / DATABASE_FILE)
            check_sound(copy, schema, folder / DATABASE_FILE)
        database.chmod(PRIVATE)
        files = {DATABASE_FILE: database, HALL_FILE: folder / HALL_FILE, **more}
        with zipfile.ZipFile(
            draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            for name, path in files.items():
                with suppress(FileNotFoundError):
                    archive.write(path, name)
        move_into_place(draft, target)


def copy_of_the_day(folder: Path, day: date) -> Path:
    return folder / "copies" / f"arcade-{day}.zip"


def make_daily_copy(folder: Path, schema: Schema, day: date) -> None:
    target = copy_of_the_day(folder, day)
    target.parent.mkdir(exist_ok=True)
    write_copy(folder, schema, target)
    daily = [copy for copy in copies_in(folder) if copy.match(_DAILY_COPIES)]
    for old in daily[_DAYS_KEPT:]:
        old.unlink(missing_ok=True)


def copy_before_upgrading(folder: Path, schema: Schema) -> None:
    (folder / "copies").mkdir(exist_ok=True)
    write_copy(folder, schema, free_name(folder / "copies" / f"before-format-{VERSION}.zip"))


def copies_in(folder: Path) -> list[Path]:
    """Returns the daily copies and those made before upgrades, newest first."""
    patterns = _DAILY_COPIES, "before-format-*.zip"
    copies = (copy for pattern in patterns for copy in (folder / "copies").glob(pattern))
    return sorted(copies, key=lambda copy: (copy.stat().st_mtime, copy.name), reverse=True)


def day_of(copy: Path) -> date:
    return date.fromtimestamp(copy.stat().st_mtime)


def hall_in(copy: Path) -> bytes:
    """Returns the Hall of Fame's file from a copy, or nothing if it cannot be read."""
    with suppress(OSError, KeyError, *ZIP_DAMAGE), zipfile.ZipFile(copy) as archive:
        return archive.read(HALL_FILE)
    return b""


def keep_damaged(path: Path) -> Path:
    """Copies a damaged file to a name of its own, unless an interrupted recovery has done so."""
    for kept in path.parent.glob(f"{path.stem}-damaged-*{path.suffix}"):
        if filecmp.cmp(kept, path, shallow=False):
            return kept
    kept = free_name(path.with_stem(f"{path.stem}-damaged-{date.today()}"))
    with scratch_folder(path.parent) as scratch:
        move_into_place(shutil.copyfile(path, scratch / kept.name), kept)
    return kept


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Makes a private temporary folder, in which a file can be finished before it is moved."""
    for old in parent.glob(f"{_SCRATCH}*.tmp"):  # a killed process may have left some
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(old)
    with TemporaryDirectory(".tmp", _SCRATCH, parent, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch)
