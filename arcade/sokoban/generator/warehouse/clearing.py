"""Empties a full goal area by pulling, which shows backwards how it can be filled."""

from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, lowest
from arcade.sokoban.analysis.pushes import ripples
from arcade.sokoban.generator.backwards import Shove, Trail, pull, shoves_along
from arcade.sokoban.generator.room import Room
from arcade.sokoban.generator.warehouse.floor_plan import FloorPlan
from arcade.sokoban.generator.warehouse.hauls import Hauler, by_distance, pull_rings

_MOST_POSITIONS = 25  # This limits a search for the shoves that free a box.


class Departure(NamedTuple):
    """Describes how one box leaves the goal area."""

    shoves: list[Shove]  # to be undone first, in this order, to make way for it
    box: Mask
    staying: Mask
    surprising: bool  # a box nearer the door has to stay, so farthest first is the wrong order


def clear(plan: FloorPlan) -> list[Departure] | None:
    """Looks for a way to pull every box from its goal to the far parts of the warehouse."""
    room, goal_area = plan
    outside = pull_rings(room, goal_area)
    exits = sum(outside[len(outside) // 2 :])
    inwards = list(ripples(room.maze, lowest(exits).bit_length() - 1, room.floor))
    boxes, departures = room.goals, []
    while boxes:
        start: Trail = boxes, room.reach(lowest(exits), boxes), None
        departure = _next_departure(plan, start, exits, inwards)
        if departure is None:
            return None
        departures.append(departure)
        boxes = departure.staying
    return departures


def _next_departure(
    plan: FloorPlan, start: Trail, exits: Mask, inwards: list[Mask]
) -> Departure | None:
    room, goal_area = plan
    layer, seen, positions_left = [start], {start[0]: start[1]}, _MOST_POSITIONS
    while layer and positions_left > 0:
        for trail in layer[:positions_left]:
            boxes, area, _ = trail
            for box in by_distance(_pullable(room, boxes, area), inwards):
                if Hauler(room, boxes ^ box).targets(box, boxes, area) & exits:
                    nearest = next(ring for ring in inwards if ring & boxes)
                    shoves = list(shoves_along(trail))[::-1]
                    return Departure(shoves, box, boxes ^ box, surprising=not box & nearest)
        positions_left -= len(layer)
        layer = pull(room, layer, seen, goal_area)
    return None


def _pullable(room: Room, boxes: Mask, area: Mask) -> Mask:
    pullable = 0
    for on, back in room.shifts:
        ahead = area << back >> on
        pullable |= boxes & ahead & (ahead << back >> on)
    return pullable
