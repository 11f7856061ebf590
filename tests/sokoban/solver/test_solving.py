import gc
import pickle
from collections import Counter
from random import Random

import pytest

from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.solver import Result, Status, solve
from tests.sokoban.solver.exhaustive import board_of, moves_to_win, random_board

AMPLE = 60  # seconds; no test comes near it


def test_a_solution_has_its_pushes_in_capitals():
    result = solve(board_of("@ $ ."), seconds=AMPLE)
    assert (result.status, result.moves, result.optimal) == (Status.SOLVED, "rRR", True)
    assert result.effort > 0


@pytest.mark.parametrize(
    "level",
    [
        pytest.param("+ $  |     ", id="worker on a goal"),
        pytest.param("@$.#*", id="walled-off box on a goal"),
        pytest.param("  .|@$  #|   ", id="ragged rows and no outer wall"),
        pytest.param("     |@ *  |     ", id="starts solved"),
    ],
)
def test_odd_levels_are_solved(level):
    board = board_of(level)
    moves = solve(board, seconds=AMPLE).moves
    assert board.solution(moves) == moves


@pytest.mark.parametrize(
    "level",
    [
        pytest.param("$@.", id="box in a corner"),
        pytest.param("@$..#$", id="walled-off box"),
        pytest.param("@$ $.#.", id="walled-off goal"),
        pytest.param("@* ", id="starts solved, and no push can be taken back"),
        pytest.param("@ #*", id="starts solved, with no box in reach"),
        pytest.param("@$..", id="too few boxes"),
    ],
)
def test_hopeless_levels_are_proved_so(level):
    assert solve(board_of(level), seconds=AMPLE).status is Status.UNSOLVABLE


def test_a_solved_position_needs_a_push_even_if_the_worker_ends_where_it_began():
    board = board_of("     |@$.  |     ")
    won, _ = board.play(board.start, "R")
    result = solve(board, won, seconds=AMPLE)
    assert count_pushes(result.moves) == 2
    assert board.is_solved(board.play(won, result.moves)[0])


def test_no_time_is_a_timeout_and_not_a_proof():
    assert solve(board_of("@$."), seconds=0) == Result(Status.TIMEOUT)


def test_a_room_of_goals_behind_one_door_is_packed():
    board = Board(
        [
            "...   #        ",
            "...   #  $ $ $ ",
            "...      $ # $ ",
            "      # $  $ $ ",
            "#######@ $     ",
            "#######        ",
        ]
    )
    assert board.solution(solve(board, seconds=AMPLE).moves)


def test_a_board_of_the_largest_size_is_solved():
    rows = ["@", " $", *[""] * 251, " " * 253 + ".", ""]
    board = Board([row.ljust(255) for row in rows])
    assert board.solution(solve(board, seconds=AMPLE).moves)


def test_the_solver_and_its_result_can_cross_to_another_process():
    result = pickle.loads(pickle.dumps(solve))(board_of("@$."), seconds=AMPLE)
    assert pickle.loads(pickle.dumps(result)) == result


def test_the_garbage_collector_is_left_on():
    solve(board_of("@$."), seconds=AMPLE)
    assert gc.isenabled()


def test_every_answer_agrees_with_an_exhaustive_search():
    answers = Counter()
    for seed in range(100):
        board = random_board(seed)
        truth = moves_to_win(board)
        lost = [position for position, moves in truth.items() if moves is None]
        winnable = [position for position, moves in truth.items() if moves]
        for positions in (lost, winnable):
            for position in Random(seed).sample(positions, min(len(positions), 6)):
                result = solve(board, position, seconds=AMPLE)
                answers[result.status, result.optimal] += 1
                assert (result.status is Status.UNSOLVABLE) == (truth[position] is None)
                if result.optimal:
                    assert len(result.moves) == truth[position], board.tiles(position)
    assert answers[Status.SOLVED, True] > 50
    assert answers[Status.UNSOLVABLE, False] > 50
