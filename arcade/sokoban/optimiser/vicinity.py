"""Decides which layouts of boxes count as near a part of a solution.

A layout is compared at once with every layout that the part passes through. Its `likeness` is one
integer, with a field of bits for each of those. A field starts at its top bit, and loses one for
each box that stands elsewhere. A push therefore changes the likeness by one addition.
"""

from bisect import bisect_left
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.pushes import Push
from arcade.sokoban.rules.board import Square
from arcade.sokoban.rules.limits import MAX_MOVES


class Radius(NamedTuple):
    """Limits how far a search may stray from the solution."""

    boxes: int  # how many boxes may differ from the closest layout in the solution
    lag: int  # each time the search falls this far behind the solution, one box fewer may differ
    pushes: int = 240  # the length of the part that is searched at one time


ANY_LAG = MAX_MOVES
EVERYWHERE = Radius(MAX_MOVES, ANY_LAG, pushes=2_000)


class Vicinity:
    def __init__(self, boxes: Mask, pushes: list[Push], counts: list[int], radius: Radius) -> None:
        """`counts` has the moves or pushes that the solution has made after each push."""
        self._boxes = boxes
        self._counts = counts
        self._lag = radius.lag
        self._strays = min(radius.boxes, boxes.bit_count())
        most_elsewhere = min(boxes.bit_count(), len(pushes) + self._strays + 1)
        self._width = width = most_elsewhere.bit_length() + 1
        self._ones = ((1 << width * (len(pushes) + 1)) - 1) // ((1 << width) - 1)
        self.top_bits = self._ones << width - 1
        self._columns: dict[Square, int] = {}
        for number, push in enumerate(pushes, 1):
            self._columns[push.box] = self._column(push.box) - self._ones_from(number)
            self._columns[push.target] = self._column(push.target) + self._ones_from(number)
        self.first_likeness = self.top_bits - sum(
            self._ones - column for square, column in self._columns.items() if boxes >> square & 1
        )

    def change(self, push: Push) -> int:
        return self._column(push.target) - self._column(push.box)

    def allowance(self, count: int) -> int:
        """Returns a number that sets a top bit when added to the likeness of a near layout.

        The longer before `count` the solution left a layout, the fewer boxes may differ from it.
        """
        return sum(
            self._ones_from(bisect_left(self._counts, count - self._lag * lags))
            for lags in range(1, self._strays + 1)
        )

    def _column(self, square: Square) -> int:
        """Returns a one in the field of each layout that has a box on the square."""
        return self._columns.get(square, self._ones * (self._boxes >> square & 1))

    def _ones_from(self, number: int) -> int:
        return self._ones >> number * self._width << number * self._width
