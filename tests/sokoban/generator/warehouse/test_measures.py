import pytest

from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.generator.backwards import shortest_solution
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.measures import Demands, demands_of
from arcade.sokoban.generator.warehouse.order import goal_layers
from arcade.sokoban.solver.moves import pushes_of_moves
from arcade.sokoban.solver.puzzle import Puzzle
from tests.sokoban.generator.helpers import board_of, least

ROW_OF_GOALS = "##########|####     #|#...  $$ #|####  $ @#|####     #|##########"
# Neither box can go in until the other has been pushed aside.
DOORWAY = "##########|####   ###|#.. $ $@ #|#### #   #|####     #|##########"


@pytest.mark.parametrize(
    "text",
    [
        ROW_OF_GOALS,
        "########|#..    #|#  ##$ #|## $  @#|##    ##|########",  # round corners
        "#######|#.* $@#|### # #|###   #|#######",  # a box must go on from its goal
    ],
)
def test_the_greedy_player_wins_where_no_box_need_be_parked(text):
    board = board_of(text)
    puzzle = Puzzle.of(board, board.start)
    start = puzzle.maze, puzzle.boxes, puzzle.worker
    assert board.solution(spell(*start, pushes_of_moves(*start, greedy_win(board))))


def test_the_greedy_player_fills_the_farthest_goal_first():
    board = board_of(ROW_OF_GOALS)
    assert [move.target for move in greedy_win(board)] == sorted(board.goals)


def test_the_greedy_player_loses_where_a_box_must_be_parked():
    board = board_of(DOORWAY)
    assert least(board, cost=str.isupper)
    assert greedy_win(board) is None


def test_a_row_of_goals_has_a_layer_for_each():
    board = board_of(ROW_OF_GOALS)
    layers = goal_layers(Puzzle.of(board, board.start))
    assert layers == [1 << goal for goal in sorted(board.goals, reverse=True)]


def test_goals_behind_a_filled_one_are_in_no_layer():
    board = board_of(ROW_OF_GOALS)
    _, middle, outer = sorted(board.goals)
    assert goal_layers(Puzzle.of(board, board.start), filled=1 << middle) == [1 << outer]


def test_a_long_haul_demands_nothing():
    board = board_of("############|#@$       .#|############")
    assert demands_of(board, "R" * 8) == Demands(ready=1, parked=0, forced=0, jams=0, layers=1)


def test_parking_is_forced_when_no_box_can_go_to_a_goal():
    board = board_of(DOORWAY)
    demands = demands_of(board, shortest_solution(board))
    assert (demands.ready, demands.jams) == (0, 1)
    assert demands.forced >= 1
    assert demands.parked >= 1
