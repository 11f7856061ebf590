"""One player's Sokoban: best solutions and unfinished games, a small file for each board.

Saving a level then costs the same after 2,000 levels as after one, and a listing of the folder
tells which are solved.
"""

import os
import re
from typing import NamedTuple, Self

from arcade.sokoban.board import Board, count_pushes
from arcade.sokoban.game import Game, Source, Turn
from arcade.sokoban.level import Level
from arcade.sokoban.saves.level_records import get_moves, level_record, read_playable_level
from arcade.sokoban.saves.library import LevelSet
from arcade.storage.disk import RecordFile
from arcade.storage.profile import Profile
from arcade.storage.records import (
    Record,
    get,
    get_count,
    get_seconds,
    get_text,
)

# A history is written as its turns with spaces between, each marked with its source.
_MARKS = {Source.PLAYER: "", Source.HINT: "?", Source.BORROWED: "!"}
_SOURCES = {mark: source for source, mark in _MARKS.items()}
_RESTART = "/"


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


class SavedLevel(NamedTuple):
    level: Level
    game: Game
    seconds: float

    def to_record(self) -> Record:
        turns = (_MARKS[source] + (moves or _RESTART) for moves, source in self.game.history)
        return {
            "level": level_record(self.level),
            "history": " ".join(turns),
            "done": self.game.done,
            "hints": self.game.hints,
            "seconds": round(self.seconds, 3),
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        level = read_playable_level(record)
        words = get(record, "history", str).split()
        turns = {word: _turn(word) for word in set(words)}
        done, hints = get_count(record, "done"), get_count(record, "hints")
        game = Game.resume(Board(level.rows), map(turns.__getitem__, words), done, hints)
        return cls(level, game, get_seconds(record))


def _turn(word: str) -> Turn:
    if word == _RESTART:
        return Turn("")
    source = _SOURCES.get(word[0], Source.PLAYER)
    return Turn(get_moves({"moves": word.removeprefix(_MARKS[source])}), source)


class Bookmark(NamedTuple):
    """The level that the player was last at."""

    reference: str  # the collection's name or path
    collection: str  # its title
    index_in_collection: int
    key: str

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
        self._disk = profile.disk
        self.bookmark = profile.file("bookmark", "place", Bookmark.from_record)

    def keep_place(self, levels: LevelSet, index: int) -> None:
        mark = Bookmark(levels.reference, levels.title, index, levels.keys[index])
        if mark.key and self.bookmark.read_one() != mark:
            self.bookmark.write_one(mark)

    def solved(self) -> set[str]:
        """The keys of the solved levels."""
        folder = self._disk.folder / self._profile.folder / "solved"
        try:
            names = os.listdir(folder)  # noqa: PTH208 - ten times quicker than making Paths
        except OSError:
            names = []
        names += [path.name for path in self._disk.unsaved if path.parent == folder]
        return {name.removesuffix(".jsonl") for name in names if name.endswith(".jsonl")}

    def solutions(self, key: str) -> list[Solution]:
        return self._solved_file(key).read()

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

    def unfinished(self, key: str) -> SavedLevel | None:
        return self._unfinished_file(key).read_one()

    def keep_unfinished(self, key: str, saved: SavedLevel | None) -> None:
        self._unfinished_file(key).write_one(saved)

    def _solved_file(self, key: str) -> RecordFile[Solution]:
        return self._profile.file(f"solved/{key}", "solutions", Solution.from_record)

    def _unfinished_file(self, key: str) -> RecordFile[SavedLevel]:
        return self._profile.file(f"unfinished/{key}", "position", SavedLevel.from_record)
