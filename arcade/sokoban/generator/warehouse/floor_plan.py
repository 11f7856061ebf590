"""Draws an empty warehouse: a goal area, and bays built on to it one by one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.generator.architect import has_open_space, without_dead_ends
from arcade.sokoban.generator.room import Room, each, pick, rectangle
from arcade.sokoban.generator.warehouse.capacity import capacity
from arcade.sokoban.generator.warehouse.hauls import pull_rings
from arcade.sokoban.generator.warehouse.looks import count_thick_walls, looks_built

# Each height and width is also used the other way round. A bay one square wide is a corridor.
_BAYS = ((1, 4), (1, 6), (2, 3), (2, 4), (2, 5), (3, 3), (3, 3), (3, 4), (3, 5), (4, 4), (4, 5))
_MARGIN = 2  # for the outer wall, and an empty border that keeps the outside in one piece
_LONGEST_PASSAGE = 3
_BAYS_COMPARED = 4
_TRIES = 1000


class FloorPlan(NamedTuple):
    room: Room
    goal_area: Mask


def draw_plan(random: Random, height: int, width: int, boxes: int) -> FloorPlan | None:
    """Returns a plan of at most this size with space for the boxes, or None if none was found."""
    return _Planner(random, height, width, boxes).draw()


class _Planner:
    def __init__(self, random: Random, height: int, width: int, boxes: int) -> None:
        self._random = random
        self._height, self._width = height, width
        self._stride = width + 2 * _MARGIN
        self._boxes = boxes
        self._with_spare = boxes * 3 // 2 + 2  # squares, in the goal area and outside it alike
        self._goal_area = self._place(*self._goal_area_size())

    def draw(self) -> FloorPlan | None:
        room = Room(self._goal_area, 0, self._stride)
        wanted = self._with_spare
        while capacity(room, self._goal_area, 0, wanted) < wanted:
            tries = (self._with_bay(room) for _ in range(_TRIES))
            larger = list(islice(filter(None, tries), _BAYS_COMPARED))
            if not larger:
                return None
            room = max(larger, key=self._merit)
        return FloorPlan(room, self._goal_area)

    def _goal_area_size(self) -> tuple[int, int]:
        least = self._with_spare
        return self._random.choice(
            [
                (height, width)
                for height in range(3, min(self._height, 8))
                for width in range(3, 9)
                if least <= height * width <= least + 6
            ]
        )

    def _place(self, height: int, width: int) -> Mask:
        row = _MARGIN + self._random.randint(0, self._height - height)
        column = _MARGIN + self._random.randint(0, self._width - width)
        return rectangle(height, width, self._stride) << row * self._stride + column

    def _storage(self, room: Room) -> int:
        """Counts the squares outside the goal area from which a box can be pushed into it."""
        return sum(pull_rings(room, self._goal_area)[1:]).bit_count()

    def _merit(self, room: Room) -> int:
        """Rewards space for boxes, and bays that share walls and so make a compact building."""
        walls = room.maze.around(room.floor) ^ room.floor
        return (
            4 * capacity(room, self._goal_area, 0, 2 * self._boxes)
            - walls.bit_count()
            - count_thick_walls(room)
        )

    def _with_bay(self, room: Room) -> Room | None:
        random = self._random
        height, width = random.choice(_BAYS)[:: random.choice((1, -1))]
        bay = self._place(height, width)
        if bay & (room.floor | room.maze.around(self._goal_area)):
            return None
        joined = (room.beside(bay) & room.floor).bit_count()
        passages = list(self._passages(room, bay))
        if joined > 3 or not (joined or passages):
            return None
        floor = room.floor | bay
        # A second way in makes a loop, by which the worker gets behind a box.
        ways_in = random.choice((1, 2, 2, 2))
        for _ in range(ways_in - 1 if joined else ways_in):
            if passages:
                passage = random.choice(passages)
                floor |= passage
                passages = [other for other in passages if not other & room.beside(passage)]
        extended = replace(room, floor=floor)
        if (extended.beside(self._goal_area) & floor & ~self._goal_area).bit_count() > 2:
            return None
        while has_open_space(replace(room, floor=extended.floor & bay)):
            extended = replace(room, floor=extended.floor ^ pick(random, extended.floor & bay))
        extended = without_dead_ends(extended, 0)
        if extended.floor == room.floor or not looks_built(extended, self._goal_area):
            return None
        gain = self._storage(extended) - self._storage(room)
        return extended if 3 * gain >= (extended.floor ^ room.floor).bit_count() else None

    def _passages(self, room: Room, bay: Mask) -> Iterator[Mask]:
        """Yields the straight passages that could join the bay to the rest, with wall each side."""
        floor = room.floor | bay
        for on, back in room.shifts:
            sideways = self._stride if on + back == 1 else 1
            solid = ~(floor | floor << sideways | floor >> sideways)
            for square in each(bay << on >> back & solid):
                passage = 0
                while square & solid and passage.bit_count() < _LONGEST_PASSAGE:
                    passage |= square
                    square = square << on >> back
                if square & room.floor:
                    yield passage
