"""Finds hauls. A haul takes one box any distance, round any corners, while the others stay."""

from collections.abc import Iterator

from arcade.sokoban.analysis.bits import Mask, lowest, squares_of
from arcade.sokoban.analysis.maze import Headings, Motion
from arcade.sokoban.analysis.pushes import Push, route
from arcade.sokoban.generator.backwards import Trail
from arcade.sokoban.generator.room import Room, each
from arcade.sokoban.solver.puzzle import Puzzle


class Hauler:
    """Works out hauls quickly in positions that all have the `standing` boxes in common."""

    def __init__(self, room: Room, standing: Mask) -> None:
        self._maze = room.maze
        self._standing = standing
        self._clumps = room.maze.clumps(room.maze.islands, standing)

    def pulls(self, box: Mask, boxes: Mask, area: Mask) -> Headings:
        """Returns where the box can be pulled to, for each side that the worker can end on."""
        maze, others = self._maze, boxes ^ box
        clumps = maze.clumps(self._clumps, others ^ self._standing)
        turns = maze.turns(maze.floor ^ others, clumps, Motion.PULL)
        return maze.travel(maze.headings(box, area, Motion.PULL), turns, maze.floor)

    def targets(self, box: Mask, boxes: Mask, area: Mask) -> Mask:
        left, up, right, down = self.pulls(box, boxes, area)
        return (left | up | right | down) & ~box


def pull_rings(room: Room, sources: Mask) -> list[Mask]:
    """Groups the squares by the number of pulls that take a lone box there from the sources."""
    return Puzzle(room.maze, 0, sources, 0).rings(sources)


def by_distance(squares: Mask, rings: list[Mask]) -> Iterator[Mask]:
    """Yields the squares one at a time, in the order of the rings that they are in."""
    for ring in rings:
        yield from each(ring & squares)


def pushes_along(room: Room, trail: Trail) -> list[Push] | None:
    """Returns the pushes that win, or None if a wall added since the trail was found blocks it."""
    boxes, area, following = trail
    worker = lowest(area).bit_length() - 1
    pushes: list[Push] = []
    while following:
        after, area, following = following
        (box,), (target,) = squares_of(boxes & ~after), squares_of(after & ~boxes)
        stands = squares_of(room.beside(1 << target) & area & room.floor)
        routes = (route(room.maze, boxes, worker, (box, target, stand)) for stand in stands)
        shortest = min(filter(None, routes), key=len, default=None)
        if shortest is None:
            return None
        pushes += shortest
        boxes, worker = after, shortest[-1].box
    return pushes
