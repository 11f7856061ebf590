"""Makes a level of a stocked warehouse, by shortening its solution and walling up unused rooms."""

from dataclasses import replace
from itertools import accumulate
from random import Random

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.generator.architect import without_dead_ends
from arcade.sokoban.generator.room import Room, pick
from arcade.sokoban.generator.warehouse.hauls import pushes_along
from arcade.sokoban.generator.warehouse.looks import looks_built
from arcade.sokoban.generator.warehouse.stocking import Stock
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.optimiser.reordering import Reorderer
from arcade.sokoban.rules.board import Square


def finish(random: Random, stock: Stock, goal_area: Mask) -> tuple[tuple[str, ...], str]:
    """Returns the rows of the level, and moves that win it."""
    room, (boxes, area, _) = stock.room, stock.trail
    worker = pick(random, area & ~room.goals or area).bit_length() - 1
    pushes = pushes_along(room, stock.trail)
    assert pushes
    # Only the optimiser's first pass is used. The others are timed, so a seed would not repeat.
    reorderer = Reorderer(room.maze, boxes, worker, pushes, Measure.MOVES)
    for _ in reorderer.run():
        pass
    moves = spell(room.maze, boxes, worker, reorderer.pushes)
    used = boxes | room.goals | squares_walked(room, worker, moves)
    return _without_idle_floor(room, used, goal_area).rows(boxes, 1 << worker), moves


def squares_walked(room: Room, worker: Square, moves: str) -> Mask:
    """Returns the squares that the worker stands on in making the moves."""
    steps = (room.maze.offsets["lurd".index(letter)] for letter in moves.lower())
    return mask_of(accumulate(steps, initial=worker))


def _without_idle_floor(room: Room, used: Mask, goal_area: Mask) -> Room:
    """Walls up unused floor, but tries to keep some by the route, so as not to give it away."""
    near = room.maze.around(used)
    for unused in room.maze.regions(room.floor & ~used):
        for idle in (unused & ~near, unused) if unused & ~near else ():
            smaller = without_dead_ends(replace(room, floor=room.floor & ~idle), used)
            if looks_built(smaller, goal_area):
                room = smaller
                break
    return room
