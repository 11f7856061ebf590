"""A player's best results in a collection, and how far they are from par."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from arcade.sokoban.library.boards import query_in_batches
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.solutions import Help, solutions_by
from arcade.sokoban.rules.board import count_pushes
from arcade.storage.profile import Profile
from arcade.text import plural


class Best(NamedTuple):
    """The fewest moves and the fewest pushes, which may be those of two solutions."""

    moves: int
    pushes: int
    assisted: bool  # only if the player has no solution without help

    def gap(self, par: int | None) -> int | None:
        """Moves over par."""
        return None if par is None else self.moves - par


class Totals(NamedTuple):
    """Of the solved levels. `par` and `gap` count only those of them that have a par."""

    moves: int
    pushes: int
    with_par: int
    par: int
    gap: int

    @classmethod
    def of(cls, results: Iterable[tuple[Best, int | None]]) -> Self:
        moves = pushes = with_par = pars = gap = 0
        for best, par in results:
            moves, pushes = moves + best.moves, pushes + best.pushes
            if par:
                with_par, pars, gap = with_par + 1, pars + par, gap + best.moves - par
        return cls(moves, pushes, with_par, pars, gap)

    @property
    def against_par(self) -> str:
        return f"{signed(self.gap)} on the {plural(self.with_par, 'level')} with a par"


def signed(gap: int | None) -> str:
    return "" if gap is None else f"{gap:+}" if gap else "0"


def widest_first(gap: int | None) -> tuple[bool, int]:
    """A key to sort by."""
    return gap is None, -(gap or 0)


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
