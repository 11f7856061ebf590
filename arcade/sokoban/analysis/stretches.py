"""Finds where two solutions part and meet again, and what the shorter one saves there."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from arcade.sokoban.analysis.layouts import after_each_push
from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.rules.board import Board, Square

_Meeting = tuple[int, int]  # the moves after which the old way and the new are in one position


class Stretch(NamedTuple):
    start: int  # the old solution's moves before it
    old: str
    new: str


def stretches_of(board: Board, old: str, new: str, measure: Measure) -> list[Stretch]:
    """Returns the stretches in which the new solution is shorter. They add up to all it saves."""

    def saving(start: _Meeting, stop: _Meeting) -> int:
        return measure.cost_of(old[start[0] : stop[0]]) - measure.cost_of(new[start[1] : stop[1]])

    spans: list[tuple[_Meeting, _Meeting]] = []
    for start, stop in pairwise(_meetings(board, old, new)):
        if saving(start, stop):
            # A stretch that costs more is shown together with the one that pays for it.
            while spans and min(saving(*spans[-1]), saving(start, stop)) <= 0:
                start = spans.pop()[0]
            spans.append((start, stop))
    return [
        Stretch(start[0], old[start[0] : stop[0]], new[start[1] : stop[1]])
        for start, stop in spans
        if saving(start, stop) > 0
    ]


def _meetings(board: Board, old: str, new: str) -> list[_Meeting]:
    """Finds as many positions as possible that both solutions pass through in the same order.

    This is a longest increasing subsequence.
    """
    in_old: dict[tuple[int, Square], int] = {}
    for at, worker, layout in after_each_push(board, board.start, old[:-1]):
        in_old.setdefault((layout, worker), at)
    ends: list[_Meeting] = [(0, 0)]  # the earliest end of a chain of each length
    before: dict[_Meeting, _Meeting] = {}
    for at, worker, layout in after_each_push(board, board.start, new[:-1]):
        if (layout, worker) in in_old:
            meeting = in_old[layout, worker], at
            length = bisect_left(ends, (meeting[0], 0))
            before[meeting] = ends[length - 1]
            ends[length : length + 1] = [meeting]
    chain = [(len(old), len(new)), ends[-1]]
    while chain[-1] in before:
        chain.append(before[chain[-1]])
    return chain[::-1]
