"""Draws empty rooms with goals in them, and small variations on a room."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from random import Random

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.generator.room import Room, each, holds_rectangle, pick, rectangle

_PATCHES = ((2, 2), (2, 2), (2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (1, 4), (4, 1))
_OPEN_SPACES = ((3, 4), (4, 3))


class Symmetry(Enum):
    """Names the symmetry that the walls have. The goals and boxes need not share it."""

    NONE = auto()
    MIRROR = auto()
    HALF_TURN = auto()


@dataclass(frozen=True)
class Architect:
    """Keeps every room to one size and style, so that a level looks designed and not random."""

    random: Random
    height: int  # of the floor, without the outer walls
    width: int
    most_floor: int
    symmetry: Symmetry
    goals_together: bool

    @property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def plot(self) -> Mask:
        """Returns the squares on which floor may be laid."""
        return rectangle(self.height, self.width, self.stride) << self.stride + 1

    def sketch(self) -> Room:
        """Draws a room of overlapping patches with one goal. It may not be `acceptable`."""
        room = Room(0, 0, self.stride)
        wanted = min(self.most_floor, self.height * self.width) * 3 // 4
        while room.floor.bit_count() < wanted:
            patch = self._patch()
            if not room.floor or patch & room.beside(room.floor):
                room = replace(room, floor=room.floor | self._made_symmetrical(patch))
        return self.add_goal(room)

    def add_goal(self, room: Room) -> Room:
        spare = room.floor ^ room.goals
        adjoining = room.beside(room.goals) & spare if self.goals_together else 0
        return replace(room, goals=room.goals | self.pick(adjoining or spare))

    def vary(self, room: Room) -> Room:
        """Makes one to three random changes to the room. The result may not be `acceptable`."""
        for _ in range(self.random.randint(1, 3)):
            change = self.random.choice((self._move_goal, self._dig, self._build))
            room = change(room)
        return room

    def acceptable(self, room: Room) -> bool:
        """Says whether the room is small and connected, with no open space or empty dead end."""
        floor, goals = room.floor, room.goals
        return (
            floor.bit_count() <= self.most_floor
            and not goals & ~floor
            and not dead_ends(room) & ~goals
            and room.reach(floor & -floor) == floor
            and not has_open_space(room)
            and not (self.goals_together and has_scattered_goals(room))
        )

    def pick(self, squares: Mask) -> Mask:
        return pick(self.random, squares)

    def _move_goal(self, room: Room) -> Room:
        return self.add_goal(replace(room, goals=room.goals ^ self.pick(room.goals)))

    def _dig(self, room: Room) -> Room:
        walls = self.plot & ~room.floor
        dug = self.pick(room.beside(room.floor) & walls)
        # One square alone is usually a dead end; two make an alcove to turn round in.
        if self.random.randrange(2):
            dug |= self.pick(room.beside(dug) & walls)
        return replace(room, floor=room.floor | self._made_symmetrical(dug))

    def _build(self, room: Room) -> Room:
        kept = self._made_symmetrical(room.goals)
        built = self._made_symmetrical(self.pick(room.floor & ~kept))
        room = replace(room, floor=room.floor & ~built)
        return without_dead_ends(room, kept)

    def _patch(self) -> Mask:
        height, width = self.random.choice(_PATCHES)
        row = self.random.randint(1, self.height - height + 1)
        column = self.random.randint(1, self.width - width + 1)
        return rectangle(height, width, self.stride) << row * self.stride + column

    def _made_symmetrical(self, squares: Mask) -> Mask:
        if self.symmetry is Symmetry.NONE:
            return squares
        for square in each(squares):
            row, column = divmod(square.bit_length() - 1, self.stride)
            if self.symmetry is Symmetry.HALF_TURN:
                row = self.height + 1 - row
            squares |= 1 << row * self.stride + self.width + 1 - column
        return squares


def dead_ends(room: Room) -> Mask:
    """Returns the squares of floor that have at most one way in."""
    one_way = two_ways = 0
    for on, back in room.shifts:
        way = room.floor << on >> back
        two_ways |= one_way & way
        one_way |= way
    return room.floor & ~two_ways


def without_dead_ends(room: Room, kept: Mask) -> Room:
    while idle := dead_ends(room) & ~kept:
        room = replace(room, floor=room.floor ^ idle)
    return room


def has_open_space(room: Room) -> bool:
    """Says whether there is open floor so wide that boxes pass each other without a thought."""
    return any(holds_rectangle(room.floor, *size, room.stride) for size in _OPEN_SPACES)


def has_scattered_goals(room: Room) -> bool:
    goals = room.goals
    return replace(room, floor=goals).reach(goals & -goals) != goals
