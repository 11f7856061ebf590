"""Estimates how many more boxes a warehouse has space for. Even long corridors hold few."""

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.generator.room import Room
from arcade.sokoban.generator.warehouse.hauls import by_distance, pull_rings


def capacity(room: Room, goal_area: Mask, boxes: Mask, enough: int) -> int:
    """Counts up to `enough` boxes, by pulling each out of the goal area as far as it will go."""
    sources = room.goals or goal_area
    far_first = pull_rings(room, sources)[::-1]
    boxes &= ~goal_area
    for count in range(enough):
        spot = _farthest_spot(room, sources, boxes, [ring & ~goal_area for ring in far_first])
        if not spot:
            return count
        boxes |= spot
    return enough


def _farthest_spot(room: Room, sources: Mask, boxes: Mask, far_first: list[Mask]) -> Mask:
    """Finds the farthest place for a box from which the worker can walk back for another."""
    maze = room.maze
    turns = maze.turns_among(boxes, Motion.PULL)
    left, up, right, down = (ready & sources for ready in turns.ready)
    arrivals = left, up, right, down = maze.travel((left, up, right, down), turns, maze.floor)
    for spot in by_distance(left | up | right | down, far_first):
        area = room.reach(sources, boxes | spot)
        for (on, back), targets in zip(room.shifts, arrivals, strict=True):
            if (targets & spot) << on >> back & area:
                return spot
    return 0
