"""The searches that share the solver's time, and how much of it each gets on what kind of level."""

from collections.abc import Iterable
from enum import Enum, IntEnum, auto
from math import comb
from typing import NamedTuple

from arcade.sokoban.solver.plan import Tactic
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.swarm.search import MOST_SQUARES

# The ways to place a level's boxes, up to which it counts as small and as middling.
_FEW_LAYOUTS = 10**9
_MANY_LAYOUTS = 10**13


class Kind(IntEnum):
    SMALL = 0
    MIDDLING = 1
    LARGE = 2
    GOAL_ROOMS = 3  # where the order of packing is what matters


class Parking(Enum):
    """Where a box goes first, of the squares that the judge rates alike."""

    TOWARDS_GOALS = auto()
    AWAY_FROM_GOALS = auto()
    CLOSE_BY = auto()


class Guided(NamedTuple):
    """A feature-space search."""

    plan: Tactic | None  # without one, any filled goal counts as progress
    parking: Parking
    tidy: bool  # boxes that are hard to get at count as trouble
    eager: bool  # it packs whenever it can, even if that splits the floor


SWARM = "swarm"
_FAR = Tactic(far=True, keep=False)
_NEAR_AND_KEEP = Tactic(far=False, keep=True)
# A search that suits a level mostly ends within a second, and one that does not is seldom saved by
# more time. So several unlike ones do better than the best one.
GUIDED = {
    "pack from afar": Guided(_FAR, Parking.TOWARDS_GOALS, tidy=True, eager=False),
    "park far off": Guided(_FAR, Parking.AWAY_FROM_GOALS, tidy=False, eager=True),
    "nudge aside": Guided(_NEAR_AND_KEEP, Parking.CLOSE_BY, tidy=True, eager=True),
    "pack from nearby": Guided(_NEAR_AND_KEEP, Parking.TOWARDS_GOALS, tidy=False, eager=False),
    "push freely": Guided(None, Parking.TOWARDS_GOALS, tidy=True, eager=False),
}
# For each kind of level, in order.
_SHARES = {
    SWARM: (24, 7, 0, 0),
    "pack from afar": (3, 2, 1, 1),
    "park far off": (0, 1, 1, 1),
    "nudge aside": (0, 1, 1, 1),
    "pack from nearby": (0, 1, 1, 1),
    "push freely": (0, 1, 1.5, 0),
}
STRATEGIES = tuple(_SHARES)


def shares_of(puzzle: Puzzle, strategies: Iterable[str]) -> dict[str, float]:
    """Those of the strategies that suit the puzzle."""
    kind = _kind_of(puzzle)
    return {name: _SHARES[name][kind] for name in strategies if _SHARES[name][kind]}


def _kind_of(puzzle: Puzzle) -> Kind:
    maze, goals = puzzle.maze, puzzle.goals
    can_swarm = maze.floor.bit_count() <= MOST_SQUARES and puzzle.boxes != goals
    layouts = can_swarm and comb((puzzle.live & puzzle.reverse.live).bit_count(), goals.bit_count())
    if can_swarm and layouts <= _FEW_LAYOUTS:
        return Kind.SMALL
    huddled = (goals & maze.beside(goals) & ~puzzle.boxes).bit_count()
    if huddled >= max(10, 0.6 * goals.bit_count()):
        return Kind.GOAL_ROOMS
    return Kind.MIDDLING if can_swarm and layouts <= _MANY_LAYOUTS else Kind.LARGE


def teams(puzzle: Puzzle, count: int) -> list[list[str]]:
    """The strategies in at most that many groups, with shares as even as may be."""
    shares = shares_of(puzzle, STRATEGIES)
    groups: list[list[str]] = [[] for _ in range(min(count, len(shares)))]
    for name in sorted(shares, key=shares.__getitem__, reverse=True):
        min(groups, key=lambda group: sum(map(shares.__getitem__, group))).append(name)
    return groups
