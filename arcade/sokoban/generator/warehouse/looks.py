"""Checks that a warehouse looks like a building, and not like a cave."""

from dataclasses import replace

from arcade.sokoban.analysis.bits import Budget, Mask, lowest
from arcade.sokoban.analysis.maze import Maze
from arcade.sokoban.generator.architect import dead_ends, has_open_space
from arcade.sokoban.generator.room import Room, holds_rectangle, rectangle

_SLABS = ((3, 3), (2, 6), (6, 2))


def looks_built(room: Room, goal_area: Mask) -> bool:
    """Says whether the floor is in one piece and has a tidy shape.

    It may have no dead end without a goal, no thick slab of wall, and no wide open space outside
    the goal area.
    """
    return (
        not dead_ends(room) & ~room.goals
        and not has_open_space(replace(room, floor=room.floor & ~goal_area))
        and not _corners_touch(room)
        and room.reach(lowest(room.floor)) == room.floor
        and not has_slab(room)
    )


def has_slab(room: Room) -> bool:
    """Says whether some wall is a thick slab, or encloses a gap that is not floor."""
    stride, drawn = room.stride, room.maze.around(room.floor)
    walls = drawn ^ room.floor
    if any(holds_rectangle(walls, height, width, stride) for height, width in _SLABS):
        return True
    void = rectangle(drawn.bit_length() // stride + 2, stride, stride) ^ drawn
    return Maze(void, stride, Budget()).flood(lowest(void), void) != void


def count_thick_walls(room: Room) -> int:
    """Counts the blocks of two by two squares that are all wall."""
    walls = room.maze.around(room.floor) ^ room.floor
    pairs = walls & walls >> 1
    return (pairs & pairs >> room.stride).bit_count()


def count_corners(squares: Mask, stride: int) -> int:
    """Counts the corners in the outline of the squares. A simple shape has few."""
    edges = squares ^ squares << 1
    return (edges ^ edges << stride).bit_count()


def _corners_touch(room: Room) -> bool:
    """Says whether two squares of floor meet only at a corner, which looks like a way through."""
    floor, stride = room.floor, room.stride
    edges = floor ^ floor << 1
    return bool(edges & edges << stride & (floor ^ floor << stride))
