"""From a position to a checked solution: search, then shorten, within the time allowed."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from math import comb
from time import process_time

from arcade.sokoban.bits import OverBudgetError, collector_paused
from arcade.sokoban.board import Board, Position
from arcade.sokoban.pushes import Push, pushes_of_letters, spell
from arcade.sokoban.solver.exact import fewest_moves
from arcade.sokoban.solver.portfolio import find_moves
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.optimiser.reordering import Shortener
from arcade.sokoban.solver.steps import pushes_of_moves

# The shares of the time after which each stage stops. The rest is for spelling out the worker's
# steps, replaying them and freeing memory.
_SEARCH_SHARE = 0.96
_POLISH_SHARE = 0.97
_SPELL_SHARE = 0.995

# Someone is waiting for a hint, so a solution in hand is not polished for long.
_SHORTEN_SECONDS = 0.6
_EXACT_SECONDS = 0.6
_LONG_SHOT_SECONDS = 0.05  # for an exact search that only a short way to the win would allow
_FEW_LAYOUTS = 20_000_000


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


def solve(board: Board, position: Position | None = None, *, seconds: float) -> Result:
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
            budget.allow_until(began + seconds * _SEARCH_SHARE)
            found = find_moves(puzzle)
            if found is None:
                return Result(Status.UNSOLVABLE, effort=budget.positions)
            budget.allow_until(began + seconds * _SPELL_SHARE)
            pushes = pushes_of_moves(maze, puzzle.boxes, puzzle.worker, found)
            moves = spell(maze, puzzle.boxes, puzzle.worker, pushes)
        except OverBudgetError:
            return Result(Status.TIMEOUT, effort=budget.positions)
        moves, optimal = _polish(puzzle, moves, began, seconds, _SHORTEN_SECONDS)
    if board.solution(moves, position) != moves:
        raise AssertionError(f"The solver's moves do not win: {moves}")
    return Result(Status.SOLVED, moves, optimal, budget.positions)


def shorten(board: Board, position: Position, moves: str, *, seconds: float) -> str:
    """Moves that win from the position and are no more than those given, which must win too."""
    began = process_time()
    winning = board.solution(moves, position)
    if winning is None:
        raise ValueError("Only moves that win the level can be shortened.")
    with collector_paused():
        return _polish(Puzzle.of(board, position), winning, began, seconds, seconds)[0]


def _polish(
    puzzle: Puzzle, moves: str, began: float, seconds: float, shorten_seconds: float
) -> tuple[str, bool]:
    """The shortest moves found in time, and whether there are none shorter."""
    maze, boxes, worker = puzzle.maze, puzzle.boxes, puzzle.worker

    def allow(stage_seconds: float) -> None:
        deadline = min(process_time() + stage_seconds, began + seconds * _POLISH_SHARE)
        maze.budget.allow_until(deadline)

    def spelled(pushes: list[Push]) -> str:
        maze.budget.allow_until(began + seconds * _SPELL_SHARE)
        return spell(maze, boxes, worker, pushes)

    with suppress(OverBudgetError):
        allow(shorten_seconds)
        shortener = Shortener(maze, boxes, worker, pushes_of_letters(maze, worker, moves))
        with suppress(OverBudgetError):
            shortener.run()
        moves = spelled(shortener.pushes)
        small = comb(puzzle.live.bit_count(), boxes.bit_count()) <= _FEW_LAYOUTS
        allow(_EXACT_SECONDS if small else _LONG_SHOT_SECONDS)
        shorter = fewest_moves(puzzle, below=len(moves))
        return spelled(shorter) if shorter else moves, True
    return moves, False
