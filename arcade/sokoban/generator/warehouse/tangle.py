"""Pulls a batch of boxes out of the goal area, and into every position in one zone.

Hauling a box out costs nothing and any other shove costs one. So the last positions found are
those that take the most parking to undo, however long or short the way to the goals is.
"""

from collections.abc import Sequence

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.generator.backwards import Trail, pull
from arcade.sokoban.generator.room import Room, each
from arcade.sokoban.generator.warehouse.clearing import Departure
from arcade.sokoban.generator.warehouse.hauls import Hauler

STEPS_TO_HAUL = 4  # what working out one haul costs, in positions searched


def make_way(room: Room, trail: Trail, departure: Departure) -> Trail | None:
    """Returns the position after the shoves that free the box, or None if they cannot be made."""
    for shove in departure.shoves:
        boxes, area, _ = trail
        path = _pull_path(room, shove.target, shove.source)
        if sum(path) & ~area:
            return None
        boxes ^= shove.target | shove.source
        trail = boxes, room.reach(path[-1], boxes), trail
    return trail if room.beside(departure.box) & trail[1] else None


def _pull_path(room: Room, origin: Mask, end: Mask) -> list[Mask]:
    """Returns the squares that the worker stands on to pull a box straight from origin to end."""
    distance = end.bit_length() - origin.bit_length()
    step = (1 if abs(distance) < room.stride else room.stride) * (1 if distance > 0 else -1)
    first = origin.bit_length() - 1 + step
    return [1 << square for square in range(first, first + distance + step, step)]


class Tangler:
    def __init__(self, room: Room, start: Trail, batch: Sequence[Departure], zone: Mask) -> None:
        self._room = room
        self._start = start
        self._batch = batch
        self._zone = zone
        self._haulers: dict[int, Hauler] = {}
        self._seen = {start[0]: start[1]}
        self.steps = 0  # the work done, in positions

    def tangles(self, limit: int) -> list[list[Trail]]:
        """Groups the positions with the whole batch in the zone by how many shoves undo them."""
        layers, layer = [], [self._start]
        while layer and self.steps < limit:
            complete = []
            for trail in layer:  # The layer grows during this loop.
                count = (trail[0] & self._zone).bit_count()
                if count < len(self._batch):
                    layer += self._fetch(trail, count)
                else:
                    complete.append(trail)
            layers.append(complete)
            self.steps += len(layer)
            layer = pull(self._room, layer, self._seen, self._zone)
        return layers

    def _fetch(self, trail: Trail, count: int) -> list[Trail]:
        """Returns the new positions that can be reached by hauling out the next box."""
        room, departure = self._room, self._batch[count]
        ready = make_way(room, trail, departure)
        if ready is None:
            return []
        boxes, area, _ = ready
        others = boxes ^ departure.box
        if count not in self._haulers:
            self._haulers[count] = Hauler(room, others & ~self._zone)
        self.steps += STEPS_TO_HAUL
        found: list[Trail] = []
        arrivals = self._haulers[count].pulls(departure.box, boxes, area)
        for (on, back), targets in zip(room.shifts, arrivals, strict=True):
            for target in each(targets & self._zone):
                after, worker = others | target, target << on >> back
                known = self._seen.get(after, 0)
                if not known & worker:
                    found.append((after, room.reach(worker, after), ready))
                    self._seen[after] = known | found[-1][1]
        return found
