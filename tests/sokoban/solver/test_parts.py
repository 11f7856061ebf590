"""The solver's parts, each against a plain way of working out the same thing."""

from collections import Counter, defaultdict
from itertools import islice, pairwise
from random import Random

import pytest

from arcade.sokoban.analysis.bits import Budget, OverBudgetError, mask_of, squares_of
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.rules.board import Position
from arcade.sokoban.solver import portfolio
from arcade.sokoban.solver.features import Judge
from arcade.sokoban.solver.frontier import Cell, Frontier
from arcade.sokoban.solver.moves import FreeFloor, moves_to
from arcade.sokoban.solver.plan import Planner, Tactic
from arcade.sokoban.solver.progress import GoalProgress
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.search import GuidedSearch
from arcade.sokoban.solver.strategies import (
    GUIDED,
    STRATEGIES,
    SWARM,
    Guided,
    Parking,
    shares_of,
    teams,
)
from tests.sokoban.solver.exhaustive import board_of, moves_to_win, random_board


def puzzle_of(board):
    return Puzzle.of(board, board.start)


def spelled(puzzle, pushes):
    return spell(puzzle.maze, puzzle.boxes, puzzle.worker, pushes)


@pytest.mark.parametrize("count", [0, 5, 2000])
def test_squares_survive_the_trip_through_a_mask(count):
    squares = Random(count).sample(range(5000), count)
    assert squares_of(mask_of(squares)) == sorted(squares, reverse=True)


def test_a_budget_allows_exactly_its_steps():
    budget = Budget()
    budget.allow_steps(3)
    budget.spend(3)
    with pytest.raises(OverBudgetError):
        budget.spend()


def one_box_outcomes(board, box):
    """Where a box can be pushed, with the worker's region, found step by step."""
    others = board.start.boxes - {box}
    positions, seen = [board.start], {board.start}
    for position in positions:
        for letter in "lurd":
            after, _ = board.play(position, letter)
            if others <= after.boxes and after not in seen:
                seen.add(after)
                positions.append(after)
    outcomes = [(boxes, mask_of(board.flood([worker], boxes))) for worker, boxes in positions]
    return {(mask_of(boxes), reach) for boxes, reach in set(outcomes) - {outcomes[0]}}


def test_the_options_of_a_box_are_those_found_step_by_step():
    compared = 0
    for seed in range(150):
        board = random_board(seed, most_boxes=5)
        puzzle = puzzle_of(board)
        maze, boxes = puzzle.maze, puzzle.boxes
        if boxes != mask_of(board.start.boxes):
            continue
        free_floor = FreeFloor(maze, boxes)
        assert free_floor.regions == len(maze.regions(maze.floor ^ boxes))
        found = {box: set() for box in board.start.boxes}
        for options in free_floor.options(boxes, puzzle.starts[0], maze.floor, puzzle.motion):
            for target in (1 << square for square in squares_of(options.targets)):
                after = boxes ^ 1 << options.box | target
                free = maze.floor ^ after
                for move in moves_to(maze, options, target, puzzle.motion):
                    found[options.box].add((after, maze.flood(1 << move.worker, free)))
                extra = bool(target & options.splits) + bool(target & options.splits_twice)
                assert options.regions + extra == min(len(maze.regions(free)), options.regions + 2)
                compared += 1
        assert found == {box: one_box_outcomes(board, box) for box in found}, board.rows
    assert compared > 500


def test_the_plan_fills_a_dead_end_from_the_back():
    board = board_of("###      |...  $$$ |###     @")
    planner = Planner(puzzle_of(board), Tactic(far=True, keep=False))
    list(planner.run())
    added = [squares_of(after ^ before) for before, after in pairwise(planner.layouts())]
    assert added == [[board.square(1, column)] for column in range(3)]


def test_a_new_cell_is_followed_up_at_once_and_its_lightest_item_comes_first():
    frontier = Frontier()
    frontier.add(Cell(5, 1), 1, 0, "heavy")
    frontier.add(Cell(5, 1), 0, 9, "light")
    rotation = frontier.rotation()
    assert frontier.take(next(rotation))[2] == "light"
    frontier.add(Cell(4, 1), 7, 0, "further on")
    assert frontier.take(next(rotation))[2] == "further on"
    assert [taken[2] for taken in map(frontier.take, rotation) if taken] == ["heavy"]


