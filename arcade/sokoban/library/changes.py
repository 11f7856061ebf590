"""Renaming, replacing and removing imported collections. No player loses anything by it."""

import os
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.sokoban.formats import write_sok
from arcade.sokoban.library.library import Library, checked_name
from arcade.sokoban.library.stored import store_collection
from arcade.sokoban.rules.level import Collection
from arcade.storage.safe_write import PRIVATE, free_name, write_safely
from arcade.storage.store import Store


def rename_collection(store: Store, reference: str, wanted: str) -> str:
    """Returns the new name. Every player's bookmarks and saved games are updated to it."""
    library, database, new = Library(store), store.database, checked_name(wanted)
    with database.transaction():
        old = library.imported_name(reference)
        if new != old and new in library.imported_names():
            raise ArcadeError(f"There is already a collection called {new}.")
        database.run("UPDATE collection SET name = ? WHERE name = ?", new, old)
        references = os.fsencode(new), os.fsencode(old)
        for table in ("bookmark", "position"):
            database.run(f"UPDATE {table} SET reference = ? WHERE reference = ?", *references)
        database.run("UPDATE OR REPLACE board_in_file SET path = ? WHERE path = ?", *references)
        # A collection without a title goes by its name.
        statement = "UPDATE bookmark SET collection = ? WHERE collection = ? AND reference = ?"
        database.run(statement, new, old, references[0])
    return new


def remove_collection(store: Store, reference: str) -> Path:
    """Removes a collection, but first saves it to a file in case it is the only copy.

    Returns the path of that file.
    """
    with store.database.transaction():
        name = Library(store).imported_name(reference)
        place = _put_aside(store, name)
        store.database.run("DELETE FROM collection WHERE name = ?", name)
    return place


def replace_collection(store: Store, name: str, collection: Collection) -> bool:
    """Replaces a collection, and returns whether the new one was any different."""
    with store.database.transaction():
        if Library(store).is_unchanged(name, collection):
            return False
        _put_aside(store, name)
        store_collection(store.database, name, collection)
    return True


def _put_aside(store: Store, name: str) -> Path:
    place = free_name(store.database.folder / "removed" / f"{name}.sok")
    place.parent.mkdir(exist_ok=True)
    write_safely(place, write_sok(Library(store).named(name).whole).encode(), mode=PRIVATE)
    return place
