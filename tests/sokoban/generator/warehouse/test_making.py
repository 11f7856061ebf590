from functools import cache
from random import Random

import pytest

from arcade.sokoban.analysis.bits import mask_of
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.generator import Difficulty, LevelStyle, generate
from arcade.sokoban.generator.room import Room
from arcade.sokoban.generator.warehouse.building import Blueprint, build
from arcade.sokoban.generator.warehouse.capacity import capacity
from arcade.sokoban.generator.warehouse.clearing import clear
from arcade.sokoban.generator.warehouse.floor_plan import FloorPlan, draw_plan
from arcade.sokoban.generator.warehouse.grades import WAREHOUSE_GRADES, WarehouseGrade
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.hauls import pushes_along
from arcade.sokoban.generator.warehouse.looks import has_slab, looks_built
from arcade.sokoban.generator.warehouse.measures import demands_of
from arcade.sokoban.generator.warehouse.tangle import Tangler
from arcade.sokoban.rules.board import Board
from tests.sokoban.generator.helpers import board_of

QUICK = Blueprint(boxes=6, height=8, width=13, steps=2_000)


@cache
def easy_level():
    return generate(Difficulty.EASY, 0, LevelStyle.WAREHOUSE)


def plan_of(text):
    """The goal area is the goals and the squares that are marked with boxes."""
    board = board_of("|" + "|".join(f" {row} " for row in text.split("|")))
    return FloorPlan(Room.of(board), mask_of(board.goals | board.start.boxes))


def test_a_warehouse_comes_with_a_title_and_a_solution():
    level = easy_level()
    (block,) = level.move_blocks
    assert level.title
    assert level.fault is None
    assert Board(level.rows).solution(block.moves) == block.moves


def test_a_warehouse_forces_as_much_parking_as_was_asked():
    board, moves = Board(easy_level().rows), easy_level().move_blocks[0].moves
    assert demands_of(board, moves).forced >= WAREHOUSE_GRADES[Difficulty.EASY].forced
    assert greedy_win(board) is None


def test_a_seed_gives_the_same_warehouse_everywhere():
    # Tuning the generator changes this. A new platform or Python version must not.
    assert easy_level().key == "7d4a943a5f99d907"


def test_when_no_attempt_forces_enough_parking_the_best_is_given(mocker):
    def forced_aiming_at(target):
        mocker.patch.dict(WAREHOUSE_GRADES, {Difficulty.EASY: WarehouseGrade(target, (QUICK,))})
        level = generate(Difficulty.EASY, 1, LevelStyle.WAREHOUSE)
        return demands_of(Board(level.rows), level.move_blocks[0].moves).forced

    assert forced_aiming_at(0) < forced_aiming_at(1000)


def test_boxes_that_do_not_fit_give_no_level():
    assert build(QUICK._replace(boxes=12, height=6, width=8), Random(0)) is None


def test_a_floor_plan_looks_built_and_has_space_to_spare():
    plans = [plan for seed in range(3) if (plan := draw_plan(Random(seed), 10, 15, 8))]
    assert plans
    for room, goal_area in plans:
        assert looks_built(room, goal_area)
        assert capacity(room, goal_area, 0, 12) == 12


@pytest.mark.parametrize(
    ("text", "built"),
    [
        ("#####|#@  #|# # #|#   #|#####", True),
        ("######|#@   #|# # ##|#   #|#####", False),  # a dead end
        ("######|#@   #|#    #|#    #|######", False),  # a hall
        ("######|#@  ##|# #  #|#  # #|##   #|######", False),  # walls that meet at a corner
    ],
)
def test_what_looks_built(text, built):
    assert looks_built(plan_of(text).room, 0) == built


@pytest.mark.parametrize(("side", "slab"), [(2, False), (3, True)])
def test_a_block_three_thick_is_a_slab(side, slab):
    edge, lane = "#" * (side + 4), "#@" + " " * (side + 1) + "#"
    rows = [edge, lane, *[f"# {'#' * side} #"] * side, lane, edge]
    assert has_slab(plan_of("|".join(rows)).room) == slab


def test_a_corridor_holds_one_box_however_long_it_is():
    room, goal_area = plan_of("##########|#.      @#|##########")
    assert capacity(room, goal_area, 0, 5) == 0  # the worker would be shut in behind it
    room, goal_area = plan_of("##########|#.      @#|## ##### #|##       #|##########")
    assert capacity(room, goal_area, 0, 5) == 1


def test_a_row_of_goals_is_cleared_from_the_door_inwards():
    departures = clear(plan_of("###########|#...     @#|######    #|###########"))
    boxes = [departure.box for departure in departures]
    assert len(boxes) == 3
    assert boxes == sorted(boxes, reverse=True)
    assert not any(departure.surprising or departure.shoves for departure in departures)


def test_a_goal_that_no_box_can_be_pushed_to_cannot_be_cleared():
    assert clear(plan_of("#########|#.#######|#      @#|#########")) is None


def test_every_tangle_is_undone_by_its_trail_and_only_deep_ones_need_parking():
    plan = plan_of("##########|####   ###|#..      #|#### # @ #|####     #|##########")
    room, goal_area = plan
    start = room.goals, room.floor ^ room.goals, None
    layers = Tangler(room, start, clear(plan), room.floor ^ goal_area).tangles(10_000)
    assert len(layers) > 1
    for depth, layer in enumerate(layers):
        for trail in layer:
            boxes, area, _ = trail
            worker = area.bit_length() - 1
            board = Board(room.rows(boxes, 1 << worker))
            assert board.solution(spell(room.maze, boxes, worker, pushes_along(room, trail)))
            assert (greedy_win(board) is None) == (depth > 0)
