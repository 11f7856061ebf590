"""Holds a level's floor and goals as sets of bits, which makes searching it quick."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from arcade.sokoban.analysis.bits import Budget, Mask, mask_of
from arcade.sokoban.analysis.maze import Maze
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Tile, tidy_rows


def each(squares: Mask) -> Iterator[Mask]:
    """Yields the squares in reading order, each as a mask of its own."""
    while squares:
        first = squares & -squares
        yield first
        squares ^= first


def rectangle(height: int, width: int, stride: int) -> Mask:
    """Returns a rectangle whose top left corner is square 0."""
    return sum((1 << width) - 1 << row * stride for row in range(height))


def holds_rectangle(squares: Mask, height: int, width: int, stride: int) -> bool:
    corners = squares
    for column in range(1, width):
        corners &= squares >> column
    rows = corners
    for row in range(1, height):
        corners &= rows >> row * stride
    return bool(corners)


def pick(random: Random, squares: Mask) -> Mask:
    """Picks one of the squares at random, or returns 0 if there are none."""
    return random.choice(list(each(squares))) if squares else 0


@dataclass(frozen=True)
class Room:
    floor: Mask
    goals: Mask
    stride: int

    @classmethod
    def of(cls, board: Board) -> "Room":
        # A box walled in on its goal is outside the worker's reach, but is still a box.
        return cls(mask_of(board.inside | board.goals), mask_of(board.goals), board.stride)

    @cached_property
    def shifts(self) -> tuple[tuple[int, int], ...]:
        """Returns an `(on, back)` pair for left, up, right and down.

        The expression `squares << on >> back` moves the squares one step that way.
        """
        return (0, 1), (0, self.stride), (1, 0), (self.stride, 0)

    @cached_property
    def maze(self) -> Maze:
        return Maze(self.floor, self.stride, Budget())

    def beside(self, squares: Mask) -> Mask:
        """Returns every square, wall or floor, that is one step from these."""
        return self.maze.beside(squares)

    def reach(self, worker: Mask, boxes: Mask = 0) -> Mask:
        """Returns the squares that the worker can walk to without a push."""
        return self.maze.flood(worker, self.floor ^ boxes)

    def areas(self, boxes: Mask) -> list[Mask]:
        """Returns the separate parts into which the boxes cut the floor."""
        return self.maze.regions(self.floor ^ boxes)

    @cached_property
    def distances(self) -> dict[Mask, int]:
        """Maps each square from which a lone box can reach a goal to the pushes that it takes."""
        distances: dict[Mask, int] = {}
        ring, unvisited, pushes = self.goals, self.floor ^ self.goals, 0
        while ring:
            distances.update(dict.fromkeys(each(ring), pushes))
            pulled = 0
            for on, back in self.shifts:
                pulled |= (ring << on >> back) & (self.floor << back >> on)
            ring = pulled & unvisited
            unvisited ^= ring
            pushes += 1
        return distances

    def pushes(self, boxes: Mask, area: Mask) -> Iterator[tuple[Mask, Mask]]:
        """Yields each box that can be pushed from the area and its target, unless that is dead."""
        free = self.floor ^ boxes
        for on, back in self.shifts:
            for box in each(boxes & (area << on >> back) & (free << back >> on)):
                if (target := box << on >> back) in self.distances:
                    yield box, target

    def rows(self, boxes: Mask, worker: Mask) -> tuple[str, ...]:
        """Returns the position as XSB rows, with walls drawn only where they touch the floor."""
        widened = self.floor | self.floor << 1 | self.floor >> 1
        walls = (widened | widened << self.stride | widened >> self.stride) ^ self.floor
        tiles = [Tile.FLOOR] * walls.bit_length()
        for squares, tile in (
            (walls, Tile.WALL),
            (self.goals, Tile.GOAL),
            (boxes, Tile.BOX),
            (boxes & self.goals, Tile.BOX_ON_GOAL),
            (worker, Tile.WORKER),
            (worker & self.goals, Tile.WORKER_ON_GOAL),
        ):
            for square in each(squares):
                tiles[square.bit_length() - 1] = tile
        text = "".join(tiles)
        starts = range(0, len(text), self.stride)
        return tidy_rows(text[start : start + self.stride] for start in starts)
