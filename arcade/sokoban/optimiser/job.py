"""Wraps the optimiser in a call that can be pickled, for another process to run."""

from collections.abc import Generator

from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.optimiser.optimising import best_so_far
from arcade.sokoban.rules.board import Board


def optimise_rows(
    rows: tuple[str, ...], moves: str, measure: Measure, seconds: float
) -> Generator[Optimised, None, Optimised]:
    """Yields the best solution so far, checked by replaying it, and returns the last."""
    board, best = Board(rows), Optimised(moves)
    for found in best_so_far(board, board.start, moves, measure, seconds=seconds):
        if found.moves != best.moves and board.solution(found.moves) != found.moves:
            raise AssertionError(f"The optimiser's moves do not win: {found.moves}")
        yield (best := found)
    return best
