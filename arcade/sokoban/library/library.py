"""The collections that can be played: built in, imported, or a file named by its path."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from arcade.digest import digest
from arcade.errors import ArcadeError, FormatError, cause_of
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.series import name_for
from arcade.sokoban.library.built_in import BUILT_IN
from arcade.sokoban.library.catalogue import forget_catalogue
from arcade.sokoban.library.encodings import Encodings
from arcade.sokoban.library.lazy_levels import LazyLevels
from arcade.sokoban.library.stored_collection import (
    LIBRARY,
    collection_file,
    encode_collection,
    imported_names,
    levels_named,
)
from arcade.sokoban.rules.level import LONGEST_COLLECTION_NAME, Collection, Level
from arcade.storage.store import Store

DAILY = "daily"
ENDLESS = "endless:"  # followed by the kind, such as "easy warehouse"
PASTED = "pasted"
# Names that the game uses itself, and names that Windows keeps for devices.
_RESERVED = "campaign|daily|endless|con|prn|aux|nul|com[0-9]|lpt[0-9]"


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
        return self.reference in BUILT_IN

    @property
    def is_named(self) -> bool:
        """Whether it was opened from the library, and not from a file or made on the spot."""
        return isinstance(self.levels, LazyLevels)

    def index_of(self, number: int) -> int:
        """Of a level that the player has named, counting from 1."""
        count = len(self.keys)
        if not 1 <= number <= count:
            raise ArcadeError(f"There is no level {number}: {self.title} has levels 1 to {count}.")
        return number - 1

    def label(self, index: int) -> str:
        level = self.levels[index]
        return level.label(index + 1) if len(self.keys) > 1 else level.title

    def has_at(self, index: int, key: str) -> bool:
        return index < len(self.keys) and self.keys[index] == key

    def count_solved(self, solved: set[str]) -> int:
        return sum(map(solved.__contains__, self.keys))

    def first_unsolved(self, solved: set[str]) -> int:
        """Its index; when all are solved, that of the first playable level."""
        playable = next((index for index, key in enumerate(self.keys) if key), 0)
        unsolved = (index for index, key in enumerate(self.keys) if key and key not in solved)
        return next(unsolved, playable)

    def next_unsolved(self, solved: set[str], after: int) -> int | None:
        """Another level's index, looking on from this one and then from the first."""
        unsolved = [index for index, key in enumerate(self.keys) if key and key not in solved]
        others = (index for index in unsolved if index != after)
        return min(others, key=lambda index: index < after, default=None)


