"""Merges and reorders whole hauls of one box for as long as that helps, as a quick first pass."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Maze
from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.analysis.pushes import Push, count_steps, route
from arcade.sokoban.rules.board import Square

_FURTHEST_SHIFT = 12  # the hauls that one haul may be taken past

_FURTHEST_MERGE = 200
_LEG_BYTES = 400  # without its mask


class _Haul(NamedTuple):
    box: Square
    target: Square
    worker: Square  # where the last push leaves the worker


_Rewrite = tuple[int, int, list[_Haul]]  # the start and stop of some legs, and what to do instead


class _Leg(NamedTuple):
    """Holds a run of pushes of one box, and the position that it starts from."""

    boxes: Mask
    worker: Square
    pushes: list[Push]
    cost: int

    @property
    def haul(self) -> _Haul:
        return _Haul(self.pushes[0].box, self.pushes[-1].target, self.pushes[-1].box)


class Reorderer:
    """Holds a valid solution at every moment, so that it can be stopped at any."""

    def __init__(
        self, maze: Maze, boxes: Mask, worker: Square, pushes: list[Push], measure: Measure
    ) -> None:
        self._maze = maze
        self._measure = measure
        self._routed: dict[tuple[Mask, Square, _Haul], _Leg | None] = {}
        runs: list[list[Push]] = []
        for push in pushes:
            if runs and runs[-1][-1].target == push.box:
                runs[-1].append(push)
            else:
                runs.append([push])
        self._legs: list[_Leg] = []
        for run in runs:
            maze.budget.spend()
            maze.budget.hold(_LEG_BYTES + maze.mask_bytes)
            self._legs.append(self._leg(boxes, worker, run))
            box, target, worker = self._legs[-1].haul
            boxes ^= 1 << box ^ 1 << target

    @property
    def pushes(self) -> list[Push]:
        return [push for leg in self._legs for push in leg.pushes]

    def run(self) -> Iterator[None]:
        """Improves the solution, and yields after each gain."""
        improved = True
        while improved:
            # Merging gains the most, so it gets the time first.
            improved = yield from self._try_each_leg(self._merges)
            improved = improved or (yield from self._try_each_leg(self._shifts))

    def _try_each_leg(
        self, rewrites: Callable[[int], Iterator[_Rewrite]]
    ) -> Generator[None, None, bool]:
        improved, place = False, 0
        while place < len(self._legs):
            if any(self._adopt(*rewrite) for rewrite in rewrites(place)):
                improved = True
                yield
            else:
                place += 1
        return improved

    def _merges(self, first: int) -> Iterator[_Rewrite]:
        """Proposes a better route for a haul, or joining it to a later one that it meets."""
        hauls = [leg.haul for leg in self._legs[first : first + _FURTHEST_MERGE]]
        haul = hauls[0]
        yield first, first + 1, [haul]
        if haul.target == haul.box:
            yield first, first + 1, []
        for gap, later in enumerate(hauls[1:], 1):
            if later.box == haul.target:
                merged = [] if later.target == haul.box else [later._replace(box=haul.box)]
            elif later.target == haul.box:
                merged = [haul._replace(box=later.box)]
            else:
                continue
            yield first, first + gap + 1, hauls[1:gap] + merged
            yield first, first + gap + 1, merged + hauls[1:gap]
            if later.box == haul.target:
                return

    def _shifts(self, first: int) -> Iterator[_Rewrite]:
        """Proposes putting a haul off until later, or bringing a later one forward."""
        hauls = [leg.haul for leg in self._legs[first : first + _FURTHEST_SHIFT]]
        for count in range(2, len(hauls) + 1):
            yield first, first + count, [hauls[count - 1], *hauls[: count - 1]]
            yield first, first + count, [*hauls[1:count], hauls[0]]

    def _adopt(self, start: int, stop: int, hauls: list[_Haul]) -> bool:
        """Replaces some legs with hauls of the same effect, if they are legal and shorter."""
        old = self._legs[start : stop + 1]
        allowance = sum(leg.cost for leg in old)
        boxes, worker = old[0].boxes, old[0].worker
        new = []
        # The leg after them is redone too, as its walk now starts elsewhere.
        for haul in hauls + [leg.haul for leg in self._legs[stop : stop + 1]]:
            leg = self._route(boxes, worker, haul)
            if leg is None or leg.cost >= allowance:
                return False
            new.append(leg)
            allowance -= leg.cost
            boxes, worker = boxes ^ 1 << haul.box ^ 1 << haul.target, leg.pushes[-1].box
        if stop + 1 < len(self._legs) and worker != self._legs[stop + 1].worker:
            return False
        if not new and len(old) == len(self._legs):
            return False  # a level that starts solved still needs a push
        self._legs[start : stop + 1] = new
        return True

    def _route(self, boxes: Mask, worker: Square, haul: _Haul) -> _Leg | None:
        self._maze.budget.spend()
        key = boxes, worker, haul
        if key not in self._routed:
            if len(self._routed) > self._maze.cache_limit:
                self._routed.clear()
            pushes = route(self._maze, boxes, worker, haul)
            self._routed[key] = self._leg(boxes, worker, pushes) if pushes else None
        return self._routed[key]

    def _leg(self, boxes: Mask, worker: Square, pushes: list[Push]) -> _Leg:
        steps = count_steps(self._maze, boxes, worker, pushes)
        return _Leg(boxes, worker, pushes, self._measure.cost(steps, len(pushes)))
