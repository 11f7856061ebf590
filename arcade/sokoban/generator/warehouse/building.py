"""Builds one warehouse, from the floor plan to the solution."""

from random import Random
from typing import NamedTuple

from arcade.sokoban.generator.warehouse.finishing import finish
from arcade.sokoban.generator.warehouse.floor_plan import draw_plan
from arcade.sokoban.generator.warehouse.goal_area import lay_goals
from arcade.sokoban.generator.warehouse.stocking import stock_up
from arcade.sokoban.rules.level import Level, MoveBlock

_GOAL_LAYOUTS = 600


class Blueprint(NamedTuple):
    boxes: int
    height: int  # the most, of the floor without the outer walls
    width: int
    steps: int  # positions to search for each batch of about four boxes


def build(blueprint: Blueprint, random: Random) -> Level | None:
    """Returns an untitled level with a solution, or None if the boxes did not fit the plan."""
    boxes, height, width, steps = blueprint
    plan = draw_plan(random, height, width, boxes)
    packing = plan and lay_goals(random, plan, boxes, _GOAL_LAYOUTS)
    stock = packing and stock_up(random, packing, steps)
    if not (plan and stock):
        return None
    rows, moves = finish(random, stock, plan.goal_area)
    return Level(rows, move_blocks=(MoveBlock(moves, "Solution"),))
