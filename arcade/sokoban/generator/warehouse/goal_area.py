"""Lays out the goals, and varies them until the order of filling takes thought."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from arcade.sokoban.analysis.bits import mask_of, squares_of
from arcade.sokoban.generator.architect import (
    has_open_space,
    has_scattered_goals,
    without_dead_ends,
)
from arcade.sokoban.generator.room import Room, pick
from arcade.sokoban.generator.warehouse.clearing import Departure, clear
from arcade.sokoban.generator.warehouse.floor_plan import FloorPlan
from arcade.sokoban.generator.warehouse.looks import count_corners, looks_built

# Each ranks a square by its rows and columns from some point, and the lowest become goals.
_PATTERNS: tuple[Callable[[int, int], tuple[int, int]], ...] = (
    lambda rows, columns: (rows, columns),
    lambda rows, columns: (columns, rows),
    lambda rows, columns: (max(rows, columns), rows + columns),
    lambda rows, columns: (rows + columns, rows),
    lambda rows, columns: (min(rows, columns), rows + columns),
)
_SKETCH_SHARE = 6  # one try in so many is a fresh pattern
_MOST_SHOVES_REWARDED = 4


class Packing(NamedTuple):
    """Holds a plan with its goals, and the order in which boxes can be pulled off them."""

    plan: FloorPlan
    departures: list[Departure]

    def merit(self, plainness: int) -> int:
        """Rewards a goal area that has a simple shape, but must be filled in a surprising order."""
        room, goal_area = self.plan
        surprises = sum(departure.surprising for departure in self.departures)
        shoves = sum(len(departure.shoves) for departure in self.departures)
        return (
            3 * min(surprises, len(self.departures) // 2)
            + 3 * min(shoves, _MOST_SHOVES_REWARDED)
            - plainness * count_corners(room.goals, room.stride) // 4
            - count_corners(room.floor, room.stride) // 2
            - (room.floor & goal_area).bit_count()
            - (4 if has_open_space(replace(room, floor=room.floor & ~room.goals)) else 0)
        )


def lay_goals(random: Random, empty: FloorPlan, boxes: int, tries: int) -> Packing | None:
    """Returns the best of `tries` layouts, or None if none of the first ones could be filled."""
    plainness = random.choice((1, 2, 4))  # so that not every goal area is a block
    best: Packing | None = None
    tried: set[Room] = set()
    for count in range(tries):
        if count < tries // _SKETCH_SHARE:
            room = _sketch(random, empty, boxes)
        elif best:
            room = _vary(random, best.plan)
        else:
            break
        room = without_dead_ends(room, room.goals)
        if room in tried or not _acceptable(room, empty):
            continue
        tried.add(room)
        plan = empty._replace(room=room)
        if departures := clear(plan):
            packing = Packing(plan, departures)
            if best is None or packing.merit(plainness) >= best.merit(plainness):
                best = packing
    return best


def _acceptable(room: Room, empty: FloorPlan) -> bool:
    return (
        not (room.floor ^ empty.room.floor) & ~empty.goal_area
        and not has_scattered_goals(room)
        and looks_built(room, empty.goal_area)
    )


def _sketch(random: Random, empty: FloorPlan, boxes: int) -> Room:
    room, goal_area = empty
    floor = room.floor ^ (pick(random, goal_area) if random.randrange(2) else 0)
    row, column = divmod(random.choice(squares_of(goal_area)), room.stride)
    pattern = random.choice(_PATTERNS)

    def rank(square: int) -> tuple[int, int]:
        return pattern(abs(square // room.stride - row), abs(square % room.stride - column))

    goals = sorted(squares_of(goal_area & floor), key=rank)[:boxes]
    return Room(floor, mask_of(goals), room.stride)


def _vary(random: Random, plan: FloorPlan) -> Room:
    room, goal_area = plan
    floor, goals = room.floor, room.goals
    for _ in range(random.randint(1, 2)):
        square = pick(random, goal_area)
        if square & goals:
            spare = pick(random, room.beside(goals) & goal_area & floor & ~goals)
            goals ^= spare and spare | square
        else:
            floor ^= square
    return Room(floor, goals, room.stride)
