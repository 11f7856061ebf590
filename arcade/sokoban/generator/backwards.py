"""Searches that start from the solved position and pull, so that all they find can be won."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.generator.room import Room
from arcade.sokoban.rules.board import Board, Direction

# The boxes, the area that the worker can walk in, and the next position on the way to the win.
# A plain tuple, because a search makes them by the hundred thousand.
Trail = tuple[Mask, Mask, "Trail | None"]


class Shove(NamedTuple):
    """One box pushed in a straight line, and the position in which that began."""

    boxes: Mask
    area: Mask
    source: Mask
    target: Mask


class Survey(NamedTuple):
    """The positions of a room from which it can be won."""

    layers: list[list[Trail]]  # by distance from the win
    winnable: dict[Mask, Mask]  # for each placing of the boxes, where the worker may be
    complete: bool

    @property
    def size(self) -> int:
        return sum(map(len, self.layers))


def survey(room: Room, limit: int, *, by_shoves: bool = True) -> Survey:
    """Pull the boxes everywhere they will go, giving up after about `limit` positions.

    Distance is counted in shoves, so that a long corridor is no further than a short one,
    or else in single pushes.
    """
    layer: list[Trail] = [(room.goals, area, None) for area in room.areas(room.goals)]
    winnable = {room.goals: room.floor ^ room.goals}
    layers = []
    while layer and limit > 0:
        layers.append(layer)
        limit -= len(layer)
        layer = pull(room, layer, winnable, room.floor, by_shoves=by_shoves)
    return Survey([*layers, layer] if layer else layers, winnable, complete=not layer)


def pull(
    room: Room,
    layer: list[Trail],
    winnable: dict[Mask, Mask],
    within: Mask,
    *,
    by_shoves: bool = True,
) -> list[Trail]:
    """The new positions one pull beyond the layer. They are also entered in `winnable`.

    Only the boxes on the squares `within` move, and they stay on those squares.
    """
    found: list[Trail] = []
    shifts, reach = room.shifts, room.reach
    for trail in layer:
        boxes, area, _ = trail
        for on, back in shifts:
            ahead = area << back >> on
            pullable = boxes & within & ahead & (ahead << back >> on)
            while pullable:
                box = pullable & -pullable
                pullable ^= box
                others = boxes ^ box
                box = box << on >> back
                while box & within and (worker := box << on >> back) & area:
                    pulled = others | box
                    known = winnable.get(pulled, 0)
                    if not known & worker:
                        new_area = reach(worker, pulled)
                        winnable[pulled] = known | new_area
                        found.append((pulled, new_area, trail))
                    if not by_shoves:
                        break
                    box = worker
    return found


def shoves_along(trail: Trail) -> Iterator[Shove]:
    boxes, area, following = trail
    while following:
        yield Shove(boxes, area, boxes & ~following[0], following[0] & ~boxes)
        boxes, area, following = following


def fewest_pushes(board: Board, limit: int) -> int | None:
    """The least number of pushes that wins, if a survey of `limit` positions finds the start."""
    start, worker = mask_of(board.start.boxes), 1 << board.start.worker
    for pushes, layer in enumerate(survey(Room.of(board), limit, by_shoves=False).layers):
        if any(boxes == start and area & worker for boxes, area, _ in layer):
            return pushes
    return None


def shortest_solution(board: Board) -> str | None:
    """The fewest moves that put every box on a goal. Exhaustive, so only for small levels."""
    room = Room.of(board)
    start, worker = mask_of(board.start.boxes), 1 << board.start.worker
    layers = []
    for layer in _layers_by_moves(room):
        if layer.get(start, 0) & worker:
            break
        layers.append(layer)
    else:
        return None
    position, moves = board.start, ""
    for nearer in reversed(layers):
        steps = (board.play(position, direction) for direction in Direction)
        position, move = next(
            (after, move)
            for after, move in steps
            if nearer.get(mask_of(after.boxes), 0) >> after.worker & 1
        )
        moves += move
    return moves


def _layers_by_moves(room: Room) -> Iterator[dict[Mask, Mask]]:
    """The positions 0, 1, 2 ... moves from the win, as the workers that go with each set of boxes.

    All the workers of one set take their step at once, in a few shifts.
    """
    layer = {room.goals: room.floor ^ room.goals}
    seen = dict(layer)
    while layer:
        yield layer
        stepped: dict[Mask, Mask] = {}
        for boxes, workers in layer.items():
            free = room.floor ^ boxes
            stepped[boxes] = stepped.get(boxes, 0) | room.beside(workers) & free
            for on, back in room.shifts:
                pullers = workers & (boxes << on >> back) & (free << back >> on)
                while pullers:
                    worker = pullers & -pullers
                    pullers ^= worker
                    pulled = boxes ^ (worker << back >> on) | worker
                    stepped[pulled] = stepped.get(pulled, 0) | worker << on >> back
        layer = {}
        for boxes, workers in stepped.items():
            known = seen.get(boxes, 0)
            if new := workers & ~known:
                layer[boxes] = new
                seen[boxes] = known | new
