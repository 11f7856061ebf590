"""Searches backwards from the solved position by pulling, so every position found can be won."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.generator.room import Room
from arcade.sokoban.rules.board import Board, Direction

# A trail holds the boxes, the worker's area, and the next position on the way to the win.
# It is a plain tuple, because a search makes them by the hundred thousand.
Trail = tuple[Mask, Mask, "Trail | None"]


class Shove(NamedTuple):
    """A shove pushes one box in a straight line. This also holds the position before it."""

    boxes: Mask
    area: Mask
    source: Mask
    target: Mask


class Survey(NamedTuple):
    """Holds the positions from which a room can be won."""

    layers: list[list[Trail]]  # by distance from the win
    winnable: dict[Mask, Mask]  # for each placing of the boxes, where the worker may be
    complete: bool

    @property
    def size(self) -> int:
        return sum(map(len, self.layers))


def survey(room: Room, limit: int, *, by_shoves: bool = True) -> Survey:
    """Pulls the boxes everywhere they will go, and gives up after about `limit` positions.

    Distance is counted in shoves, so that a long corridor is no further than a short one. Without
    `by_shoves` it is counted in single pushes.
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
    """Returns the new positions one pull beyond the layer, and adds them to `winnable`.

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
    """Returns the fewest pushes that win, or None if `limit` positions do not reach the start."""
    start, worker = mask_of(board.start.boxes), 1 << board.start.worker
    for pushes, layer in enumerate(survey(Room.of(board), limit, by_shoves=False).layers):
        if any(boxes == start and area & worker for boxes, area, _ in layer):
            return pushes
    return None


def shortest_solution(board: Board) -> str | None:
    """Finds the fewest moves that win. It tries everything, so the level must be small."""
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
    """Yields the positions that are 0, 1, 2 and more moves from the win.

    Each layer maps a set of boxes to the squares where the worker may be. All those squares take
    their step at once, in a few shifts.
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
