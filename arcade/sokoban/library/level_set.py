"""An open collection, wherever it came from."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from arcade.errors import ArcadeError
from arcade.sokoban.library.built_in import BUILT_IN, HOW_HARD, SEQUELS, built_in
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Collection, Level

DAILY = "daily"
ENDLESS = "endless:"  # followed by the kind, such as "easy warehouse"


class Trial(Protocol):
    """Keeps the game of a test in the editor, so that it stays out of the player's saves."""

    def load(self) -> tuple[History, History]: ...

    def keep(self, forwards: History, backwards: History, *, is_won: bool) -> None: ...


class LevelSet(NamedTuple):
    reference: str  # what opens it again: a name, or an absolute path
    title: str
    levels: Sequence[Level]
    keys: Sequence[str]  # each level's key, known without reading it; "" if it cannot be played
    author: str = ""
    notes: tuple[str, ...] = ()
    daily: str = ""  # the day, if this is the daily challenge
    trial: Trial | None = None  # set for a test in the editor, which records no results
    stored_as: int = 0  # its id in the database, if it was imported

    @classmethod
    def of(cls, reference: str, collection: Collection, default_title: str = "") -> "LevelSet":
        keys = [level.playable_key for level in collection.levels]
        title = collection.title or default_title or reference
        return cls(reference, title, collection.levels, keys, collection.author, collection.notes)

    @property
    def builtin(self) -> bool:
        return self.reference in BUILT_IN

    @property
    def how_hard(self) -> str:
        """The difficulty of a built-in collection in words. It is empty for any other."""
        return HOW_HARD.get(self.reference, "")

    @property
    def is_named(self) -> bool:
        """Whether it was opened from the library, and not from a file or made on the spot."""
        return self.builtin or bool(self.stored_as)

    @property
    def is_a_file(self) -> bool:
        return Path(self.reference).is_absolute()

    @property
    def whole(self) -> Collection:
        """The whole collection. This reads every level, so it may be slow."""
        return Collection(tuple(self.levels), self.title, self.author, self.notes)

    def index_of(self, number: int) -> int:
        """Turns a level number that the player typed into an index, or raises `ArcadeError`."""
        count = len(self.keys)
        if not 1 <= number <= count:
            raise ArcadeError(f"There is no level {number}: {self.title} has levels 1 to {count}.")
        return number - 1

    def label(self, index: int) -> str:
        level = self.levels[index]
        return level.label(index + 1) if len(self.keys) > 1 else level.title

    def place_after(self, index: int) -> "tuple[LevelSet, int] | None":
        """Returns where the next level is, which may be at the start of another collection."""
        if index + 1 < len(self.keys):
            return self, index + 1
        if sequel := SEQUELS.get(self.reference):
            return LevelSet.of(sequel, built_in(BUILT_IN[sequel])), 0
        return None

    def has_at(self, index: int, key: str) -> bool:
        return index < len(self.keys) and self.keys[index] == key

    def count_solved(self, solved: set[str]) -> int:
        return sum(map(solved.__contains__, self.keys))

    def first_unsolved(self, solved: set[str]) -> int:
        """Returns the index of the first unsolved level, or else of the first playable one."""
        playable = next((index for index, key in enumerate(self.keys) if key), 0)
        unsolved = (index for index, key in enumerate(self.keys) if key and key not in solved)
        return next(unsolved, playable)

    def next_unsolved(self, solved: set[str], after: int) -> int | None:
        """Returns the index of the next unsolved level, wrapping round at the end."""
        unsolved = [index for index, key in enumerate(self.keys) if key and key not in solved]
        others = (index for index in unsolved if index != after)
        return min(others, key=lambda index: index < after, default=None)
