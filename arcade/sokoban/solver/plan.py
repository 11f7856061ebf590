"""The packing plan: in what order to fill the goals, found by clearing the solved board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.corrals import frozen_boxes
from arcade.sokoban.solver.frontier import Cell, Frontier
from arcade.sokoban.solver.moves import FreeFloor, Options, moves_to
from arcade.sokoban.solver.puzzle import Puzzle, nearest

_PATIENCE = 800  # layouts, after which the most advanced one stands in for a whole plan
_LEAVE_FIRST = -(1 << 20)  # below the score of any parking move


@dataclass(frozen=True)
class Tactic:
    """Choices on which plans differ. None is right for every level."""

    far: bool  # take boxes to the furthest square that will do, or else to the nearest
    keep: bool  # boxes that start on goals must end the clearing there


class _Layout(NamedTuple):
    boxes: Mask
    reach: Mask
    exits: Mask  # the starting squares that no box has left by yet
    later: "_Layout | None"
    waiting: tuple[Mask, ...]  # the boxes that could leave, those that have waited longest first


class _Step(NamedTuple):
    layout: _Layout
    options: Options
    targets: Mask
    leaves: bool


class Planner:
    """Plays the puzzle backwards, with a box leaving the board when it reaches a starting square.

    Where none can, boxes are parked out of each other's way, and that becomes part of the plan.
    """

    def __init__(self, puzzle: Puzzle, tactic: Tactic) -> None:
        self._back = puzzle.reverse
        self._maze = puzzle.maze
        self._exits = puzzle.boxes & ~puzzle.goals
        self._kept = puzzle.boxes & puzzle.goals
        if self._exits and not tactic.keep:
            self._kept &= frozen_boxes(puzzle.maze, puzzle.boxes, puzzle.live)
        self._target_order = puzzle.goal_rings[:: -1 if tactic.far else 1]
        self._exit_rings = self._back.rings(self._exits)
        self._frontier: Frontier[_Step] = Frontier()
        self._seen: set[tuple[Mask, Mask, Mask]] = set()
        self._best = _Layout(puzzle.goals, 0, self._exits, None, ())
        self._best_rank = self._unfinished(puzzle.goals), puzzle.maze.size

    def layouts(self) -> list[Mask]:
        """The boxes in place at each stage of the best plan so far, ending with the goals."""
        layouts = []
        layout: _Layout | None = self._best
        while layout:
            layouts.append(layout.boxes)
            layout = layout.later
        return layouts

    def run(self) -> Iterator[None]:
        """Search for a plan, pausing often."""
        start = self._best
        for reach in self._back.starts:
            self._expand(start._replace(reach=reach), 0)
        for cell in self._frontier.rotation():
            if self._best.boxes == self._kept or len(self._seen) > _PATIENCE:
                return
            while (taken := self._frontier.take(cell)) and not self._try(cell, *taken):
                pass
            yield

    def _try(self, cell: Cell, weight: float, score: int, step: _Step) -> bool:
        """Take a step to the best of its targets. True if that led somewhere new."""
        maze = self._maze
        layout, options, targets, leaves = step
        target = nearest(targets, self._target_order)
        if targets != target:
            rest = step._replace(targets=targets ^ target)
            self._frontier.add(cell, weight + 1 + leaves, score, rest)
        boxes, exits = layout.boxes ^ 1 << options.box, layout.exits
        if leaves:
            # Boxes that start on goals and are not kept there need exits too.
            exits = exits ^ target or self._exits
        else:
            boxes |= target
        fresh = False
        for move in moves_to(maze, options, target, self._back.motion):
            reach = maze.flood(1 << move.worker, maze.floor ^ boxes)
            if (boxes, reach, exits) not in self._seen:
                self._expand(_Layout(boxes, reach, exits, layout, layout.waiting), weight)
                fresh = True
        return fresh

    def _unfinished(self, boxes: Mask) -> int:
        return (boxes & ~self._kept).bit_count()

    def _expand(self, layout: _Layout, weight: float) -> None:
        boxes, reach, exits = layout.boxes, layout.reach, layout.exits
        self._seen.add((boxes, reach, exits))
        free_floor = FreeFloor(self._maze, boxes)
        if (rank := (self._unfinished(boxes), free_floor.regions)) < self._best_rank:
            self._best, self._best_rank = layout, rank
        every = list(free_floor.options(boxes, reach, self._back.live, self._back.motion))
        if boxes.bit_count() == self._kept.bit_count():
            exits = 0
        leaving = [options for options in every if options.targets & exits]
        ready = sum(1 << options.box for options in leaving)
        waiting = (*(group & ready for group in layout.waiting), ready & ~sum(layout.waiting))
        layout = layout._replace(waiting=tuple(filter(None, waiting)))
        cell = Cell(boxes.bit_count(), self._clutter(boxes) + free_floor.regions)

        leaving.sort(key=lambda options: self._leaving_order(layout, options))
        for place, options in enumerate(leaving):
            step = _Step(layout, options, options.targets & exits, leaves=True)
            self._frontier.add(cell, weight + bool(place), _LEAVE_FIRST + place, step)
        for options in every:
            for targets, regions, clutter in self._parking(options):
                change = regions - free_floor.regions, clutter
                cost = 3 if leaving else 1 if change < (0, 0) else 2
                step = _Step(layout, options, targets, leaves=False)
                self._frontier.add(cell, weight + cost, 4 * regions + clutter, step)

    def _clutter(self, boxes: Mask) -> int:
        """The goals that are yet to be cleared, or to be filled again."""
        return (boxes & self._back.boxes ^ self._kept).bit_count()

    def _parking(self, options: Options) -> Iterator[tuple[Mask, int, int]]:
        """Groups of targets, each with the regions that it leaves and its change in clutter."""
        goals, kept, box = self._back.boxes, self._kept, 1 << options.box
        before = -1 if box & kept else bool(box & goals)
        for after, squares in ((0, ~goals), (1, goals ^ kept), (-1, kept)):
            for split, part in enumerate((~options.splits, options.splits)):
                if targets := options.targets & squares & part:
                    yield targets, options.regions + split, after - before

    def _leaving_order(self, layout: _Layout, options: Options) -> tuple[int, ...]:
        """The first to leave is packed last, so it should be one that hinders the worker."""
        box = 1 << options.box
        turn = next(place for place, group in enumerate(layout.waiting) if group & box)
        depth = next((pulls for pulls, ring in enumerate(self._exit_rings) if ring & box), 0)
        return bool(box & self._kept), options.regions, -options.loops, turn, depth
