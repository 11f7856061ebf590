from random import Random

import pytest

from arcade.sokoban.generator.backwards import (
    fewest_pushes,
    shortest_solution,
    shoves_along,
    survey,
)
from arcade.sokoban.generator.room import Room
from arcade.sokoban.rules.board import Board
from tests.sokoban.generator.helpers import board_of, least

CORRIDOR = board_of("########|#@$   .#|########")


def scattered_board(seed):
    """Two boxes anywhere in a room with no outer wall. Some can be won and some cannot."""
    random = Random(seed)
    middle = random.sample("$$..#    ", 9)
    rim = random.sample("@#" + " " * 14, 16)
    inner = [[rim[10 + row], *middle[3 * row : 3 * row + 3], rim[13 + row]] for row in range(3)]
    return Board(["".join(row) for row in (rim[:5], *inner, rim[5:10])])


@pytest.mark.parametrize("seed", range(25))
def test_pulling_agrees_with_a_plain_forward_search(seed):
    board = scattered_board(seed)
    moves = shortest_solution(board)
    assert (moves and len(moves)) == least(board, cost=lambda move: 1)
    assert moves is None or board.solution(moves) == moves
    assert fewest_pushes(board, limit=10_000) == least(board, cost=str.isupper)


def test_a_box_in_a_corner_has_no_solution():
    board = board_of("#####|#$@.#|#####")
    assert shortest_solution(board) is None
    assert fewest_pushes(board, limit=100) is None


def test_a_corridor_is_one_shove_but_many_pushes():
    room = Room.of(CORRIDOR)
    assert len(survey(room, 100).layers) == 1 + 1
    assert len(survey(room, 100, by_shoves=False).layers) == 1 + 4


def test_a_survey_says_when_it_gave_up():
    room = Room.of(CORRIDOR)
    assert survey(room, 5, by_shoves=False).complete
    assert not survey(room, 4, by_shoves=False).complete
    assert fewest_pushes(CORRIDOR, limit=2) is None


def test_a_trail_leads_to_the_win():
    room = Room.of(board_of("######|#    #|# $$ #|#@ ..#|#    #|######"))
    trail = survey(room, 10_000).layers[-1][0]
    boxes = trail[0]
    for shove in shoves_along(trail):
        assert shove.boxes == boxes
        boxes = boxes ^ shove.source | shove.target
    assert boxes == room.goals != trail[0]
