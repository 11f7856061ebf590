import gc
from functools import cache
from itertools import count, pairwise

import pytest

from arcade.sokoban.analysis.bits import Budget
from arcade.sokoban.optimiser import Measure, best_so_far, optimise, schedule, sweep
from arcade.sokoban.optimiser.terrain import Terrain
from arcade.sokoban.optimiser.vicinity import Radius
from arcade.sokoban.rules.board import Board, count_pushes
from tests.sokoban.optimiser.rambles import rambles
from tests.sokoban.solver.exhaustive import board_of, fewest_counts

AMPLE = 60  # seconds; no test comes near it


@pytest.fixture(params=["straight to the proof", "through every vicinity"])
def _either_schedule(request, monkeypatch):
    if request.param == "through every vicinity":
        monkeypatch.setattr(schedule, "_FEW_LAYOUTS", 0)


@pytest.mark.usefixtures("_either_schedule")
@pytest.mark.parametrize("measure", Measure)
def test_every_proof_agrees_with_an_exhaustive_search(measure):
    assert len(rambles()) > 20
    for board, position, moves in rambles():
        best, optimal = optimise(board, position, moves, measure, seconds=AMPLE)
        assert board.solution(best, position) == best
        assert (optimal, counts(best, measure)) == (True, truth(board, position, measure))


@cache
def truth(board, position, measure):
    return fewest_counts(board, position, pushes_first=measure is Measure.PUSHES)


def counts(moves, measure):
    both = len(moves), count_pushes(moves)
    return both if measure is Measure.MOVES else both[::-1]


@pytest.mark.parametrize("measure", Measure)
@pytest.mark.parametrize("radius", [Radius(0, 0), Radius(1, 1), Radius(2, 3), Radius(3, 99, 4)])
def test_a_narrow_search_claims_no_proof_that_it_lacks(measure, radius):
    unproved = 0
    for board, position, moves in rambles():
        *_, (best, optimal) = sweep.sweep(
            Terrain(board, Budget()), position, moves, measure, radius
        )
        assert board.solution(best, position) == best
        assert measure.cost_of(best) <= measure.cost_of(moves)
        assert not optimal or counts(best, measure) == truth(board, position, measure)
        unproved += not optimal
    assert unproved


@pytest.mark.parametrize("measure", Measure)
def test_a_level_that_starts_solved_still_needs_its_pushes(measure):
    board = board_of("      |@ *   |      ")
    best = optimise(board, board.start, "rRRurrdLL", measure, seconds=AMPLE)
    assert (counts(best.moves, measure), best.optimal) == (truth(board, board.start, measure), True)
    assert count_pushes(best.moves) == 2


@pytest.mark.parametrize("measure", Measure)
def test_time_can_run_out_at_any_moment(monkeypatch, measure):
    board, position, moves = max(rambles(), key=lambda each: count_pushes(each[2]))
    lengths = set()
    for seconds in range(40):
        clock = count().__next__
        monkeypatch.setattr("arcade.sokoban.analysis.bits.process_time", clock)
        monkeypatch.setattr("arcade.sokoban.optimiser.optimising.process_time", clock)
        answers = list(best_so_far(board, position, moves, measure, seconds=seconds))
        assert all(board.solution(each.moves, position) == each.moves for each in answers)
        costs = [measure.cost_of(each) for each, _ in [(moves, False), *answers]]
        assert all(later <= earlier for earlier, later in pairwise(costs))
        best, optimal = answers[-1]
        assert not optimal or counts(best, measure) == truth(board, position, measure)
        lengths.add(len(best))
    assert len(lengths) > 1


def test_a_search_whose_memory_is_full_proves_nothing(monkeypatch):
    monkeypatch.setattr(sweep, "SEARCH_BYTES", 1)
    board = board_of("@   | $ .")
    assert optimise(board, board.start, "rldrr", Measure.MOVES, seconds=AMPLE) == ("dRR", False)


def test_a_caller_that_stops_early_has_the_garbage_collector_on():
    board, position, moves = rambles()[0]
    answers = best_so_far(board, position, moves, Measure.MOVES, seconds=AMPLE)
    assert all(gc.isenabled() for _ in answers)


def test_a_board_of_the_largest_size_is_optimised():
    board = Board([row.ljust(255) for row in ["@", " $  .", *[""] * 253]])
    assert optimise(board, board.start, "dduRRR", Measure.MOVES, seconds=AMPLE) == ("dRRR", True)


@pytest.mark.parametrize(
    ("level", "long", "short"),
    [
        pytest.param("@$ .| $ .", "RldRuRldR", "RRlldRR", id="hauls of one box are merged"),
        pytest.param(" $.| $.|@$.", "uuRlddRluR", "RluRluR", id="hauls are reordered"),
    ],
)
def test_the_first_pass_alone(level, long, short):
    board = board_of(level)
    best = optimise(board, board.start, long, Measure.MOVES, seconds=AMPLE, search_seconds=0)
    assert best == (short, False)


@pytest.mark.parametrize(
    ("rows", "moves", "seconds", "shortest"),
    [("      |@$ .  |      ", "udrrrurrdldl", 60, "RR"), ("@   | $ .", "rldrr", 0, "rldRR")],
    ids=["detours and steps after the win go", "without time the moves come back"],
)
def test_moves_as_they_are_typed(rows, moves, seconds, shortest):
    board = Board(rows.split("|"))
    assert optimise(board, board.start, moves, Measure.MOVES, seconds=seconds).moves == shortest


def test_moves_that_do_not_win_are_refused():
    board = Board(["@$ ."])
    with pytest.raises(ValueError, match="win"):
        optimise(board, board.start, "r", Measure.MOVES, seconds=60)
