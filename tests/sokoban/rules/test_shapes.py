import pytest

from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import tidy_rows
from arcade.sokoban.rules.shapes import carry_over, shape_of
from tests.support.levels import ROOM, ROOM_SOLUTION


def rows(text):
    return tidy_rows(text.splitlines())


def orientations(board):
    for _ in range(4):
        board = tuple(map("".join, zip(*reversed(board), strict=True)))
        yield board
        yield tuple(row[::-1] for row in board)


@pytest.mark.parametrize("source", range(8))
def test_a_solution_is_carried_between_any_two_orientations(source):
    boards = list(orientations(rows(ROOM)))
    start, first = shape_of(rows(ROOM)), shape_of(boards[source])
    moves = carry_over(ROOM_SOLUTION, start.orientation, first.orientation)
    for board in boards:
        assert shape_of(board).key == start.key
        turned = carry_over(moves, first.orientation, shape_of(board).orientation)
        assert Board(board).solution(turned) == turned


@pytest.mark.parametrize(
    "board",
    [" ####\n#@$ .#\n ####", "########\n##@$ .##\n########\n#  * #", "#@$ .#", "@$ ."],
)
def test_what_cannot_be_reached_makes_no_difference(board):
    plain = shape_of(rows("######\n#@$ .#\n######"))
    assert shape_of(rows(board)).key == plain.key


@pytest.mark.parametrize("board", ["#@$ . #", "#$@ .#", "#@$ .#$#.#", "#@$ .#\n## ###"])
def test_anything_else_does(board):
    assert shape_of(rows(board)).key != shape_of(rows("#@$ .#")).key
