"""A built-in collection's chapters, and how far a player is through them."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from arcade.sokoban.library.credit.stars import table_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.storage.profile import MOST_STARS


class Chapter(NamedTuple):
    name: str
    first: int
    keys: list[str]

    def is_solved(self, solved: set[str]) -> bool:
        return solved.issuperset(self.keys)

    def stars(self, earned: Mapping[str, int]) -> str:
        count = sum(earned.get(table_of(key), 0) for key in self.keys)
        return f"★ {count} of {MOST_STARS * len(self.keys)}"


def chapters_of(levels: LevelSet) -> list[Chapter]:
    """Returns a built-in collection's chapters.

    For any other, it would have to read every level.
    """
    chapters: list[Chapter] = []
    numbered = enumerate(levels.levels if levels.builtin else ())
    for name, group in groupby(numbered, lambda each: each[1].note("Chapter")):
        indexes = [index for index, _ in group]
        if name:
            chapters.append(Chapter(name, indexes[0], [levels.keys[index] for index in indexes]))
    return chapters
