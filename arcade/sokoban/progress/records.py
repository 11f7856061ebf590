"""A player's best results in a collection, and how far they are from the best known."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from arcade.sokoban.library.credit.par import BestKnown
from arcade.sokoban.library.credit.table import Best


class Record(NamedTuple):
    """A player's fewest moves and pushes beside the best known, for a level or in total."""

    moves: int = 0
    known_moves: int = 0
    pushes: int = 0
    known_pushes: int = 0

    @classmethod
    def of(cls, best: Best, known: BestKnown) -> Self:
        moves, pushes = known.moves or best.moves, known.pushes or best.pushes
        return cls(best.moves, min(moves, best.moves), best.pushes, min(pushes, best.pushes))

    @classmethod
    def total(cls, records: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*records, strict=True)))

    @property
    def gaps(self) -> tuple[int, int]:
        return self.moves - self.known_moves, self.pushes - self.known_pushes


def signed(gap: int) -> str:
    return f"{gap:+}" if gap else "0"


def widest_first(record: Record | None) -> tuple[int, ...]:
    """Returns a sort key that puts the records furthest from the best known first."""
    return tuple(-gap for gap in record.gaps) if record else (1,)
