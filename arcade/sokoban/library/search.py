"""Finding levels in the whole library by title, author or collection."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.library.stored import words_of
from arcade.storage.store import Store
from arcade.text import folded, printable

_MOST_WORDS = 200  # SQLite limits a query's depth


class FoundLevel(NamedTuple):
    levels: LevelSet
    number: int
    title: str
    author: str
    key: str  # empty if it cannot be played


class LibrarySearch:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self.sets = Library(store).everything()

    def find(self, wanted: str, at_most: int | None = None) -> list[FoundLevel]:
        """Returns the levels that match every word, in the library's order.

        A word may be in the title or the author of either the level or its collection.
        """
        words = list(dict.fromkeys(folded(printable(wanted)).split()))[:_MOST_WORDS]
        found: list[FoundLevel] = []
        for levels, heading in zip(self.sets, self._headings, strict=True):
            rest = [word for word in words if word not in heading]
            if at_most is not None and len(found) >= at_most:
                break
            if levels.stored_as:
                found += self._in_stored(levels, rest, at_most or -1)
            else:
                found += _in_built_in(levels, rest)
        return found[:at_most]

    @cached_property
    def _headings(self) -> list[str]:
        names = ("" if each.builtin else each.reference for each in self.sets)
        return [
            folded(f"{levels.title} {name} {levels.author}")
            for levels, name in zip(self.sets, names, strict=True)
        ]

    def _in_stored(self, levels: LevelSet, words: list[str], limit: int) -> Iterator[FoundLevel]:
        query = f"""SELECT number, title, author, coalesce(board, '') FROM level
            WHERE collection = ? {"AND instr(words, ?) " * len(words)} ORDER BY number LIMIT ?"""
        rows = self._database.query(query, levels.stored_as, *words, limit)
        return (FoundLevel(levels, *row) for row in rows)


def _in_built_in(levels: LevelSet, words: list[str]) -> Iterator[FoundLevel]:
    for number, (level, key) in enumerate(zip(levels.levels, levels.keys, strict=True), 1):
        if all(map(words_of(level).__contains__, words)):
            yield FoundLevel(levels, number, level.title, level.author, key)
