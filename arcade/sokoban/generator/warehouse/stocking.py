"""Places a warehouse's boxes in batches, farthest first, and adjusts the walls for each batch."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, lowest
from arcade.sokoban.analysis.pushes import ripples
from arcade.sokoban.generator.architect import without_dead_ends
from arcade.sokoban.generator.backwards import Trail, shoves_along
from arcade.sokoban.generator.room import Room, pick
from arcade.sokoban.generator.warehouse.capacity import capacity
from arcade.sokoban.generator.warehouse.goal_area import Packing
from arcade.sokoban.generator.warehouse.hauls import Hauler, by_distance, pull_rings, pushes_along
from arcade.sokoban.generator.warehouse.looks import count_corners, count_thick_walls, looks_built
from arcade.sokoban.generator.warehouse.tangle import STEPS_TO_HAUL, Tangler, make_way

_LARGEST_ZONE = 16  # squares; each one more adds about half to the cost of a search
_SEARCH_LIMIT = 30_000
_TANGLES_OF_A_DEPTH = 3
_TANGLES_COMPARED = 16

# Varying and rating a room are each charged as this many positions searched.
_STEPS_TO_VARY = 20
_STEPS_TO_RATE = 100


class Stock(NamedTuple):
    """Holds a warehouse with some boxes out of the goal area, and the way to put them back."""

    room: Room
    trail: Trail
    out: int


class _Trial(NamedTuple):
    merit: int
    stock: Stock
    centre: Mask  # of the zone


def stock_up(random: Random, packing: Packing, steps: int) -> Stock | None:
    """Pulls every box out, with about `steps` for each batch. Returns None if they do not fit."""
    room, goal_area = packing.plan
    area = room.reach(lowest(room.floor & ~goal_area), room.goals)
    stock: Stock | None = Stock(room, (room.goals, area, None), 0)
    for size in _batch_sizes(len(packing.departures)):
        stock = stock and _Stocker(random, packing, stock, size).run(steps)
    return stock


def _batch_sizes(boxes: int) -> list[int]:
    """Makes batches of about four.

    The largest is last, as it need not leave the worker a way out.
    """
    batches = (boxes + 2) // 4
    return [(boxes + place) // batches for place in range(batches)]


class _Stocker:
    def __init__(self, random: Random, packing: Packing, before: Stock, size: int) -> None:
        self._random = random
        self._goal_area = packing.plan.goal_area
        self._before = before
        self._batch = packing.departures[before.out : before.out + size]
        self._later = packing.departures[before.out + size :]
        self._steps = 0
        self._tried: set[tuple[Room, Mask]] = set()
        self._best: _Trial | None = None

    def run(self, steps: int) -> Stock | None:
        """Tries zones here and there, and then varies the walls of the best."""
        room = self._before.room
        space = self._space(room, self._before.trail)
        far_first = list(by_distance(space, pull_rings(room, room.goals)[::-1]))
        centres = far_first[: len(far_first) // 2] if self._later else far_first
        while centres and self._steps < (steps if self._best else steps // 3):
            if self._best and self._steps >= steps // 4:
                self._try(*self._vary(self._best))
            else:
                self._try(room, self._random.choice(centres))
        return self._best.stock if self._best else None

    def _vary(self, trial: _Trial) -> tuple[Room, Mask]:
        """Changes a few walls or moves the zone.

        The walls that earlier batches had are never removed, so that none of those batches gets
        easier.
        """
        room, centre, random = trial.stock.room, trial.centre, self._random
        if not random.randrange(6):
            return room, pick(random, room.maze.around(centre) & room.floor)
        boxes = self._before.trail[0]
        kept = boxes | self._goal_area | centre
        near = room.maze.around(trial.stock.trail[0] & ~kept | centre)
        changeable = (near | room.beside(near)) & self._before.room.floor & ~kept
        floor = room.floor
        for _ in range(random.randint(1, 2)):
            floor ^= pick(random, changeable)
        return without_dead_ends(replace(room, floor=floor), kept), centre

    def _try(self, room: Room, centre: Mask) -> None:
        self._steps += _STEPS_TO_VARY
        boxes, area, following = self._before.trail
        if not (area & room.floor and looks_built(room, self._goal_area)):
            return
        start = boxes, room.reach(lowest(area & room.floor), boxes), following
        outwards = list(ripples(room.maze, centre.bit_length() - 1, room.floor))
        size = min(3 * len(self._batch) + 3, _LARGEST_ZONE)
        zone = sum(islice(by_distance(self._space(room, start), outwards), size))
        if (room, zone) in self._tried:
            return
        self._tried.add((room, zone))
        self._steps += _STEPS_TO_RATE
        if pushes_along(room, start) is not None:
            tangler = Tangler(room, start, self._batch, zone)
            self._keep_best(room, tangler.tangles(_SEARCH_LIMIT), centre)
            self._steps += tangler.steps

    def _keep_best(self, room: Room, layers: list[list[Trail]], centre: Mask) -> None:
        untidiness = count_corners(room.floor, room.stride) // 2 + count_thick_walls(room)
        out = self._before.out + len(self._batch)
        rated = sorted(self._rated(room, layers), key=lambda pair: -pair[0])
        for score, trail in rated[:_TANGLES_COMPARED]:
            trial = _Trial(score - untidiness, Stock(room, trail, out), centre)
            if self._best and trial.merit < self._best.merit:
                return
            if self._leaves_space(trial.stock):
                self._best = trial
                return

    def _rated(self, room: Room, layers: list[list[Trail]]) -> Iterator[tuple[int, Trail]]:
        """Scores a few tangles of each depth, among those that let the worker fetch more boxes."""
        for depth, layer in enumerate(layers):
            usable = (
                each for each in layer if not self._later or make_way(room, each, self._later[0])
            )
            for trail in islice(usable, _TANGLES_OF_A_DEPTH):
                shoves = list(shoves_along(trail))
                changes = sum(first.target != second.source for first, second in pairwise(shoves))
                easy_start_penalty = 6 if shoves[0].target & self._goal_area else 0
                yield 2 * depth + 3 * changes - easy_start_penalty, trail

    def _leaves_space(self, stock: Stock) -> bool:
        """Says whether the later boxes fit with room to spare, since tangles take extra floor."""
        wanted = len(self._later) * 5 // 4 + 1 if self._later else 0
        self._steps += 2 * STEPS_TO_HAUL * wanted
        return capacity(stock.room, self._goal_area, stock.trail[0], wanted) == wanted

    def _space(self, room: Room, trail: Trail) -> Mask:
        """Returns the squares to which the first box of the batch could be pulled."""
        box = self._batch[0].box
        ready = make_way(room, trail, self._batch[0])
        if ready is None:
            return 0
        boxes, area, _ = ready
        return Hauler(room, boxes ^ box).targets(box, boxes, area) & ~self._goal_area
