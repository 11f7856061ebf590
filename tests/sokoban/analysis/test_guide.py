import pytest

from arcade.sokoban.analysis.guide import Guide
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.points import points, stars
from tests.support.levels import TWO_BOXES

BOARD = Board(TWO_BOXES.splitlines())


def guide_knowing(*solutions):
    guide = Guide(BOARD)
    for moves in solutions:
        guide.learn(BOARD.start, BOARD.solution(moves))
    return guide


def test_a_hint_is_one_box_all_the_way():
    hint = guide_knowing("rrrllldrrr").hint(BOARD.start)
    assert hint.moves == "RRR"
    assert [BOARD.locate(square) for square in hint.path] == [(2, 2), (2, 3), (2, 4), (2, 5)]


def test_the_worker_may_have_wandered_but_the_boxes_may_not():
    guide = guide_knowing("rrrllldrrr")
    assert guide.hint(BOARD.play(BOARD.start, "ur")[0]).moves == "ldRRR"
    assert guide.hint(BOARD.play(BOARD.start, "urd")[0]) is None


def test_the_shortest_known_solution_is_followed():
    assert guide_knowing("drrrlllurrr", "rrrllldrrr").rest_of_solution(BOARD.start) == "RRRllldrRR"


@pytest.mark.parametrize(
    ("moves", "par", "earned"),
    [(39, 40, 3), (40, 40, 3), (41, 40, 2), (50, 40, 2), (51, 40, 1), (1, None, 1)],
)
def test_stars(moves, par, earned):
    assert stars(moves, par) == earned
    assert (points(moves, par, 0), points(moves, par, 1)) == (100 + 25 * earned, 50 + 25 * earned)
