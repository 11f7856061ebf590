from random import Random

import pytest

from arcade.sokoban.analysis.bits import mask_of
from arcade.sokoban.generator.architect import Architect, Symmetry, dead_ends, has_open_space
from arcade.sokoban.generator.backwards import shortest_solution
from arcade.sokoban.generator.breeding import Recipe, breed
from arcade.sokoban.generator.room import Room
from arcade.sokoban.rules.board import Board
from tests.sokoban.generator.helpers import board_of

SMALL = Recipe(boxes=2, height=5, width=6, most_floor=24, steps=10_000, enough=10)


def open_room(height, width):
    return Room.of(Board(["@" + " " * (width - 1)] + [" " * width] * (height - 1)))


@pytest.mark.parametrize(
    ("height", "width", "plain"), [(3, 3, False), (2, 9, False), (3, 4, True), (4, 3, True)]
)
def test_a_plain_is_three_squares_by_four(height, width, plain):
    assert has_open_space(open_room(height, width)) == plain


def test_a_dead_end_has_one_way_in():
    board = board_of("#####|#@  #|#  ##|####")
    assert dead_ends(Room.of(board)) == mask_of([board.square(1, 3)])


def test_walls_are_drawn_only_around_the_floor():
    board = board_of("########|#+$ ####|##* ####|########|########")
    rows = Room.of(board).rows(mask_of(board.start.boxes), 1 << board.start.worker)
    assert rows == ("#####", "#+$ #", "##* #", " ####")


@pytest.mark.parametrize(
    ("symmetry", "row_order"), [(Symmetry.MIRROR, 1), (Symmetry.HALF_TURN, -1)]
)
def test_a_symmetrical_room_stays_so_as_it_is_varied(symmetry, row_order):
    architect = Architect(Random(1), 6, 7, 32, symmetry, goals_together=False)
    room, kept = architect.sketch(), 0
    for _ in range(400):
        varied = architect.vary(room if kept else architect.sketch())
        if architect.acceptable(varied):
            room, kept = varied, kept + 1
            floor = [
                [room.floor >> 9 * row + column & 1 for column in range(9)] for row in range(8)
            ]
            assert floor == [row[::-1] for row in floor[::row_order]]
    assert kept > 20


def test_breeding_gives_up_when_the_steps_run_out():
    assert breed(SMALL._replace(steps=0), Random(0)) is None


def test_a_recipe_may_allow_more_floor_than_fits():
    rows = breed(SMALL._replace(height=4, width=5, most_floor=99), Random(0))
    assert shortest_solution(Board(rows))
