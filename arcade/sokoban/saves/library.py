"""The collections that can be played: built in, imported, or a file named by its path."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, cause_of
from arcade.sokoban.level import Collection, Level
from arcade.sokoban.saves.built_in import BuiltInCollection
from arcade.sokoban.saves.stored_collection import StoredCollection, encode_collection
from arcade.storage.safe_write import write_safely
from arcade.storage.store import Store

CAMPAIGN = "campaign"
DAILY = "daily"
ENDLESS = "endless:"  # followed by the difficulty
_BUILT_IN = (CAMPAIGN,)
# Names that the game uses itself, and names that Windows keeps for devices.
_RESERVED = re.compile("campaign|daily|endless|con|prn|aux|nul|com[0-9]|lpt[0-9]")


class LevelSet(NamedTuple):
    """An open collection."""

    reference: str  # what opens it again: a name, or an absolute path
    title: str
    levels: Sequence[Level]
    keys: Sequence[str]  # each level's key, known without reading it; "" if it cannot be played
    author: str = ""
    notes: tuple[str, ...] = ()
    daily: str = ""  # the day, if this is the daily challenge
    trial: bool = False  # a test in the editor, which leaves no record

    @classmethod
    def of(cls, reference: str, collection: Collection, default_title: str = "") -> "LevelSet":
        keys = [level.playable_key for level in collection.levels]
        title = collection.title or default_title or reference
        return cls(reference, title, collection.levels, keys, collection.author, collection.notes)

    @property
    def builtin(self) -> bool:
        return self.reference in _BUILT_IN

    def index_of(self, number: int) -> int:
        """Of a level that the player has named, counting from 1."""
        count = len(self.keys)
        if not 1 <= number <= count:
            raise ArcadeError(f"There is no level {number}: {self.title} has levels 1 to {count}.")
        return number - 1

    def has_at(self, index: int, key: str) -> bool:
        return index < len(self.keys) and self.keys[index] == key

    def count_solved(self, solved: set[str]) -> int:
        return sum(map(solved.__contains__, self.keys))

    def first_unsolved(self, solved: set[str]) -> int:
        """Its index; when all are solved, that of the first playable level."""
        playable = next((index for index, key in enumerate(self.keys) if key), 0)
        unsolved = (index for index, key in enumerate(self.keys) if key and key not in solved)
        return next(unsolved, playable)


class Library:
    def __init__(self, store: Store) -> None:
        self._disk = store.disk
        self._folder = store.disk.folder / "library"

    def open(self, reference: str) -> LevelSet:
        """A file's path or a name. Raises an `ArcadeError` that says what is wrong with it."""
        path, name = Path(reference), reference.lower()
        is_name = name in _BUILT_IN or name in self.imported_names()
        try:
            is_file, exists = path.is_file(), path.exists()
        except OSError as error:
            raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
        if is_name and not is_file:
            return self.named(name)
        if not exists:
            raise ArcadeError(
                f"There is no file or collection called {reference}; 'arcade levels' lists them."
            )
        from arcade.sokoban.formats import read_collection  # only outside files need the reader

        return LevelSet.of(str(path.absolute()), read_collection(path), name_for(path))

    def reopen(self, reference: str) -> LevelSet:
        """What a `LevelSet.reference` names, whatever files the current folder has."""
        return self.open(reference) if Path(reference).is_absolute() else self.named(reference)

    def named(self, name: str) -> LevelSet:
        lazy = BuiltInCollection(name) if name in _BUILT_IN else StoredCollection(self._path(name))
        return LevelSet(name, lazy.title or name, lazy, lazy.keys, lazy.author, lazy.notes)

    def everything(self) -> list[LevelSet]:
        """One that cannot be opened is reported, and the others are still listed."""
        found = []
        for name in [*_BUILT_IN, *self.imported_names()]:
            try:
                found.append(self.named(name))
            except ArcadeError as error:
                self._disk.report(str(error))
        return found

    def add(self, wanted: str, collection: Collection) -> tuple[str, bool]:
        """Returns the name that the collection has in the library, and whether it is new there."""
        data = encode_collection(collection)
        try:
            with self._disk.lock():
                taken = self.imported_names()
                # The same content under another name is another collection: a user chose so.
                for name in taken:
                    if re.fullmatch(rf"{re.escape(wanted)}(-\d+)?", name) and self._holds(
                        name, data
                    ):
                        return name, False
                name, number = wanted, 1
                while name in taken or _RESERVED.fullmatch(name):
                    number += 1
                    name = f"{wanted}-{number}"
                self._folder.mkdir(exist_ok=True)
                write_safely(self._path(name), data)
        except OSError as error:
            raise ArcadeError(f"Could not save to {self._folder}: {cause_of(error)}.") from None
        return name, True

    def _holds(self, name: str, data: bytes) -> bool:
        return self._path(name).read_bytes() == data

    def imported_names(self) -> list[str]:
        try:
            return sorted(path.stem for path in self._folder.iterdir() if path.suffix == ".jsonl")
        except OSError:
            return []

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.jsonl"


def name_for(path: Path) -> str:
    """A name that is easy to type, from a file's."""
    stem = re.sub(r"(\.[a-z]+)?(\.gz)?$", "", path.name.lower(), count=1)
    return re.sub(r"\W+", "-", stem).strip("-_")[:60] or "levels"
