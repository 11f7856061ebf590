"""Writes backups. A backup is a copy of the data folder, with the settings and level files."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.errors import ArcadeError
from arcade.storage.backups.sources import SETTINGS_FILE, side_files, unpack
from arcade.storage.database.connection import DATABASE_FILE, DamageError, connect, trouble_in_words
from arcade.storage.database.copies import ZIP_DAMAGE, write_copy
from arcade.storage.database.soundness import READ_ERRORS
from arcade.storage.database.versions import table_names
from arcade.storage.folders import Folders
from arcade.storage.hall.file import HallOutOfReachError
from arcade.storage.safe_write import PRIVATE, free_name, write_safely
from arcade.storage.store import Store


def write_backup(store: Store, folders: Folders, target: Path) -> None:
    """Writes a backup. The only file that it will replace is an earlier backup of this data."""
    try:
        try:
            _write_backup(store, folders, target)
        except DamageError:
            store.database.recover_if_damaged()
            _write_backup(store, folders, target)
    except (OSError, sqlite3.Error) as error:
        raise ArcadeError(f"Could not write {target}: {trouble_in_words(error)}.") from None


def restore_files(unpacked: Path, folders: Folders) -> list[tuple[Path, Path]]:
    """Restores the settings and the level files. A file whose name is taken gets a number.

    For each file that it wrote, it returns the usual path and the path that it used.
    """
    files = {folders.data / name: path for name, path in side_files(unpacked).items()}
    if (unpacked / SETTINGS_FILE).exists():
        files = {folders.settings_file: unpacked / SETTINGS_FILE, **files}
    written = []
    for target, path in files.items():
        data = path.read_bytes()
        if all(old.read_bytes() != data for old in target.parent.glob(f"*{target.suffix}")):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_safely(place := free_name(target), data, mode=PRIVATE)
            written.append((target, place))
    return written


def _write_backup(store: Store, folders: Folders, target: Path) -> None:
    database = store.database
    with suppress(HallOutOfReachError):  # a newer file is backed up as it is
        store.hall.file.entries()  # this mends any damage to it
    if target.exists():
        _check_replaceable(store, target)
    with suppress(ArcadeError), database.transaction():  # the backup goes ahead on a full disk
        database.run("INSERT INTO backup (id) VALUES (?)", os.urandom(8).hex())
    more = {**side_files(folders.data), SETTINGS_FILE: folders.settings_file}
    write_copy(folders.data, database.schema, target, more)


def _check_replaceable(store: Store, target: Path) -> None:
    if (theirs := _marks_in(target)) is None:
        raise ArcadeError(f"{target} exists and is not an earlier backup; choose another name.")
    query = "SELECT id FROM backup UNION SELECT id FROM player UNION SELECT id FROM friend"
    if not theirs or not theirs <= set(store.database.column(query)):
        raise ArcadeError(
            f"{target} was not replaced, because it may hold saves that are not here. "
            "To load it, use 'arcade restore'. To back up these saves, choose another name."
        )


def _marks_in(backup: Path) -> set[str] | None:
    """Returns the ids that show whose data a backup holds, or None if the file is not a backup."""
    failures = ArcadeError, OSError, *READ_ERRORS, *ZIP_DAMAGE
    with suppress(*failures), TemporaryDirectory() as scratch, backup.open("rb") as file:
        if file.read(2) == b"PK":
            unpack(backup, Path(scratch))
            with closing(connect(Path(scratch, DATABASE_FILE))) as connection:
                # Format 4 had no marks, but its players' ids are as random.
                table = "backup" if "backup" in table_names(connection) else "player"
                return {mark for (mark,) in connection.execute(f"SELECT id FROM {table}")}
    return None
