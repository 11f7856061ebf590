"""Lists the names of collections, for the shell to complete."""

from contextlib import suppress

from arcade.errors import OutOfReachError
from arcade.kit.game import Host
from arcade.sokoban.library.built_in import BUILT_IN
from arcade.sokoban.library.library import Library
from arcade.storage.database.connection import DATABASE_FILE


def imported_names(host: Host) -> list[str]:
    # Pressing Tab must not create the database, which may mean a long import of old saves.
    if (host.folders.data / DATABASE_FILE).exists():
        with suppress(OutOfReachError):
            return Library(host.store).imported_names()
    return []


def all_names(host: Host) -> list[str]:
    return [*BUILT_IN.values(), *imported_names(host)]
