"""The names of collections, for the shell to complete."""

from arcade.kit.game import Host
from arcade.sokoban.library.built_in import BUILT_IN
from arcade.sokoban.library.library import Library


def imported_names(host: Host) -> list[str]:
    # A Tab must not make the database, which may mean a long import of old saves.
    return Library(host.store).imported_names() if host.store.database.path.exists() else []


def all_names(host: Host) -> list[str]:
    return [*BUILT_IN.values(), *imported_names(host)]
