"""The floor numbered without gaps, so that a position makes a short code."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.maze import Maze, Motion
from arcade.sokoban.solver.swarm.planes import Code, Plane, planes_of

Slot = int  # the live squares come first


class Shift(NamedTuple):
    """One push or one pull."""

    box: Slot
    target: Slot
    stand: Slot  # where the worker must be able to walk
    ahead: Slot  # what else must be free
    worker: Slot  # where the worker ends up


class Batch(NamedTuple):
    """Positions as planes, one for each slot."""

    boxes: list[Plane]
    reach: list[Plane]
    everyone: Plane


class Slots:
    """A code has a bit for a box on each live slot, then one for the worker's reach on each."""

    def __init__(self, maze: Maze, live: Mask) -> None:
        self.maze = maze
        self._squares = squares_of(live) + squares_of(maze.floor & ~live)
        self._slots = slots = {square: slot for slot, square in enumerate(self._squares)}
        self.live = live.bit_count()
        self.size = len(slots)
        self.near_boxes = maze.around(live) & maze.floor
        self.box_bytes = (self.live + 7) // 8
        self.code_bytes = self.box_bytes + (self.size + 7) // 8
        # In the order of the board, along which a flood spreads in one sweep.
        self.neighbours = [
            (slots[square], self.within(maze.beside(1 << square) & maze.floor))
            for square in squares_of(maze.floor)
        ]
        self.shifts: dict[Motion, list[Shift]] = {Motion.PUSH: [], Motion.PULL: []}
        for box, square in enumerate(squares_of(live)):
            for offset in maze.offsets:
                if live >> square + offset & 1 and square - offset in slots:
                    ahead, behind = slots[square + offset], slots[square - offset]
                    self.shifts[Motion.PUSH].append(Shift(box, ahead, behind, ahead, box))
                    self.shifts[Motion.PULL].append(Shift(ahead, box, box, behind, behind))

    def within(self, mask: Mask) -> list[Slot]:
        return [self._slots[square] for square in squares_of(mask)]

    def code(self, boxes: Mask, reach: Mask) -> Code:
        box_bits, reach_bits = (sum(1 << each for each in self.within(m)) for m in (boxes, reach))
        return (box_bits | reach_bits << 8 * self.box_bytes).to_bytes(self.code_bytes, "little")

    def bits(self, code: Code) -> tuple[int, int]:
        """The slots of the boxes and those of the worker's reach, each as one integer."""
        boxes, reach = code[: self.box_bytes], code[self.box_bytes :]
        return int.from_bytes(boxes, "little"), int.from_bytes(reach, "little")

    def boxes(self, code: Code) -> Mask:
        return sum(1 << self._squares[slot] for slot in squares_of(self.bits(code)[0]))

    def batch(self, codes: Sequence[Code]) -> Batch:
        planes = planes_of(codes, self.code_bytes)
        reach = planes[8 * self.box_bytes :][: self.size]
        return Batch(self.box_planes(planes), reach, (1 << len(codes)) - 1)

    def box_planes(self, planes: list[Plane]) -> list[Plane]:
        return planes[: self.live] + [0] * (self.size - self.live)
