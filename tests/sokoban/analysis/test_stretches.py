import pytest

from arcade.sokoban.analysis.stretches import stretches_of
from arcade.sokoban.optimiser import Measure, optimise
from arcade.sokoban.rules.board import Board
from tests.sokoban.optimiser.rambles import rambles
from tests.sokoban.solver.exhaustive import board_of


def test_what_both_ways_share_is_left_out():
    board = board_of("@$   .|      ")
    found = stretches_of(board, "duRRRlrR", "RRRR", Measure.MOVES)
    assert found == [(0, "duR", "R"), (5, "lrR", "R")]


@pytest.mark.parametrize("measure", Measure)
def test_each_stretch_is_a_saving_and_they_add_up(measure):
    for level, position, old in rambles():
        board = Board(level.tiles(position))
        new = optimise(board, board.start, old, measure, seconds=60).moves
        patched, stretches = old, stretches_of(board, old, new, measure)
        for start, long, short in reversed(stretches):
            assert old[start:].startswith(long)
            assert measure.cost_of(short) < measure.cost_of(long)
            patched = patched[:start] + short + patched[start + len(long) :]
        assert board.solution(patched) == patched
        assert measure.cost_of(patched) == measure.cost_of(new)
