"""Knots: a few boxes that hinder each other for good, though they may fence nothing off yet."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.corrals import frozen_boxes, single_pushes
from arcade.sokoban.solver.moves import FreeFloor
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle

_PATIENCE = 100  # the positions that one search may look at
_GROUP_SIZES = (3, 5, 8)


class _Group(NamedTuple):
    boxes: Mask
    reach: Mask
    frozen: Mask  # those of the boxes that stand on goals for good, and so count as walls


class Knots:
    """Too slow to run on every position, so it is given those where a search seems stuck.

    It searches a group of boxes alone, taking each off the board once it could reach a goal.
    """

    def __init__(self, puzzle: Puzzle, pruner: Pruner) -> None:
        self._puzzle = puzzle
        self._maze = puzzle.maze
        self._pruner = pruner
        self._lost: dict[_Group, bool | None] = {}  # None where the search gave up
        self._cores: dict[_Group, _Group] = {}

    def examine(self, boxes: Mask, reach: Mask) -> Iterator[None]:
        """Teach the pruner a knot of this position, if one is found. Pauses often."""
        frozen = frozen_boxes(self._maze, boxes, self._puzzle.live)
        core, reach, _ = self._core(boxes, reach, frozen)
        for group in self._groups(core ^ frozen):
            yield
            if self._is_lost(group, reach, frozen):
                # The fewer the boxes, the more positions the lesson covers.
                if self._is_lost(group, reach, 0):
                    frozen = 0
                for box in squares_of(group):
                    if self._is_lost(group ^ 1 << box, reach, frozen):
                        group ^= 1 << box
                self._pruner.learn(group | frozen, reach)
                return

    def _groups(self, boxes: Mask) -> list[Mask]:
        """Each box with its nearest neighbours, the small groups first."""
        maze, orders = self._maze, []
        for box in squares_of(boxes):
            near, order = 1 << box, [1 << box]
            while len(order) < _GROUP_SIZES[-1] and (
                ring := maze.beside(near) & maze.floor & ~near
            ):
                maze.budget.spend()
                near |= ring
                order += [1 << other for other in squares_of(ring & boxes)]
            orders.append(order)
        return list(dict.fromkeys(sum(order[:size]) for size in _GROUP_SIZES for order in orders))

    def _core(self, boxes: Mask, reach: Mask, frozen: Mask) -> _Group:
        """What is left when every box that can reach a goal has gone, one after another."""
        maze, puzzle = self._maze, self._puzzle
        state, passed = _Group(boxes, reach, frozen), []
        while state not in self._cores:
            maze.budget.hold(4 * maze.mask_bytes)
            passed.append(state)
            easy = boxes & puzzle.goals & ~frozen
            if not easy:
                every = FreeFloor(maze, boxes).options(boxes, reach, puzzle.live, puzzle.motion)
                easy = sum(1 << options.box for options in every if options.targets & puzzle.goals)
            if easy:
                boxes ^= easy
                reach = maze.flood(reach, maze.floor ^ boxes)
                state = _Group(boxes, reach, frozen)
            else:
                self._cores[state] = state
        self._cores.update(dict.fromkeys(passed, self._cores[state]))
        return self._cores[state]

    def _is_lost(self, group: Mask, reach: Mask, frozen: Mask) -> bool:
        boxes = group | frozen
        start = self._core(boxes, self._maze.flood(reach, self._maze.floor ^ boxes), frozen)
        if start not in self._lost:
            self._lost[start] = self._search(start)
        return bool(self._lost[start])

    def _search(self, start: _Group) -> bool | None:
        maze, pruner, off_goal = self._maze, self._pruner, ~self._puzzle.goals
        if not start.boxes & off_goal:
            return False
        live = pruner.matching(start.frozen, start.reach).live
        queue, seen = [(0, 0, start)], {start}
        while queue:
            if len(seen) > _PATIENCE:
                return None
            boxes, reach, frozen = heappop(queue)[2]
            for origin, target in single_pushes(maze, boxes, reach, live):
                after = boxes ^ origin ^ target
                if frozen_boxes(maze, after, live) & off_goal:
                    continue
                walk = maze.flood(origin, maze.floor ^ after)
                if _Group(after, walk, frozen) in seen or pruner.fits_pattern(after, walk):
                    continue
                if pruner.corrals.closed_fence(after, walk, maze.around(target)):
                    continue
                state = self._core(after, walk, frozen)
                if not state.boxes & off_goal or self._lost.get(state) is False:
                    return False
                if state not in seen and not self._lost.get(state):
                    seen.add(state)
                    heappush(queue, (state.boxes.bit_count(), len(seen), state))
        self._lost.update(dict.fromkeys(seen, True))
        return True
