"""Brings the JSON Lines files of formats 1 to 3 into a new database. Nothing else knows of them.

The old files are only ever read.
"""

from collections.abc import Callable
from pathlib import Path

from arcade.lazy import Lazy
from arcade.legacy.folders import bring_settings, has_old_files, old_data_folder
from arcade.storage.database import Database

# Every new player comes through here, and must not wait for tqdm and both games to load.
_IMPORT: Lazy[Callable[[Database, Path], None]] = Lazy("arcade.legacy.importer:import_folder")


def bring_across(database: Database) -> None:
    """Within the transaction that makes the database, so it is done whole or tried again."""
    bring_settings()
    if has_old_files(folder := old_data_folder(database.folder)):
        _IMPORT.load()(database, folder)
