from collections import Counter
from random import Random

import pytest

from arcade import jobs
from arcade.sokoban.analysis.bits import OutOfRoomError, OverBudgetError
from arcade.sokoban.analysis.guide import HINT_SECONDS, Findings, HintRequest
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.solver import Result, Status, advice, parallel, portfolio, solve
from arcade.sokoban.solver.strategies import GUIDED, STRATEGIES, SWARM
from arcade.sokoban.solver.way_back import way_back
from tests.sokoban.solver.exhaustive import board_of, moves_to_win, random_board

AMPLE = 60  # seconds; no test comes near it
HALL = board_of("       |@$   . |  $  . |       |       ")
HALL_SOLUTION = "RRRRllldRRR"


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """So that a slow machine gets the same answers."""
    monkeypatch.setattr(advice, "_GLANCE_SECONDS", AMPLE)
    monkeypatch.setattr(advice, "_LOOKING_BACK_SECONDS", AMPLE)


def stumped(_inquiry):
    yield from ()
    return Result(Status.TIMEOUT)


def reports(board, moves, known=(), lost=None):
    line = board.play(board.start, moves)[1]
    asked = HintRequest(board.rows, line, [(board.start, way) for way in known], lost)
    return [findings for _, findings in jobs.reports_of(lambda: advice.advise(asked))]


def test_a_way_back_joins_the_known_solution():
    position, _ = HALL.play(HALL.start, "urD")
    moves = way_back(HALL, position, [(HALL.start, HALL.solution(HALL_SOLUTION))], seconds=AMPLE)
    assert HALL.solution(moves, position) == moves
    assert way_back(HALL, position, [], seconds=AMPLE) is None


def test_a_way_back_leaves_distant_boxes_as_the_solution_has_them():
    rows = ["@", *[" $.", ""] * 40]
    board = board_of("|".join(row.ljust(5) for row in rows))
    solution = board.solution("dRl" + "ddRl" * 38 + "ddR")
    position, _ = board.play(board.start, "rD")
    moves = way_back(board, position, [(board.start, solution)], seconds=AMPLE)
    assert board.solution(moves, position)
    assert count_pushes(moves) <= count_pushes(solution) + 1


def test_what_is_found_of_random_lines_agrees_with_an_exhaustive_search():
    outcomes = Counter()
    for seed in range(70):
        board, random = random_board(seed), Random(seed)
        truth = moves_to_win(board)
        if not truth[board.start]:
            continue
        known = [solve(board, seconds=AMPLE).moves] * (seed % 2)
        for length in (4, 12, 30):
            line, position = "", board.start
            for letter in random.choices("lurd", k=length):
                after, taken = board.play(position, letter)
                if not board.is_solved(after):
                    line, position = line + taken, after
            winnable, rest, lost = reports(board, line, known)[-1]
            assert board.solution(winnable + rest)
            if truth[position]:
                assert (winnable, lost) == (line, None)
            else:
                assert lost == line[: len(winnable) + 1]
                assert truth[board.play(board.start, lost)[0]] is None
            outcomes[lost is None] += 1
    assert min(outcomes[True], outcomes[False]) > 5


def test_a_proof_is_told_before_the_push_at_fault_is_known():
    first, *_, last = reports(HALL, "drUdR")
    assert first == Findings(lost="drUdR")
    assert (last.winnable, last.lost) == ("dr", "drU")


def test_a_level_that_was_never_winnable_has_no_push_at_fault():
    assert reports(board_of("@$  |#### ."), "R")[-1] == Findings(lost="")


def test_without_an_answer_the_latest_winnable_position_is_offered(mocker):
    known = HALL.solution(HALL_SOLUTION)
    mocker.patch.object(advice.Inquiry, "look_ahead", stumped)
    *_, (winnable, rest, lost) = reports(HALL, "RRurD", [known])
    assert (winnable, lost) == ("RRur", None)
    assert HALL.solution(winnable + rest)


@pytest.mark.parametrize("moves", ["RR", "RRurD"])
def test_a_way_from_an_earlier_position_may_serve_the_present_one(mocker, moves):
    mocker.patch.object(advice.Inquiry, "look_ahead", stumped)
    *_, (winnable, rest, lost) = reports(HALL, moves)
    assert (winnable, lost) == (moves, None)
    assert HALL.solution(winnable + rest)


def test_before_the_first_push_no_time_is_kept_for_looking_back(mocker):
    mocker.patch.object(advice, "monotonic", return_value=0)
    mocker.patch.object(advice, "solve", return_value=Result(Status.TIMEOUT))
    together = mocker.patch.object(advice, "solve_together", return_value=Result(Status.TIMEOUT))
    reports(HALL, "u")
    assert together.call_args.kwargs["seconds"] == HINT_SECONDS


def test_the_cores_share_one_limit_of_memory_and_leave_no_process(mocker):
    started = mocker.spy(jobs.subprocess, "Popen")
    work = mocker.spy(parallel, "Process")
    result = parallel.solve_together(HALL, HALL.start, seconds=AMPLE, cores=2)
    assert HALL.solution(result.moves)
    limits = [call.args[0].keywords["room_bytes"] for call in work.call_args_list]
    assert len(limits) == 2
    assert sum(limits) <= parallel.ROOM_BYTES
    assert all(process.poll() is not None for process in started.spy_return_list)


def test_cores_that_the_game_may_not_use_are_not_spare(mocker):
    mocker.patch.object(parallel.os, "cpu_count", return_value=64)
    mocker.patch.object(parallel.os, "sched_getaffinity", return_value={5}, create=True)
    assert parallel.spare_cores() == 1


def test_a_swarm_that_fills_its_memory_always_hands_over_to_a_search(mocker):
    started = mocker.patch.object(portfolio, "Portfolio")
    started.return_value.run.side_effect = [*[OutOfRoomError] * len(GUIDED), OverBudgetError]
    solve(HALL, seconds=AMPLE, strategies=[SWARM])
    assert all(GUIDED.keys() & call.args[1] for call in started.call_args_list[1:])


@pytest.mark.parametrize("strategies", [["pack from afar"], ["push freely"], STRATEGIES])
def test_no_search_fills_the_same_memory_twice(mocker, strategies):
    started = mocker.patch.object(portfolio, "Portfolio")
    started.return_value.run.side_effect = [OutOfRoomError] * 10
    assert solve(HALL, seconds=AMPLE, strategies=strategies).status is Status.TIMEOUT
    attempts = [tuple(call.args[1]) for call in started.call_args_list]
    assert all(attempts)
    assert len(set(attempts)) == len(attempts) > 0


def test_processes_that_cannot_start_give_no_answer_and_no_crash(mocker):
    mocker.patch.object(jobs.subprocess, "Popen", side_effect=OSError("Too many processes"))
    assert parallel.solve_together(HALL, HALL.start, seconds=AMPLE, cores=2) == Result(
        Status.TIMEOUT
    )
