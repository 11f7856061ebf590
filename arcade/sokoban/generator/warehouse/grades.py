"""Defines easy, medium and hard for a warehouse, and generates a level of each."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from arcade.sokoban.generator.titles import random_title
from arcade.sokoban.generator.warehouse.building import Blueprint, build
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.measures import demands_of
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.kinds import Difficulty
from arcade.sokoban.rules.level import Level

_ATTEMPTS = 3


class WarehouseGrade(NamedTuple):
    forced: int  # the least parking that it aims to force
    blueprints: tuple[Blueprint, ...]


WAREHOUSE_GRADES = {
    Difficulty.EASY: WarehouseGrade(
        forced=2,
        blueprints=(
            Blueprint(boxes=6, height=8, width=13, steps=20_000),
            Blueprint(boxes=7, height=8, width=15, steps=20_000),
        ),
    ),
    Difficulty.MEDIUM: WarehouseGrade(
        forced=6,
        blueprints=(
            Blueprint(boxes=10, height=10, width=15, steps=70_000),
            Blueprint(boxes=11, height=11, width=15, steps=70_000),
            Blueprint(boxes=12, height=11, width=16, steps=70_000),
        ),
    ),
    Difficulty.HARD: WarehouseGrade(
        forced=10,
        blueprints=(
            Blueprint(boxes=14, height=13, width=17, steps=120_000),
            Blueprint(boxes=16, height=14, width=17, steps=120_000),
        ),
    ),
}


def generate_warehouse(difficulty: Difficulty, seed: int) -> Level:
    """Returns the first level that forces enough parking, or else the best of a few."""
    random = Random(f"warehouse {difficulty} {seed:x}")
    grade = WAREHOUSE_GRADES[difficulty]
    misses = []
    for forced, level in islice(_measured_levels(grade, random), _ATTEMPTS):
        if forced >= grade.forced:
            return level
        misses.append((forced, level))
    return max(misses, key=lambda miss: miss[0])[1]


def _measured_levels(grade: WarehouseGrade, random: Random) -> Iterator[tuple[int, Level]]:
    while True:
        level = build(random.choice(grade.blueprints), random)
        if level and greedy_win(board := Board(level.rows)) is None:
            forced = demands_of(board, level.move_blocks[0].moves).forced
            yield forced, level._replace(title=random_title(random))