class Library:
    def __init__(self, store: Store) -> None:
        self._disk = store.disk

    def open(self, reference: str, encoding: str = "") -> LevelSet:
        """A file's path or a name. Raises an `ArcadeError` that says what is wrong with it."""
        if (named := self._reference_for(reference)) and not os.path.isfile(reference):
            return self.named(named)
        return _open_file(reference, encoding)

    def open_to_play(self, reference: str, encoding: str) -> LevelSet:
        """As `open`, and `reopen` will read a file in the same encoding."""
        levels = self.open(reference, encoding)
        if not levels.is_named:
            Encodings(self._disk).remember(levels.reference, encoding)
        return levels

    def reopen(self, reference: str) -> LevelSet:
        """What a `LevelSet.reference` names, whatever files the current folder has."""
        if not os.path.isabs(reference):
            return self.named(reference)

        if encoding := Encodings(self._disk).of(reference):
            with suppress(FormatError):  # the file may have been converted since
                return self.open(reference, encoding)
        return self.open(reference)

    def named(self, reference: str) -> LevelSet:
        lazy = levels_named(self._disk, reference)
        title = lazy.title or reference
        return LevelSet(reference, title, lazy, lazy.keys, lazy.author, lazy.notes)

    def name_of(self, levels: LevelSet) -> str:
        """The shortest that a player can type for it."""
        name = BUILT_IN.get(levels.reference)
        return name if name and self._reference_for(name) == levels.reference else levels.reference

    def _reference_for(self, typed: str) -> str | None:
        """Of two collections with one name, it means the player's own."""
        name = typed.lower()
        if name in BUILT_IN or name in self.imported_names():
            return name
        return next((reference for reference in BUILT_IN if BUILT_IN[reference] == name), None)

    def everything(self) -> list[LevelSet]:
        """One that cannot be opened is reported, and the others are still listed."""
        found = []
        for name in [*BUILT_IN, *self.imported_names()]:
            try:
                found.append(self.named(name))
            except ArcadeError as error:
                self._disk.report(str(error))
        return found

    def add(
        self, wanted: str, collection: Collection, *, exactly: bool = False
    ) -> tuple[str, bool]:
        """Returns the name that the collection has in the library, and whether it is new there.

        A name that is taken gets a number, or is refused if it is wanted `exactly`.
        """
        data = encode_collection(collection)
        spellings = re.compile(re.escape(wanted) + ("" if exactly else r"(-\d+)?"))
        with self.changing():
            taken = self.imported_names()
            # The same content under another name is another collection: a user chose so.
            for name in filter(spellings.fullmatch, taken):
                if self._disk.read(collection_file(name)) == data:
                    return name, False
            if exactly and wanted in taken:
                raise ArcadeError(
                    f"There is already a collection called {wanted}; --replace updates it."
                )
            name, number = wanted, 1
            while name in taken or re.fullmatch(_RESERVED, name):
                number += 1
                name = f"{wanted}-{number}"
            self._disk.write(collection_file(name), data)
        return name, True

    def keep_level(self, level: Level) -> tuple[LevelSet, int]:
        """Adds a level to the pasted ones, unless its board is there. Gives them and its index."""
        if level.fault:
            raise ArcadeError(f"The level {level.fault}")
        with self.changing():
            kept, file = Collection((), "Pasted levels"), collection_file(PASTED)
            if PASTED in self.imported_names():
                old = self.named(PASTED)
                if level.key in old.keys:
                    return old, old.keys.index(level.key)
                kept = Collection(tuple(old.levels), old.title, old.author, old.notes)
                if [each.playable_key for each in kept.levels] != list(old.keys):
                    # What is left of a damaged level could still be mended by hand.
                    damaged = self._disk.read(file)
                    self._disk.keep_copy(file, f".damaged-{digest(damaged, 4)}", damaged)
            levels = (*kept.levels, level)
            self._disk.write(file, encode_collection(kept._replace(levels=levels)))
            return self.named(PASTED), len(kept.levels)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Holds the lock while the library's files are changed, and words any failure."""
        folder = self._disk.folder / LIBRARY
        try:
            with self._disk.lock():
                folder.mkdir(exist_ok=True)
                yield
        except OSError as error:
            raise ArcadeError(f"Could not save to {folder}: {cause_of(error)}.") from None
        finally:
            forget_catalogue()

    def imported_name(self, reference: str) -> str:
        """The name as the library spells it. Raises an `ArcadeError` for anything not imported."""
        name = self._reference_for(reference)
        if name in BUILT_IN:
            raise ArcadeError(f"{reference.lower()} is built in, and stays as it is.")
        if name is None:
            raise ArcadeError(
                f"There is no imported collection called {reference}; 'arcade levels' lists them."
            )
        return name

    def imported_names(self) -> list[str]:
        return imported_names(self._disk)


def _open_file(reference: str, encoding: str) -> LevelSet:

    path = Path(reference)
    try:
        exists = path.exists()
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
    if not exists:
        raise ArcadeError(
            f"There is no file or collection called {reference}; 'arcade levels' lists them."
        )
    return LevelSet.of(str(path.absolute()), read_collection(path, encoding), name_for(path))


def usable_name(name: str) -> str:
    """The name that a collection which asks for this one gets in an empty library."""
    return f"{name}-2" if re.fullmatch(_RESERVED, name) else name


def checked_name(typed: str) -> str:
    """A name that the player chose, as the library spells it."""
    name = "-".join(typed.lower().split())
    if not re.fullmatch(r"\w[\w-]*", name) or len(name) > LONGEST_COLLECTION_NAME:
        raise ArcadeError(
            f"A collection's name has 1 to {LONGEST_COLLECTION_NAME} letters, digits, hyphens and "
            "underscores, and does not start with a hyphen."
        )
    if re.fullmatch(_RESERVED, name):
        raise ArcadeError(f"The name {name} is reserved.")
    return name
