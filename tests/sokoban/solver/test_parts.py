"""The solver's parts, each against a plain way of working out the same thing."""

from itertools import pairwise
from random import Random

import pytest

from arcade.sokoban.analysis.bits import Budget, OverBudgetError, mask_of, squares_of
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.rules.board import Position
from arcade.sokoban.solver import portfolio
from arcade.sokoban.solver.frontier import Cell, Frontier
from arcade.sokoban.solver.knots import Knots
from arcade.sokoban.solver.moves import FreeFloor, moves_to
from arcade.sokoban.solver.plan import Planner, Tactic
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.strategies import GUIDED, KNOTS, STRATEGIES, SWARM, shares_of, teams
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


def test_a_knot_is_never_found_in_a_position_that_can_be_won():
    knots_found = 0
    for seed in range(60):
        board = random_board(seed, most_boxes=4)
        puzzle = puzzle_of(board)
        if (board.start.boxes | board.goals) - board.inside:
            continue
        truth, pruner = moves_to_win(board), Pruner(puzzle)
        knots = Knots(puzzle, pruner)
        for worker, boxes in Random(seed).sample(list(truth), min(len(truth), 20)):
            reach = mask_of(board.flood([worker], boxes))
            if pruner.live_squares(mask_of(boxes), reach, moved=0) is not None:
                list(knots.examine(mask_of(boxes), reach))
        knots_found += len(pruner.patterns)
        for worker, boxes in truth:
            if truth[Position(worker, boxes)] is not None:
                assert not pruner.fits_pattern(mask_of(boxes), 1 << worker), board.rows
    assert knots_found > 0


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
    searches = [name for group in groups for name in group if name != KNOTS]
    assert sorted([*searches, KNOTS]) == sorted(shares_of(puzzle, STRATEGIES))
    assert len(groups) == min(cores, len(searches))
    assert all(set(group) - {KNOTS} for group in groups)
