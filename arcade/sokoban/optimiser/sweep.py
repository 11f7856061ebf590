"""Makes one pass along a solution, and shortens it a part at a time."""

import re
from collections.abc import Iterator
from contextlib import suppress

from arcade.sokoban.analysis.bits import OutOfRoomError, OverBudgetError, mask_of
from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.optimiser.search import Part, VicinitySearch
from arcade.sokoban.optimiser.terrain import Terrain
from arcade.sokoban.optimiser.vicinity import Radius
from arcade.sokoban.rules.board import Position

SEARCH_BYTES = 180_000_000
_BYTES_BETWEEN_REPORTS = 6_000_000  # of waves; about a tenth of a second


def sweep(
    terrain: Terrain, position: Position, moves: str, measure: Measure, radius: Radius
) -> Iterator[Optimised]:
    """Yields the solution as it stands, several times a second."""
    board, start = terrain.board, 0
    while True:
        stop = _after_pushes(moves, start, radius.pushes)
        before, old, after = moves[:start], moves[start:stop], moves[stop:]
        boxes = mask_of(position.boxes) & terrain.maze.floor
        part = Part(boxes, position.worker, old, measure.cost_of(after))
        search, end = VicinitySearch(terrain, part, measure, radius), board.play(position, old)[0]
        for new in _best_ways(terrain, search):
            reached, taken = board.play(position, new)
            if taken != new or reached.boxes != end.boxes or (after and reached != end):
                raise AssertionError(f"The optimiser's moves do not join the solution: {new}")
            moves = before + new + after
            yield Optimised(moves)
        if not after:
            yield Optimised(moves, optimal=search.is_complete and not before)
            return
        # The parts overlap, so that a short cut across the seam is found too.
        onward = _after_pushes(moves, start, radius.pushes * 3 // 4)
        if onward == len(moves):
            continue  # so much was saved that all the rest fits in this part
        position, start = board.play(position, moves[start:onward])[0], onward


def _best_ways(terrain: Terrain, search: VicinitySearch) -> Iterator[str]:
    """Yields the search's best moves now and then, and when its time or memory runs out."""
    budget, waves = terrain.maze.budget, 0
    try:
        with suppress(OutOfRoomError), budget.room(SEARCH_BYTES):
            for count in search.run():
                waves += count
                if waves * terrain.maze.mask_bytes > _BYTES_BETWEEN_REPORTS:
                    waves = 0
                    yield search.moves()
    except OverBudgetError:
        yield search.moves()
        raise
    yield search.moves()


def _after_pushes(moves: str, start: int, count: int) -> int:
    found = re.compile(f"(?:[lurd]*+[LURD]){{0,{count}}}").match(moves, start)
    return found.end() if found else start