def test_a_learnt_pattern_never_fits_a_position_that_can_be_won():
    learnt = 0
    for seed in range(60):
        board = random_board(seed, most_boxes=4)
        puzzle = puzzle_of(board)
        if (board.start.boxes | board.goals) - board.inside:
            continue
        truth, pruner = moves_to_win(board), Pruner(puzzle)
        for worker, boxes in Random(seed).sample(list(truth), min(len(truth), 20)):
            reach = mask_of(board.flood([worker], boxes))
            pruner.live_squares(mask_of(boxes), reach, moved=puzzle.maze.floor)
        learnt += len(pruner.patterns)
        for worker, boxes in truth:
            if truth[Position(worker, boxes)] is not None:
                assert not pruner.fits_pattern(mask_of(boxes), 1 << worker), board.rows
    assert learnt > 0


def test_a_lost_tangle_that_takes_many_pushes_to_see_through_is_pruned():
    board = board_of(" #   $  .|  #$$   .|    $  @.|  $  #  .|##   #  .")
    puzzle = puzzle_of(board)
    assert portfolio.Portfolio(puzzle, {SWARM: 1}).run().pushes is None
    assert Pruner(puzzle).live_squares(puzzle.boxes, puzzle.starts[0], puzzle.maze.floor) is None


@pytest.mark.parametrize(
    ("parking", "columns"),
    [
        (Parking.TOWARDS_GOALS, [0, 1]),
        (Parking.AWAY_FROM_GOALS, [0, 9]),
        (Parking.CLOSE_BY, [0, 4]),
    ],
)
def test_a_box_goes_to_its_goal_first_and_then_where_the_strategy_parks(parking, columns):
    board = board_of("@          |.    $     |           ")
    puzzle, strategy = puzzle_of(board), Guided(None, parking, tidy=False, eager=False)
    judge = Judge(puzzle, GoalProgress(puzzle), defaultdict(int), strategy)
    nodes = GuidedSearch(puzzle, judge, Pruner(puzzle), strategy).run()
    targets = [node.move.target for node in islice(nodes, 2)]
    assert targets == [board.square(1, column) for column in columns]


def test_each_guided_search_runs_dry_exactly_when_there_is_no_solution():
    answers = Counter()
    for seed in range(80):
        board = random_board(seed)
        if (board.start.boxes | board.goals) - board.inside or board.is_solved(board.start):
            continue
        puzzle, is_lost = puzzle_of(board), moves_to_win(board)[board.start] is None
        for strategy in GUIDED:
            pushes = portfolio.Portfolio(puzzle, {strategy: 1}).run().pushes
            assert (pushes is None) == is_lost, (strategy, board.rows)
            assert is_lost or board.solution(spelled(puzzle, pushes))
        answers[is_lost] += 1
    assert min(answers[True], answers[False]) > 10


@pytest.mark.parametrize("strategy", [SWARM, *GUIDED])
def test_each_strategy_solves_a_level_on_its_own(strategy):
    board = board_of("###      |...  $ $ |###  $   |###     @")
    puzzle = puzzle_of(board)
    found = portfolio.Portfolio(puzzle, {strategy: 1}).run()
    assert board.solution(spelled(puzzle, found.pushes))


@pytest.mark.parametrize("strategies", [[SWARM], STRATEGIES])
def test_a_search_whose_memory_is_full_proves_nothing(strategies):
    puzzle = puzzle_of(board_of("@$ ."))
    puzzle.maze.budget.allow_steps(5000)
    with pytest.raises(OverBudgetError):
        portfolio.find_pushes(puzzle, strategies, room_bytes=1)


@pytest.mark.parametrize("cores", [1, 2, 4, 20])
@pytest.mark.parametrize("level", ["@$ .", "@" + " " * 300 + "$ ."])
def test_teams_leave_out_no_strategy_and_none_is_idle(level, cores):
    puzzle = puzzle_of(board_of(level))
    groups = teams(puzzle, cores)
    searches = [name for group in groups for name in group]
    assert sorted(searches) == sorted(shares_of(puzzle, STRATEGIES))
    assert len(groups) == min(cores, len(searches))
    assert all(groups)
