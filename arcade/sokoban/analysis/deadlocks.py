"""Proofs that a position can no longer be won. A lost position may be missed; none is made up."""

from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Budget, Mask, OverBudgetError, lowest, mask_of, squares_of
from arcade.sokoban.analysis.corrals import Corrals, frozen_boxes
from arcade.sokoban.analysis.maze import Maze, Motion
from arcade.sokoban.rules.board import Board, Position, Square

# Work is bounded by steps rather than by time, so that a position always gets the same answer.
# These are for a small board; a step on a large one costs more, so it gets fewer.
_STEPS_TO_SET_UP = 60_000
_STEPS_TO_CHECK = 6_000
_SQUARES_OF_A_SMALL_BOARD = 700
_CORRAL_PATIENCE = 150


class Cause(Enum):
    DEAD_SQUARE = auto()
    FROZEN = auto()
    UNMATCHED = auto()
    CORRAL = auto()


class Deadlock(NamedTuple):
    cause: Cause
    boxes: frozenset[Square]  # the boxes at fault


class Detector:
    """Checks positions of one board, quickly enough to do so after every push."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._maze = maze = Maze(mask_of(board.inside), board.stride, Budget())
        self._goals = mask_of(board.goals) & maze.floor
        self._step_cost = 1 + maze.size // _SQUARES_OF_A_SMALL_BOARD
        maze.budget.allow_steps(_STEPS_TO_SET_UP // self._step_cost)
        self._live = self._live_squares()

    def _live_squares(self) -> Mask:
        maze = self._maze
        try:
            return maze.spread(self._goals, maze.turns_among(0, Motion.PULL))
        except OverBudgetError:
            return mask_of(self._board.pushes_to_goals())

    @cached_property
    def dead_squares(self) -> frozenset[Square]:
        """The inside squares from which no box can reach a goal."""
        return frozenset(squares_of(self._maze.floor & ~self._live))

    def check(self, position: Position) -> Deadlock | None:
        boxes = mask_of(position.boxes)
        if stranded := (position.boxes - self._board.goals) - self._board.inside:
            return Deadlock(Cause.DEAD_SQUARE, stranded)
        boxes &= self._maze.floor
        if dead := boxes & ~self._live:
            return _deadlock(Cause.DEAD_SQUARE, dead)
        self._maze.budget.allow_steps(_STEPS_TO_CHECK // self._step_cost)
        with suppress(OverBudgetError):
            return self._look_closer(boxes, 1 << position.worker)
        return None

    def _look_closer(self, boxes: Mask, worker: Mask) -> Deadlock | None:
        maze, goals = self._maze, self._goals
        frozen = frozen_boxes(maze, boxes, self._live)
        if frozen & ~goals:
            return _deadlock(Cause.FROZEN, maze.flood(frozen & ~goals, frozen))
        with suppress(OverBudgetError):
            if unmatched := Matching(maze, goals, frozen, worker).unmatched(boxes):
                return _deadlock(Cause.UNMATCHED, unmatched)
        # Steps of their own, so that corrals are still found where the goals are too many to match.
        maze.budget.allow_steps(_STEPS_TO_CHECK // self._step_cost)
        reach = maze.flood(worker, maze.floor ^ boxes)
        corrals = Corrals(maze, goals, self._live, _CORRAL_PATIENCE)
        if fence := corrals.closed_fence(boxes, reach, maze.floor):
            with suppress(OverBudgetError):
                fence = corrals.essential(fence, reach)
            return _deadlock(Cause.CORRAL, fence)
        return None


def _deadlock(cause: Cause, boxes: Mask) -> Deadlock:
    return Deadlock(cause, frozenset(squares_of(boxes)))


class Matching:
    """Which goals a box can still reach once the frozen boxes count as walls."""

    def __init__(self, maze: Maze, goals: Mask, frozen: Mask, worker: Mask) -> None:
        self._budget = maze.budget
        self._frozen = frozen
        self.floor = maze.flood(worker, maze.floor ^ frozen)
        turns = maze.turns(self.floor, maze.clumps(maze.islands, frozen), Motion.PULL)
        sources = (maze.spread(1 << goal, turns) for goal in squares_of(goals & ~frozen))
        # For each open goal, the squares that it can be filled from; the choosiest goal first.
        self._sources = sorted(sources, key=int.bit_count)
        self.live = 0
        for squares in self._sources:
            self.live |= squares

    def unmatched(self, boxes: Mask) -> Mask:
        """Boxes that are too many for the goals they can reach, or 0 if each can have its own."""
        spare = boxes & ~self._frozen
        served: dict[Mask, Mask] = {}  # a box -> the sources of the goal that it is given to
        for sources in self._sources:
            if box := lowest(sources & spare):
                served[box] = sources
                spare ^= box
            else:
                spare ^= self._reassign(sources, spare, served)
        if not spare:
            return 0
        # Any box that holds a goal which a spare box could use is as much to blame.
        while rivals := sum(box for box in served if served[box] & spare and not box & spare):
            spare |= rivals
        return spare

    def _reassign(self, sources: Mask, spare: Mask, served: dict[Mask, Mask]) -> Mask:
        """Pass boxes from goal to goal so as to fill one more. Returns the spare box used, or 0."""
        untried = sum(served)
        queue: list[tuple[Mask, tuple[Mask, ...]]] = [(sources, ())]
        for wanted, chain in queue:
            self._budget.spend()
            if box := lowest(wanted & spare):
                for link in chain:
                    served[link], sources = sources, served[link]
                served[box] = sources
                return box
            for square in squares_of(wanted & untried):
                queue.append((served[1 << square], (*chain, 1 << square)))
            untried &= ~wanted
        return 0
