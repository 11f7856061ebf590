"""Renaming, replacing and removing imported collections. No player loses anything by it."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.sokoban.library.library import Library, checked_name
from arcade.sokoban.library.loose_boards import Twin, loose_boards
from arcade.sokoban.library.stored_collection import (
    StoredCollection,
    collection_file,
    encode_collection,
)
from arcade.sokoban.progress.bookmark import Bookmark, bookmark_in
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.disk import Disk
from arcade.storage.record_file import record_files_in
from arcade.storage.records import NewerFormatError
from arcade.storage.safe_write import sync_folder, write_safely
from arcade.storage.store import Store


def rename_collection(store: Store, reference: str, wanted: str) -> str:
    """Returns the new name. Every player's bookmark follows it."""
    library, new = Library(store), checked_name(wanted)
    old = library.imported_name(reference)

    def followed(marks: list[Bookmark]) -> list[Bookmark]:
        return [_renamed(mark, old, new) if mark.reference == old else mark for mark in marks]

    if new != old:
        with library.changing():
            if new in library.imported_names():
                raise ArcadeError(f"There is already a collection called {new}.")
            sync_folder(_path(store, old).rename(_path(store, new)).parent)
            with store.together():
                for folder in _player_folders(store.disk):
                    bookmark_in(store.disk, folder).update(followed)
    return new


def remove_collection(store: Store, reference: str) -> Path:
    """Returns where the collection was put: it may be the only copy of its levels."""
    library = Library(store)
    name = library.imported_name(reference)
    path = _path(store, name)
    with library.changing():
        _note_solved_boards(store.disk, name)
        return path.rename(_place_aside(store.disk, path))


def replace_collection(store: Store, name: str, collection: Collection) -> bool:
    """Says whether it was any different."""
    library, data = Library(store), encode_collection(collection)
    with library.changing():
        if (old := store.disk.read(collection_file(name))) == data:
            return False
        try:
            StoredCollection(store.disk, name)
        except NewerFormatError:
            raise
        except ArcadeError:
            pass  # damaged, which replacing it mends
        _note_solved_boards(store.disk, name, {level.key for level in collection.levels})
        write_safely(_place_aside(store.disk, _path(store, name)), old)
        store.disk.write(collection_file(name), data)
    return True


def _path(store: Store, name: str) -> Path:
    return store.disk.folder / collection_file(name)


def _renamed(mark: Bookmark, old: str, new: str) -> Bookmark:
    # A collection without a title goes by its name.
    title = new if mark.collection == old else mark.collection
    return mark._replace(reference=new, collection=title)


def _note_solved_boards(disk: Disk, name: str, staying: set[str] | None = None) -> None:
    """The twins of the boards that leave the library must still find their solutions."""
    folders = ["solver", *(f"players/{folder}/solved" for folder in _player_folders(disk))]
    solved = {key for folder in folders for key in record_files_in(disk, folder)}
    solved -= staying or set()
    with suppress(ArcadeError), disk.together():
        levels = StoredCollection(disk, name)
        for level in (levels[index] for index, key in enumerate(levels.keys) if key in solved):
            if not level.fault:
                shape = shape_of(level.rows)
                loose_boards(disk, shape.key).add(Twin(level.key, shape.orientation))


def _player_folders(disk: Disk) -> list[str]:
    players = disk.folder / "players"
    return [name for name in sorted(disk.names_in("players")) if (players / name).is_dir()]


def _place_aside(disk: Disk, path: Path) -> Path:
    folder = disk.folder / "removed" / "library"
    folder.mkdir(parents=True, exist_ok=True)
    places = (folder / (path.stem + f".{n}" * (n > 1) + path.suffix) for n in count(1))
    return next(place for place in places if not place.exists())
