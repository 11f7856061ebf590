"""Chooses how far from the solution to search, and in what order."""

from collections.abc import Iterator
from math import comb

from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.optimiser.sweep import sweep
from arcade.sokoban.optimiser.terrain import Terrain
from arcade.sokoban.optimiser.vicinity import ANY_LAG, EVERYWHERE, Radius
from arcade.sokoban.rules.board import Position

_FEW_LAYOUTS = 100_000  # With this few, it is quickest to search them all at once.

# Each pair is the boxes and lag of a `Radius`, from the quickest search to the slowest.
# A lag counts moves or pushes, as the measure does.
_LIMITED = {
    Measure.MOVES: [
        (1, 5),
        (1, 15),
        (2, 3),
        (1, 50),
        (2, 8),
        (3, 4),
        (1, ANY_LAG),
        (2, 25),
        (4, 8),
    ],
    Measure.PUSHES: [(1, 3), (1, 10), (1, ANY_LAG), (2, 2), (2, 6), (4, 3)],
}
_WIDEST = Radius(2, ANY_LAG), Radius(3, ANY_LAG), EVERYWHERE


def attempts(
    terrain: Terrain, position: Position, moves: str, measure: Measure
) -> Iterator[Optimised]:
    """Widens the search until it gains, and then starts again from the narrowest."""
    radii = [*(Radius(boxes, lag) for boxes, lag in _LIMITED[measure]), *_WIDEST]
    if comb(len(terrain.pushes_left), terrain.goals.bit_count()) <= _FEW_LAYOUTS:
        radii = [radii[0], EVERYWHERE]
    best, tried = Optimised(moves), 0
    while tried < len(radii) and not best.optimal:
        moves = best.moves
        for best in sweep(terrain, position, moves, measure, radii[tried]):
            yield best
        tried = 0 if measure.count_of(best.moves) < measure.count_of(moves) else tried + 1
