"""From a solution to the shortest that is found in the time allowed."""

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

# The shares of the time after which each stage stops. The rest is for spelling out the last way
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
    """The last answer of `best_so_far`."""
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
    """Takes moves that win from the position, and answers at once and then time after time.

    The caller may stop at any answer. `seconds` is CPU time, of which the searches that follow
    the quick first pass get at most `search_seconds`.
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
    """It is paused only while an answer is worked out, since the caller may never ask again."""
    while True:
        with collector_paused():
            answer = next(answers, None)
        if answer is None:
            return
        yield answer


def _reordered(
    terrain: Terrain, position: Position, moves: str, measure: Measure, stop: float, deadline: float
) -> Iterator[str]:
    """The first pass, now and then until `stop`. Spelling it out may take until the deadline."""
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
