"""One player's Sokoban: the last place, and the best solutions in a small file for each board.

Saving a level then costs the same after 2,000 levels as after one, and a listing of the folder
tells which are solved.
"""

import re
from typing import NamedTuple, Self

from arcade.sokoban.board import count_pushes
from arcade.sokoban.level import Level
from arcade.sokoban.saves.level_records import get_moves
from arcade.sokoban.saves.library import LevelSet
from arcade.storage.profile import Profile
from arcade.storage.record_file import RecordFile
from arcade.storage.records import (
    Format,
    Record,
    get,
    get_count,
    get_text,
)

SOLUTIONS = Format("solutions")
_PLACE = Format("place")


class Solution(NamedTuple):
    moves: str
    assisted: bool = False  # with pasted or watched moves, or mostly from hints

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(get_moves(record), get(record, "assisted", bool))


def fewest_moves(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (len(each.moves), count_pushes(each.moves)))


def fewest_pushes(solutions: list[Solution]) -> Solution:
    return min(solutions, key=lambda each: (count_pushes(each.moves), len(each.moves)))


def own_or_any(solutions: list[Solution]) -> list[Solution]:
    return [each for each in solutions if not each.assisted] or solutions


class Bookmark(NamedTuple):
    """The level that the player was last at."""

    reference: str  # the collection's name or path
    collection: str  # its title
    index_in_collection: int
    key: str

    @classmethod
    def at(cls, levels: LevelSet, index: int) -> Self:
        return cls(levels.reference, levels.title, index, levels.keys[index])

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        if not re.fullmatch("[0-9a-f]{16}", key := get(record, "key", str)):
            raise ValueError("not a board's key")
        index = get_count(record, "index_in_collection")
        return cls(get(record, "reference", str), get_text(record, "collection"), index, key)


class SokobanProgress:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.bookmark = profile.file("bookmark", _PLACE, Bookmark.from_record)

    def solved(self) -> set[str]:
        """The keys of the solved levels."""
        names = self._profile.file_names("solved")
        return {name.removesuffix(".jsonl") for name in names if name.endswith(".jsonl")}

    def solutions(self, key: str) -> list[Solution]:
        return self._solved_file(key).read()

    def solutions_for(self, level: Level) -> list[Solution]:
        return self.solutions(level.key)

    def add_solution(self, key: str, new: Solution) -> None:
        """Keeps the best by moves and by pushes. An assisted one never displaces the player's."""

        def change(solutions: list[Solution]) -> list[Solution]:
            every = [*solutions, new]
            groups = own_or_any(every), every
            best = (pick(group) for group in groups for pick in (fewest_moves, fewest_pushes))
            kept: dict[str, Solution] = {}
            for each in best:
                kept.setdefault(each.moves, each)
            return list(kept.values())

        self._solved_file(key).update(change)

    def _solved_file(self, key: str) -> RecordFile[Solution]:
        return self._profile.file(f"solved/{key}", SOLUTIONS, Solution.from_record)
