"""Brings the JSON Lines files of formats 1 to 3 into a database.

The old files are only ever read.
"""

from collections.abc import Callable
from pathlib import Path

from arcade.lazy import Lazy
from arcade.legacy.folders import bring_settings, fingerprint_of_old_files, old_data_folder
from arcade.storage.database import Database
from arcade.storage.preferences import OLD_SAVES_SEEN, Preferences

# Every new player comes through here, and must not wait for tqdm and both games to load.
_IMPORT: Lazy[Callable[[Database, Path], None]] = Lazy("arcade.legacy.importer:import_folder")


def bring_across(database: Database, folder: Path | None) -> bool:
    """Imports the old files in a folder, and returns whether there were any.

    Call it inside a transaction. With no folder, it looks where older releases kept them.
    """
    if folder is None:
        bring_settings()
        folder = old_data_folder(database.folder)
        if fingerprint := fingerprint_of_old_files(folder):
            Preferences(database).remember(OLD_SAVES_SEEN, fingerprint)
    if not fingerprint_of_old_files(folder):
        return False
    _IMPORT.load()(database, folder)
    return True


def notice_old_files(database: Database) -> None:
    """Tells the player, once, of old files that have come or changed since the first start."""
    folder, preferences = old_data_folder(database.folder), Preferences(database)
    if (fingerprint := fingerprint_of_old_files(folder)) and fingerprint != preferences.value(
        OLD_SAVES_SEEN
    ):
        database.report(
            f"There are saves of an older release in {folder}. If any of them are missing from "
            f'the game, bring them in with: arcade restore "{folder}"'
        )
        preferences.remember(OLD_SAVES_SEEN, fingerprint)
