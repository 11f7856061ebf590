"""Makes a solution shorter by merging and reordering its moves, for as long as that helps."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from arcade.sokoban.bits import Mask
from arcade.sokoban.board import Square
from arcade.sokoban.maze import Maze
from arcade.sokoban.pushes import Push, count_steps, route
from arcade.sokoban.solver.moves import Move

_FURTHEST_SHIFT = 12  # the moves that one move may be taken past

_Rewrite = tuple[int, int, list[Move]]  # the start and stop of some legs, and what to do instead


class _Leg(NamedTuple):
    """Pushes of one box, and the position that they start from."""

    boxes: Mask
    worker: Square
    pushes: list[Push]
    steps: int

    @property
    def move(self) -> Move:
        return Move(self.pushes[0].box, self.pushes[-1].target, self.pushes[-1].box)


class Shortener:
    """Holds a valid solution at every moment, so that it can be stopped at any."""

    def __init__(self, maze: Maze, boxes: Mask, worker: Square, pushes: list[Push]) -> None:
        self._maze = maze
        self._routed: dict[tuple[Mask, Square, Move], _Leg | None] = {}
        runs: list[list[Push]] = []
        for push in pushes:
            if runs and runs[-1][-1].target == push.box:
                runs[-1].append(push)
            else:
                runs.append([push])
        self._legs: list[_Leg] = []
        for run in runs:
            self._legs.append(self._leg(boxes, worker, run))
            box, target, worker = self._legs[-1].move
            boxes ^= 1 << box ^ 1 << target

    @property
    def pushes(self) -> list[Push]:
        return [push for leg in self._legs for push in leg.pushes]

    def run(self) -> None:
        improved = True
        while improved:
            # Merging gains the most, so it gets the time first.
            improved = self._sweep(self._merges) or self._sweep(self._shifts)

    def _sweep(self, rewrites: Callable[[int], Iterator[_Rewrite]]) -> bool:
        improved, place = False, 0
        while place < len(self._legs):
            if any(self._adopt(*rewrite) for rewrite in rewrites(place)):
                improved = True
            else:
                place += 1
        return improved

    def _merges(self, first: int) -> Iterator[_Rewrite]:
        """A move by a better route, or made one with a later move that takes up where it ends."""
        moves = [leg.move for leg in self._legs[first:]]
        move = moves[0]
        yield first, first + 1, [move]
        if move.target == move.box:
            yield first, first + 1, []
        for gap, later in enumerate(moves[1:], 1):
            if later.box == move.target:
                merged = [] if later.target == move.box else [later._replace(box=move.box)]
            elif later.target == move.box:
                merged = [move._replace(box=later.box)]
            else:
                continue
            yield first, first + gap + 1, moves[1:gap] + merged
            yield first, first + gap + 1, merged + moves[1:gap]
            if later.box == move.target:
                return

    def _shifts(self, first: int) -> Iterator[_Rewrite]:
        """A move put off until later, or a later one brought forward."""
        moves = [leg.move for leg in self._legs[first : first + _FURTHEST_SHIFT]]
        for count in range(2, len(moves) + 1):
            yield first, first + count, [moves[count - 1], *moves[: count - 1]]
            yield first, first + count, [*moves[1:count], moves[0]]

    def _adopt(self, start: int, stop: int, moves: list[Move]) -> bool:
        """Replace some legs by moves with the same net effect, if they are legal and shorter."""
        old = self._legs[start : stop + 1]
        allowance = sum(leg.steps for leg in old)
        boxes, worker = old[0].boxes, old[0].worker
        new = []
        # The leg after them is redone too, as its walk now starts elsewhere.
        for move in moves + [leg.move for leg in self._legs[stop : stop + 1]]:
            leg = self._route(boxes, worker, move)
            if leg is None or leg.steps >= allowance:
                return False
            new.append(leg)
            allowance -= leg.steps
            boxes, worker = boxes ^ 1 << move.box ^ 1 << move.target, leg.pushes[-1].box
        if stop + 1 < len(self._legs) and worker != self._legs[stop + 1].worker:
            return False
        if not new and len(old) == len(self._legs):
            return False  # a level that starts solved still needs a push
        self._legs[start : stop + 1] = new
        return True

    def _route(self, boxes: Mask, worker: Square, move: Move) -> _Leg | None:
        self._maze.budget.spend()
        key = boxes, worker, move
        if key not in self._routed:
            if len(self._routed) > self._maze.cache_limit:
                self._routed.clear()
            pushes = route(self._maze, boxes, worker, move)
            self._routed[key] = self._leg(boxes, worker, pushes) if pushes else None
        return self._routed[key]

    def _leg(self, boxes: Mask, worker: Square, pushes: list[Push]) -> _Leg:
        return _Leg(boxes, worker, pushes, count_steps(self._maze, boxes, worker, pushes))
