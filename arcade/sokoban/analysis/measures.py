"""Defines what makes one solution shorter than another."""

from enum import StrEnum
from typing import NamedTuple

from arcade.sokoban.rules.board import count_pushes

# A cost is one integer. Its lowest bits hold the count that breaks ties, below the main count.
TIE_BITS = 32


class Optimised(NamedTuple):
    moves: str  # LURD, with the pushes in capitals
    optimal: bool = False  # no solution is shorter by the measure, or as short and wins the tie


class Measure(StrEnum):
    """Names the count to reduce. The other count breaks ties."""

    MOVES = "moves"
    PUSHES = "pushes"

    def cost(self, moves: int, pushes: int) -> int:
        first, second = (moves, pushes) if self is Measure.MOVES else (pushes, moves)
        return (first << TIE_BITS) + second

    def cost_of(self, moves: str) -> int:
        return self.cost(len(moves), count_pushes(moves))

    def count_of(self, moves: str) -> int:
        return self.cost_of(moves) >> TIE_BITS
