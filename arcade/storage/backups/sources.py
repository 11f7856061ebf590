"""Opens whatever can be restored from, as a scratch data folder of the current version.

That is a backup or a copy, zipped or unpacked; a database on its own; or a data folder of any
release. The original is only ever read.
"""

import re
import shutil
import sqlite3
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from arcade.errors import ArcadeError, LimitError
from arcade.storage.database.connection import DATABASE_FILE, DamageError, connect, trouble_in_words
from arcade.storage.database.copies import HALL_FILE, ZIP_DAMAGE
from arcade.storage.database.soundness import check_sound, errors_as_damage
from arcade.storage.database.versions import VERSION, stated_version, table_names
from arcade.storage.settings import LARGEST_SETTINGS_FILE
from arcade.storage.store import Contents, Store
from arcade.text import plural

SETTINGS_FILE = "settings.toml"

_LEVEL_FILE = re.compile(r"(removed/)?\w[^/\\:]*\.sok")
_SQLITE = b"SQLite format 3\0"
_LARGEST = 4 << 30
_MOST_HALL_LINES = 1_000_000
_LONGEST_VALUE = 128 << 20
# What the game saves packs to about a tenth. A zip that unpacks to far more is not a backup.
_ALWAYS_ALLOWED, _MOST_GROWTH = 32 << 20, 50


def side_files(folder: Path) -> dict[str, Path]:
    """Returns the level files that belong in a backup, by their names in the zip."""
    paths = (path for pattern in ("*.sok", "removed/*.sok") for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path for path in paths}


@contextmanager
def opened_source(
    path: Path, own_folder: Path, contents: Contents, report: Callable[[str], None]
) -> Iterator[Store]:
    """Opens a source.

    Raises `ArcadeError` if it is not a backup, or is damaged, newer or too big.
    """
    if path.name == DATABASE_FILE and path.is_file():
        path = path.parent  # its Hall of Fame lies beside it
    with TemporaryDirectory() as name:
        scratch = Path(name)
        source = Store(scratch, contents, report, is_scratch=True)
        with closing(source.database):
            with _explaining_errors(path):
                # Of the game's own folder, only the files of an older release can be new.
                has_database = (path / DATABASE_FILE).is_file() and not _is_same(path, own_folder)
                if path.is_dir() and not has_database:
                    _bring_old_saves(path, source)
                else:
                    unpack(path, scratch)
                    _test(path, source)
            if (scratch / HALL_FILE).exists() and (lost := source.hall.file.count_lost()):
                count = plural(lost, "entry is", "entries are")
                report(f"In the Hall of Fame of {path}, {count} damaged or missing.")
            yield source


def unpack(path: Path, scratch: Path) -> None:
    if path.is_dir():
        for name in DATABASE_FILE, f"{DATABASE_FILE}-journal", HALL_FILE:
            with suppress(FileNotFoundError):
                shutil.copyfile(path / name, scratch / name)
        _copy_side_files(path, scratch)
        return
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start == _SQLITE:
        shutil.copyfile(path, scratch / DATABASE_FILE)
    elif start.startswith(b"PK"):
        _unzip(path, scratch)
    else:
        raise _not_a_backup(path)


def _bring_old_saves(folder: Path, source: Store) -> None:
    with source.database.transaction():
        if not source.contents.bring_old_saves.load()(source.database, folder):
            raise ArcadeError(f"{folder} has no saves that could be added to these.")
    _copy_side_files(folder, source.database.folder)


def _copy_side_files(folder: Path, scratch: Path) -> None:
    (scratch / "removed").mkdir()
    with suppress(FileNotFoundError):
        _check_settings_size(folder, (folder / SETTINGS_FILE).stat().st_size)
        shutil.copyfile(folder / SETTINGS_FILE, scratch / SETTINGS_FILE)
    for name, file in side_files(folder).items():
        shutil.copyfile(file, scratch / name)


def _unzip(path: Path, scratch: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        members = _wanted_members(path, archive)
        if any(each.compress_type > zipfile.ZIP_DEFLATED for each in members.values()):
            # zipfile cannot stop the other methods at a limit.
            raise ArcadeError(f"{path} is packed in an unusual way. Unpack it, and restore that.")
        if SETTINGS_FILE in members:
            _check_settings_size(path, members[SETTINGS_FILE].file_size)
        size = sum(each.file_size for each in members.values())
        if size > _LARGEST:
            raise LimitError(f"{path} is past the limit of {_LARGEST >> 30} GB.")
        with archive.open(members[DATABASE_FILE]) as database:
            free = _free_bytes(database.read(100))
        used = size - min(free, members[DATABASE_FILE].file_size)
        if used > _ALWAYS_ALLOWED + _MOST_GROWTH * path.stat().st_size:
            raise LimitError(f"{path} unpacks to {size >> 20:,} MB, far more than a backup would.")
        (scratch / "removed").mkdir()
        for name, member in members.items():
            with archive.open(member) as packed, (scratch / name).open("wb") as file:
                shutil.copyfileobj(packed, file)


def _wanted_members(path: Path, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Returns the files to unpack, by name. If it was zipped again, they may be in a folder."""
    every = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    folders = [name.parent for name in every if name.name == DATABASE_FILE]
    if not folders:
        raise _not_a_backup(path)
    top = min(folders, key=lambda folder: len(folder.parts))
    inside = {str(name.relative_to(top)): every[name] for name in every if top in name.parents}
    return {
        name: member
        for name, member in inside.items()
        if name in (DATABASE_FILE, HALL_FILE, SETTINGS_FILE) or _LEVEL_FILE.fullmatch(name)
    }


def _free_bytes(header: bytes) -> int:
    """Returns the size of the database's empty pages, which compress to almost nothing."""
    page_size, free_pages = int.from_bytes(header[16:18]), int.from_bytes(header[36:40])
    return page_size * free_pages if header.startswith(_SQLITE) else 0


def _check_settings_size(path: Path, size: int) -> None:
    if size > LARGEST_SETTINGS_FILE:
        limit = LARGEST_SETTINGS_FILE >> 10
        raise LimitError(f"The settings file in {path} is past the limit of {limit} KB.")


def _test(path: Path, source: Store) -> None:
    schema, hall = source.contents.schema, source.database.folder / HALL_FILE
    if hall.exists() and hall.read_bytes().count(b"\n") > _MOST_HALL_LINES:
        raise LimitError(f"{path} is past the limit of {_MOST_HALL_LINES:,} scores.")
    with errors_as_damage(), closing(connect(source.database.path)) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        if schema.tables.keys().isdisjoint(table_names(connection)):
            raise _not_a_backup(path)
        check_sound(connection, schema, path)
        if stated_version(connection) != VERSION:
            schema.upgrade(connection, path)
            check_sound(connection, schema, path)


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (DamageError, *ZIP_DAMAGE):
        raise ArcadeError(f"{path} is damaged, so nothing was restored.") from None
    except (OSError, sqlite3.Error) as error:
        raise ArcadeError(f"{path} cannot be read: {trouble_in_words(error)}.") from None


def _is_same(folder: Path, other: Path) -> bool:
    return other.exists() and folder.samefile(other)


def _not_a_backup(path: Path) -> ArcadeError:
    return ArcadeError(f"{path} is not a backup of this game; 'arcade backup' writes one.")
