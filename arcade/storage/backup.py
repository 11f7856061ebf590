"""A backup: a zip of the database, the Hall of Fame, the settings and the levels put aside."""

import os
import re
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.errors import ArcadeError, LimitError, cause_of
from arcade.storage.connection import APPLICATION_ID, VERSION, connect, is_sound, version_of
from arcade.storage.copies import copy_database, free_name
from arcade.storage.database_file import NewerFormatError
from arcade.storage.folders import Folders
from arcade.storage.hall_file import HALL_FILE
from arcade.storage.safe_write import sync_folder, write_safely
from arcade.storage.store import Store

_DATABASE, _SETTINGS = "arcade.db", "settings.toml"
_LEVEL_FILE = re.compile(r"(removed/)?\w[^/\\:]*\.sok")
_LARGEST = 4 << 30
_SQLITE = b"SQLite format 3\0"


def write_backup(store: Store, folders: Folders, target: Path) -> None:
    """It replaces no file but an earlier backup, and that only once the new one is whole."""
    database, draft = store.database, target.parent / f".{target.name}.tmp"
    if target.exists() and not _is_backup(target):
        raise ArcadeError(f"{target} exists and is not an earlier backup; choose another name.")
    store.catch_up()
    database.value("SELECT 1")  # so that there is one
    levels = (path for pattern in ("*.sok", "removed/*.sok") for path in folders.data.glob(pattern))
    files = {path.relative_to(folders.data).as_posix(): path for path in levels}
    files |= {HALL_FILE: folders.data / HALL_FILE, _SETTINGS: folders.settings_file}
    try:
        with TemporaryDirectory() as scratch, draft.open("wb") as file:
            # First, so that an entry which leaves its outbox meanwhile is in the other file.
            copy_database(database.path, Path(scratch, _DATABASE))
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.write(Path(scratch, _DATABASE), _DATABASE)
                for name, path in files.items():
                    with suppress(FileNotFoundError):
                        archive.write(path, name)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
        sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise ArcadeError(f"Could not write {target}: {cause}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def opened_backup(path: Path, here: Store) -> Iterator[Store]:
    """As a data folder of its own. A copy of the database alone will do too."""

    def refuse(_message: str = "") -> None:
        raise ArcadeError(f"{path} is damaged, so nothing was restored.")

    with TemporaryDirectory() as scratch:
        try:
            _unpack(path, Path(scratch))
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
            refuse()
        except OSError as error:
            raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
        with suppress(sqlite3.Error), closing(connect(Path(scratch, _DATABASE))) as copy:
            if copy.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise _not_a_backup(path)
            if version_of(copy) > VERSION:
                raise NewerFormatError(path)
        if not is_sound(Path(scratch, _DATABASE)):
            refuse()
        source = Store(Path(scratch), here.contents, refuse)
        with closing(source.database):
            yield source


def restore_files(unpacked: Path, folders: Folders) -> list[tuple[Path, Path]]:
    """The settings and the level files. A file that is here stays, and the other goes beside it.
    Returns where each new one belongs, and where it went."""
    written = []
    for path in [*unpacked.glob(_SETTINGS), *unpacked.rglob("*.sok")]:
        data, is_settings = path.read_bytes(), path.name == _SETTINGS
        target = folders.settings_file if is_settings else folders.data / path.relative_to(unpacked)
        if all(old.read_bytes() != data for old in target.parent.glob(f"*{target.suffix}")):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_safely(place := free_name(target), data)
            written.append((target, place))
    return written


def _unpack(path: Path, folder: Path) -> None:
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start == _SQLITE:
        shutil.copyfile(path, folder / _DATABASE)
        return
    if not start.startswith(b"PK"):
        raise _not_a_backup(path)
    with zipfile.ZipFile(path) as archive:
        if _DATABASE not in archive.namelist():
            raise _not_a_backup(path)
        if sum(each.file_size for each in archive.infolist()) > _LARGEST:
            raise LimitError(f"{path} is past the limit of {_LARGEST >> 30} GB.")
        for name in archive.namelist():
            if name in (_DATABASE, HALL_FILE, _SETTINGS) or _LEVEL_FILE.fullmatch(name):
                archive.extract(name, folder)


def _is_backup(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return _DATABASE in archive.namelist()
    return False


def _not_a_backup(path: Path) -> ArcadeError:
    return ArcadeError(f"{path} is not a backup of this game; 'arcade backup' writes one.")
