"""Shortens a solution as far as the time allows."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from time import process_time

from arcade.sokoban.analysis.bits import Budget, OverBudgetError, collector_paused, mask_of
from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.analysis.pushes import pushes_of_letters, spell
from arcade.sokoban.optimiser.reordering import Reorderer
from arcade.sokoban.optimiser.schedule import attempts
from arcade.sokoban.optimiser.sweep import SEARCH_BYTES
from arcade.sokoban.optimiser.terrain import Terrain
from arcade.sokoban.rules.board import Board, Position

# Each stage stops after this share of the time. The rest is for writing out the last solution
# and freeing memory.
_REORDER_SHARE = 0.5
_SEARCH_SHARE = 0.97

_REPORT_SECONDS = 0.15
_REPORT_SECONDS_A_MOVE = 0.000_02  # several times what spelling and replaying one takes


def optimise(
    board: Board,
    position: Position,
    moves: str,
    measure: Measure,
    *,
    seconds: float,
    search_seconds: float = inf,
) -> Optimised:
    """Returns the last answer of `best_so_far`."""
    answers = best_so_far(
        board, position, moves, measure, seconds=seconds, search_seconds=search_seconds
    )
    return deque(answers, maxlen=1)[0]


def best_so_far(
    board: Board,
    position: Position,
    moves: str,
    measure: Measure,
    *,
    seconds: float,
    search_seconds: float = inf,
) -> Iterator[Optimised]:
    """Takes moves that win from the position, and yields the best so far, at once and repeatedly.

    The caller may stop at any answer. `seconds` is CPU time, of which the searches that follow the
    quick first pass get at most `search_seconds`.
    """
    began, budget = process_time(), Budget()
    winning = board.solution(moves, position)
    if winning is None:
        raise ValueError("Only moves that win the level can be shortened.")
    best = Optimised(winning.rstrip("lurd"))
    yield best
    deadline = began + seconds * _SEARCH_SHARE
    with suppress(OverBudgetError):
        budget.allow_until(deadline)
        terrain = Terrain(board, budget)
        stop = began + seconds * _REORDER_SHARE
        for reordered in _reordered(terrain, position, best.moves, measure, stop, deadline):
            yield (best := Optimised(reordered))
        budget.allow_until(min(deadline, process_time() + search_seconds))
        yield from _without_collector(attempts(terrain, position, best.moves, measure))


def _without_collector(answers: Iterator[Optimised]) -> Iterator[Optimised]:
    """Pauses garbage collection while each answer is worked out.

    It is resumed between answers, since the caller may never ask for another.
    """
    while True:
        with collector_paused():
            answer = next(answers, None)
        if answer is None:
            return
        yield answer


def _reordered(
    terrain: Terrain, position: Position, moves: str, measure: Measure, stop: float, deadline: float
) -> Iterator[str]:
    """Runs the first pass until `stop`, and yields its solution now and then.

    Writing the last solution out as moves may take until the deadline.
    """
    maze, worker = terrain.maze, position.worker
    boxes, pushes = mask_of(position.boxes) & maze.floor, pushes_of_letters(maze, worker, moves)

    def spelled() -> str:
        maze.budget.allow_until(deadline)
        letters = spell(maze, boxes, worker, reorderer.pushes)
        maze.budget.allow_until(stop)
        return letters

    maze.budget.allow_until(stop)
    with suppress(OverBudgetError), maze.budget.room(SEARCH_BYTES // 2):
        reorderer, reported = Reorderer(maze, boxes, worker, pushes, measure), process_time()
        interval = _REPORT_SECONDS + len(moves) * _REPORT_SECONDS_A_MOVE
        with suppress(OverBudgetError):
            for _ in reorderer.run():
                if process_time() > reported + interval:
                    yield spelled()
                    reported = process_time()
        yield spelled()
