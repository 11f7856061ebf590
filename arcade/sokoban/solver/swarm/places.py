"""The floor numbered without gaps, so that a position makes a short key."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.sokoban.bits import Mask, squares_of
from arcade.sokoban.maze import Maze, Motion
from arcade.sokoban.solver.swarm.planes import Key, Plane, planes_of

Place = int  # the live squares come first


class Shift(NamedTuple):
    """One push or one pull."""

    box: Place
    target: Place
    stand: Place  # where the worker must be able to walk
    ahead: Place  # what else must be free
    worker: Place  # where the worker ends up


class Batch(NamedTuple):
    """Positions as planes, one for each place."""

    boxes: list[Plane]
    reach: list[Plane]
    everyone: Plane


class Places:
    """A key has a bit for a box on each live place, then one for the worker's reach on each."""

    def __init__(self, maze: Maze, live: Mask) -> None:
        self.maze = maze
        self._squares = squares_of(live) + squares_of(maze.floor & ~live)
        self._places = places = {square: place for place, square in enumerate(self._squares)}
        self.live = live.bit_count()
        self.size = len(places)
        self.near_boxes = maze.around(live) & maze.floor
        self.box_bytes = (self.live + 7) // 8
        self.key_bytes = self.box_bytes + (self.size + 7) // 8
        # In the order of the board, along which a flood spreads in one sweep.
        self.neighbours = [
            (places[square], self.within(maze.beside(1 << square) & maze.floor))
            for square in squares_of(maze.floor)
        ]
        self.shifts: dict[Motion, list[Shift]] = {Motion.PUSH: [], Motion.PULL: []}
        for box, square in enumerate(squares_of(live)):
            for offset in maze.offsets:
                if live >> square + offset & 1 and square - offset in places:
                    ahead, behind = places[square + offset], places[square - offset]
                    self.shifts[Motion.PUSH].append(Shift(box, ahead, behind, ahead, box))
                    self.shifts[Motion.PULL].append(Shift(ahead, box, box, behind, behind))

    def within(self, mask: Mask) -> list[Place]:
        return [self._places[square] for square in squares_of(mask)]

    def key(self, boxes: Mask, reach: Mask) -> Key:
        box_bits, reach_bits = (sum(1 << each for each in self.within(m)) for m in (boxes, reach))
        return (box_bits | reach_bits << 8 * self.box_bytes).to_bytes(self.key_bytes, "little")

    def bits(self, key: Key) -> tuple[int, int]:
        """The places of the boxes and those of the worker's reach, each as one integer."""
        boxes, reach = key[: self.box_bytes], key[self.box_bytes :]
        return int.from_bytes(boxes, "little"), int.from_bytes(reach, "little")

    def boxes(self, key: Key) -> Mask:
        return sum(1 << self._squares[place] for place in squares_of(self.bits(key)[0]))

    def batch(self, keys: Sequence[Key]) -> Batch:
        planes = planes_of(keys, self.key_bytes)
        reach = planes[8 * self.box_bytes :][: self.size]
        return Batch(self.box_planes(planes), reach, (1 << len(keys)) - 1)

    def box_planes(self, planes: list[Plane]) -> list[Plane]:
        return planes[: self.live] + [0] * (self.size - self.live)
