"""The moves of a search: one box taken any distance while the others stay put."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.maze import Headings, Maze, Motion
from arcade.sokoban.analysis.pushes import Push, route
from arcade.sokoban.rules.board import Square

_OPTIONS_BYTES = 200  # without the masks


class Move(NamedTuple):
    box: Square
    target: Square
    worker: Square  # beside the target, in the region where the worker ends up


class Options(NamedTuple):
    """Where one box can go, and what it would do there to the worker's freedom."""

    box: Square
    arrivals: Headings  # one heading for each region that the worker can end up in
    targets: Mask
    regions: int  # of free floor, with this box off the board
    splits: Mask  # the squares where it makes one more region
    splits_twice: Mask
    loops: int  # the ways round islands of wall that are open, with this box off the board
    closes: Mask  # the squares where it closes one


class FreeFloor:
    """The shape of the free floor in one position."""

    def __init__(self, maze: Maze, boxes: Mask) -> None:
        self._maze = maze
        self._boxes = boxes
        self._clumps = maze.clumps(maze.islands, boxes)
        self.regions = self._count_regions(maze.floor ^ boxes, self._clumps)
        self.loops = sum(1 for clump in self._clumps if clump & boxes != clump)

    def _count_regions(self, free: Mask, clumps: list[Mask]) -> int:
        """By Euler's formula, in which every clump but the outer one is a hole."""
        stride = self._maze.stride
        across = free & free >> 1
        edges = across.bit_count() + (free & free >> stride).bit_count()
        faces = (across & across >> stride).bit_count()
        return free.bit_count() - edges + faces + len(clumps) - 1

    def _clumps_without(self, square: Square) -> list[Mask]:
        maze, box, clumps = self._maze, 1 << square, []
        for clump in self._clumps:
            if not clump & box:
                clumps.append(clump)
            elif maze.holds_without(clump, square):
                clumps.append(clump ^ box)
            else:
                islands = [island for island in maze.islands if island & clump]
                clumps += maze.clumps(islands, clump & self._boxes ^ box)
        return clumps

    def options(self, movable: Mask, reach: Mask, live: Mask, motion: Motion) -> Iterator[Options]:
        """The options of each of the movable boxes that can take a step to a live square."""
        maze, boxes, stride = self._maze, self._boxes, self._maze.stride
        room = live & ~boxes
        left, up, right, down = maze.headings(movable, reach, motion)
        if motion is Motion.PULL:
            left, up = left & reach << 2, up & reach << 2 * stride
            right, down = right & reach >> 2, down & reach >> 2 * stride
        movable = left & room << 1 | up & room << stride | right & room >> 1 | down & room >> stride
        for square in squares_of(movable):
            maze.budget.hold(_OPTIONS_BYTES + 7 * maze.mask_bytes)
            box = 1 << square
            free = maze.floor ^ boxes ^ box
            clumps = self._clumps_without(square)
            turns = maze.turns(free, clumps, motion)
            start = maze.headings(box, reach, motion)
            left, up, right, down = maze.travel(start, turns, live)
            # Of the sides that the worker can walk between, only the first counts.
            first_left, first_up, first_right, first_down = turns.ready
            first_up &= ~turns.left_up
            first_right &= ~(turns.left_right | turns.up_right)
            first_down &= ~(turns.up_down | turns.down_left | turns.right_down)
            left, up = left ^ start[0], (up ^ start[1]) & first_up
            right, down = (right ^ start[2]) & first_right, (down ^ start[3]) & first_down
            across, along = first_left | first_right, first_up | first_down
            both_across, both_along = first_left & first_right, first_up & first_down
            loops = touched = closes = 0
            for clump in clumps:
                if clump & boxes != clump:
                    near = maze.around(clump)
                    loops, closes, touched = loops + 1, closes | near & touched, touched | near
            yield Options(
                square,
                (left, up, right, down),
                left | up | right | down,
                self._count_regions(free, clumps),
                across & along | both_across | both_along,
                both_across & along | both_along & across,
                loops,
                closes,
            )


def moves_to(maze: Maze, options: Options, target: Mask, motion: Motion) -> list[Move]:
    """The moves to one target: one for each region that the worker can end up in."""
    square = target.bit_length() - 1
    return [
        Move(options.box, square, maze.stand(square, heading, motion))
        for heading, arrivals in enumerate(options.arrivals)
        if arrivals & target
    ]


def pushes_of_moves(maze: Maze, boxes: Mask, worker: Square, moves: Iterable[Move]) -> list[Push]:
    pushes: list[Push] = []
    for move in moves:
        pushes += route(maze, boxes, pushes[-1].box if pushes else worker, move)
        boxes ^= 1 << move.box ^ 1 << move.target
    return pushes
