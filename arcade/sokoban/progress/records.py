"""A player's best results in a collection, and how far they are from the best known."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from arcade.sokoban.library.boards import BestKnown, query_in_batches
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.solutions import Help, solutions_by
from arcade.sokoban.rules.board import count_pushes
from arcade.storage.profile import Profile


class Best(NamedTuple):
    """The fewest moves and the fewest pushes, which may be those of two solutions."""

    moves: int
    pushes: int
    assisted: bool  # only if the player has no solution without help

    def against(self, known: BestKnown) -> "Record":
        moves, pushes = known.moves or self.moves, known.pushes or self.pushes
        return Record(self.moves, min(moves, self.moves), self.pushes, min(pushes, self.pushes))


class Record(NamedTuple):
    """A player's fewest moves and pushes beside the best known, for a level or in total."""

    moves: int = 0
    known_moves: int = 0
    pushes: int = 0
    known_pushes: int = 0

    @classmethod
    def total(cls, records: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*records, strict=True)))

    @property
    def gaps(self) -> tuple[int, int]:
        return self.moves - self.known_moves, self.pushes - self.known_pushes


def signed(gap: int) -> str:
    return f"{gap:+}" if gap else "0"


def widest_first(record: Record | None) -> tuple[int, ...]:
    """A key to sort by."""
    return tuple(-gap for gap in record.gaps) if record else (1,)


def bests_in(profile: Profile, levels: LevelSet, solved: set[str]) -> dict[str, Best]:
    """By the keys of the solved levels."""
    alone: defaultdict[str, list[str]] = defaultdict(list)
    aided: defaultdict[str, list[str]] = defaultdict(list)
    for key, moves, help_taken in _solutions(profile, levels, solved):
        (aided if help_taken == Help.MUCH else alone)[key].append(moves)
    return {
        key: Best(min(map(len, found)), min(map(count_pushes, found)), key not in alone)
        for key, found in (aided | alone).items()
    }


def _solutions(
    profile: Profile, levels: LevelSet, solved: set[str]
) -> Iterator[tuple[str, str, str]]:
    """A key, moves and the help taken. A twin's moves are only counted, so need no turning."""
    if levels.stored_as:
        query = """SELECT board.key, moves, help FROM board CROSS JOIN board AS twin USING (shape)
            CROSS JOIN solution ON solution.board = twin.key AND player = ?
            WHERE board.key IN ({})"""
        yield from query_in_batches(profile.database, query, solved, profile.id)
        return
    for key, level in zip(levels.keys, levels.levels, strict=True):
        if key in solved:
            for each in solutions_by(profile.database, profile.id, level):
                yield key, each.moves, each.help
