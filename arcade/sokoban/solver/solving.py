"""Finds a solution, shortens it and checks it, all within the time allowed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import comb, inf
from time import process_time

from arcade.sokoban.analysis.bits import OverBudgetError, collector_paused
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.optimiser import Measure, Optimised, optimise
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.solver.portfolio import find_pushes
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.strategies import STRATEGIES

ROOM_BYTES = 300_000_000

# The shares of the time after which each stage stops. The rest is for spelling out the worker's
# steps, replaying them and freeing memory.
SEARCH_SHARE = 0.96
_POLISH_SHARE = 0.97
_SPELL_SHARE = 0.995

# Someone is waiting for a hint, so a solution in hand is not polished for long.
_POLISH_SECONDS = 1.2
_PROOF_SECONDS = 0.6  # of those, for searching, where there are few enough layouts for a proof
_LONG_SHOT_SECONDS = 0.05  # and where there are not
_MOST_LAYOUTS_FOR_A_PROOF = 20_000_000


class Status(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    TIMEOUT = "timeout"


@dataclass(frozen=True)
class Result:
    status: Status
    moves: str = ""  # LURD, with the pushes in capitals
    optimal: bool = False  # proved to have the fewest moves
    effort: int = 0  # the positions that the search looked at
    strategy: str = ""  # the one that gave the answer


def solve(
    board: Board,
    position: Position | None = None,
    *,
    seconds: float,
    strategies: Sequence[str] = STRATEGIES,
    room_bytes: int = ROOM_BYTES,
) -> Result:
    """Search from a position, by default the start, for at most that much CPU time.

    A position with every box on a goal still needs a push, as a level that starts so does.
    """
    began = process_time()
    position = position or board.start
    if len(position.boxes) != len(board.goals) or (position.boxes ^ board.goals) - board.inside:
        return Result(Status.UNSOLVABLE)
    puzzle = Puzzle.of(board, position)
    maze, budget = puzzle.maze, puzzle.maze.budget
    with collector_paused():
        try:
            budget.allow_until(began + seconds * SEARCH_SHARE)
            pushes, strategy = find_pushes(puzzle, strategies, room_bytes)
            if pushes is None:
                return Result(Status.UNSOLVABLE, effort=budget.positions, strategy=strategy)
            budget.allow_until(began + seconds * _SPELL_SHARE)
            moves = spell(maze, puzzle.boxes, puzzle.worker, pushes)
        except OverBudgetError:
            return Result(Status.TIMEOUT, effort=budget.positions)
    budget.allow_until(inf)
    moves, optimal = _polish(board, position, puzzle, moves, began + seconds * _POLISH_SHARE)
    if board.solution(moves, position) != moves:
        raise AssertionError(f"The solver's moves do not win: {moves}")
    return Result(Status.SOLVED, moves, optimal, budget.positions, strategy)


def _polish(
    board: Board, position: Position, puzzle: Puzzle, moves: str, deadline: float
) -> Optimised:
    small = comb(puzzle.live.bit_count(), puzzle.boxes.bit_count()) <= _MOST_LAYOUTS_FOR_A_PROOF
    return optimise(
        board,
        position,
        moves,
        Measure.MOVES,
        seconds=min(_POLISH_SECONDS, deadline - process_time()),
        search_seconds=_PROOF_SECONDS if small else _LONG_SHOT_SECONDS,
    )


def solve_rows(rows: tuple[str, ...], seconds: float) -> Result:
    """From the start. Rows are quicker than a board to send to another process."""
    return solve(Board(rows), seconds=seconds)
