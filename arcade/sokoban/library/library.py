"""The collections that can be played: built in, imported, or a file named by its path."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arcade.errors import ArcadeError, FormatError, cause_of
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.series import name_for
from arcade.sokoban.library.built_in import BUILT_IN, built_in
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.stored import append_levels, open_stored, store_collection
from arcade.sokoban.rules.level import (
    LONGEST_COLLECTION_NAME,
    Collection,
    Level,
    folded_name,
    is_combining,
)
from arcade.storage.store import Store

# Names that the game uses itself, and names that Windows keeps for devices.
_RESERVED = "campaign|daily|endless|con|prn|aux|nul|com[0-9]|lpt[0-9]"


class Library:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def open(self, reference: str, encoding: str = "") -> LevelSet:
        """Opens a collection by its path or its name, or raises `ArcadeError`."""
        named = self._reference_for(reference)
        if named and not os.path.isfile(reference):  # noqa: PTH113 - Path's raises on some names
            return self.named(named)
        return _open_file(reference, encoding, self._database.report)

    def open_to_play(self, reference: str, encoding: str) -> LevelSet:
        """Works like `open`, and remembers a file's encoding for `reopen`."""
        levels = self.open(reference, encoding)
        if not levels.is_named and encoding != self._encoding_of(levels.reference):
            statement = "REPLACE INTO file_encoding (path, encoding) VALUES (?, ?)"
            path = levels.reference
            self._database.write(lambda: self._database.run(statement, os.fsencode(path), encoding))
        return levels

    def reopen(self, reference: str) -> LevelSet:
        """Opens a `LevelSet.reference`. A name is never taken for a file in the current folder."""
        if not Path(reference).is_absolute():
            return self.named(reference)
        if encoding := self._encoding_of(reference):
            with suppress(FormatError):  # the file may have been converted since
                return self.open(reference, encoding)
        return self.open(reference)

    def named(self, reference: str) -> LevelSet:
        if reference in BUILT_IN:
            return LevelSet.of(reference, built_in(BUILT_IN[reference]))
        if levels := open_stored(self._database, reference):
            return levels
        raise ArcadeError(f"There is no longer a collection called {reference}.")

    def find(self, key: str) -> tuple[LevelSet, int] | None:
        """Returns a collection that has the board, and the board's index in it."""
        query = """SELECT name, number - 1 FROM level JOIN collection ON id = collection
            WHERE board = ? ORDER BY id DESC LIMIT 1"""
        for name, index in self._database.query(query, key):
            return self.named(name), index
        sets = map(self.named, BUILT_IN)
        return next(((each, each.keys.index(key)) for each in sets if key in each.keys), None)

    def name_of(self, levels: LevelSet) -> str:
        """Returns the shortest name that a player can type to open the collection."""
        name = BUILT_IN.get(levels.reference)
        return name if name and self._reference_for(name) == levels.reference else levels.reference

    def everything(self) -> list[LevelSet]:
        imported = (open_stored(self._database, name) for name in self.imported_names())
        return [*map(self.named, BUILT_IN), *filter(None, imported)]

    def add(
        self, wanted: str, collection: Collection, *, exactly: bool = False
    ) -> tuple[str, bool]:
        """Returns the name that the collection has in the library, and whether it is new there.

        A name that is taken gets a number, or is refused if it is wanted `exactly`.
        """
        spellings = re.compile(re.escape(wanted) + ("" if exactly else r"(-\d+)?"))
        with self._database.transaction():
            taken = self.imported_names()
            # The same levels under another name are a separate collection, as the player chose.
            for name in filter(spellings.fullmatch, taken):
                if self.is_unchanged(name, collection):
                    return name, False
            if exactly and wanted in taken:
                raise ArcadeError(
                    f"There is already a collection called {wanted}; --replace updates it."
                )
            name, number = wanted, 1
            while name in taken or re.fullmatch(_RESERVED, name):
                number += 1
                name = f"{wanted}-{number}"
            store_collection(self._database, name, collection)
        return name, True

    def is_unchanged(self, name: str, collection: Collection) -> bool:
        old = self.named(name)
        is_as_long = len(old.levels) == len(collection.levels)
        return is_as_long and old.whole == collection._replace(title=collection.title or name)

    def keep_level(
        self, level: Level, name: str = "pasted", title: str = "Pasted levels"
    ) -> tuple[LevelSet, int]:
        """Adds a level to a collection, unless it is there.

        Returns the collection and the index.
        """
        if level.fault:
            raise ArcadeError(f"The level {level.fault}")
        with self._database.transaction():
            if not (old := open_stored(self._database, name)):
                store_collection(self._database, name, Collection((level,), title))
            elif level.key not in old.keys:
                append_levels(self._database, old.stored_as, [level])
            levels = self.named(name)
            return levels, levels.keys.index(level.key)

    def imported_name(self, reference: str) -> str:
        """Returns an imported collection's name as it is stored, or raises `ArcadeError`."""
        name = self._reference_for(reference)
        if name in BUILT_IN:
            raise ArcadeError(f"{reference.lower()} is built in, so it cannot be changed.")
        if name is None:
            raise ArcadeError(
                f"There is no imported collection called {reference}; 'arcade levels' lists them."
            )
        return name

    def imported_names(self) -> list[str]:
        return self._database.column("SELECT name FROM collection ORDER BY name")

    def _reference_for(self, typed: str) -> str | None:
        """Finds a collection by a typed name. An imported one goes before a built-in one."""
        name = folded_name(typed)
        for known in (*BUILT_IN, *self.imported_names()):
            if folded_name(known) == name:
                return known
        return next((reference for reference in BUILT_IN if BUILT_IN[reference] == name), None)

    def _encoding_of(self, path: str) -> str:
        query = "SELECT encoding FROM file_encoding WHERE path = ?"
        return str(self._database.value(query, os.fsencode(path)) or "")


def _open_file(reference: str, encoding: str, warn: Callable[[str], None]) -> LevelSet:
    path = Path(reference)
    try:
        exists = path.exists()
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
    if not exists:
        raise ArcadeError(
            f"There is no file or collection called {reference}; 'arcade levels' lists them."
        )
    return LevelSet.of(str(path.absolute()), read_collection(path, encoding, warn), name_for(path))


def usable_name(name: str) -> str:
    """Returns the name, with a number added if it is reserved."""
    return f"{name}-2" if re.fullmatch(_RESERVED, name) else name


def checked_name(typed: str) -> str:
    """Returns a typed name as it would be stored. Raises `ArcadeError` if it is not allowed."""
    name = "-".join(folded_name(typed).split())
    letters = name[:1] + "".join(each for each in name[1:] if not is_combining(each))
    if not re.fullmatch(r"\w[\w-]*", letters) or len(name) > LONGEST_COLLECTION_NAME:
        raise ArcadeError(
            f"A collection's name has 1 to {LONGEST_COLLECTION_NAME} letters, digits, hyphens and "
            "underscores, and does not start with a hyphen."
        )
    if re.fullmatch(_RESERVED, name):
        raise ArcadeError(f"The name {name} is reserved.")
    return name
