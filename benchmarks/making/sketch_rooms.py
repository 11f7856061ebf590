"""Fills in the free walls and goals of a sketch at random, and varies them."""

from random import Random

from arcade.sokoban.analysis.bits import Mask, lowest
from arcade.sokoban.generator.architect import dead_ends
from arcade.sokoban.generator.room import Room, each, pick
from benchmarks.making.sketch import BARE, BOX_ZONE, FREE, GOAL_ZONE, MARKS, Sketch

_WALL_SHARES = (0.1, 0.2, 0.3, 0.4)


class Drafter:
    def __init__(self, sketch: Sketch, random: Random) -> None:
        self.sketch = sketch
        self.random = random
        self.free = sketch.squares(FREE)
        self.fixed_goals = sketch.squares(".*+") & sketch.plot
        self.goal_zone = sketch.squares(GOAL_ZONE) or sketch.plot & ~sketch.squares(
            BARE + MARKS + BOX_ZONE + "$@"
        )
        self.twins = sketch.twins(sketch.symmetry)
        self.wall_twins = sketch.twins(sketch.symmetry + sketch.wall_symmetry)

    def draft(self) -> Room | None:
        walls, share = 0, self.random.choice(_WALL_SHARES)
        while walls.bit_count() < share * self.free.bit_count():
            walls |= self.wall_twins[self.pick(self.free)] & self.free
        return self._completed(self.sketch.plot ^ walls, self.fixed_goals)

    def vary(self, room: Room) -> Room | None:
        floor, goals = room.floor, room.goals
        for _ in range(self.random.randint(1, 3)):
            movable = goals ^ self.fixed_goals
            if movable and (not self.free or self.random.random() < 0.35):
                goals &= ~self.twins[self.pick(movable)]
            elif near := self.free & room.beside(floor):
                floor ^= self._patch(room, near)
        return self._completed(floor, goals & floor)

    def pick(self, squares: Mask) -> Mask:
        return pick(self.random, squares)

    def _patch(self, room: Room, near: Mask) -> Mask:
        """Free squares to turn from wall to floor, or back. One dug alone is often a dead end."""
        square = self.pick(near)
        patch = self.wall_twins[square]
        if (second := room.beside(square) & self.free) and self.random.randrange(2):
            patch |= self.wall_twins[self.pick(second)]
        return patch & self.free

    def _completed(self, floor: Mask, goals: Mask) -> Room | None:
        """With the missing goals added, and free floor that is of no use walled up."""
        stride = self.sketch.paper.stride
        while goals.bit_count() < self.sketch.boxes:
            spare = floor & self.goal_zone & ~goals
            if not spare:
                return None
            # Goals that touch look meant, and have to be filled in the right order.
            touching = spare & Room(floor, goals, stride).beside(goals)
            goals |= self.twins[self.pick(self.random.choice((touching or spare, spare)))]
        while idle := dead_ends(Room(floor, goals, stride)) & self.free & ~goals:
            for square in each(idle):
                floor &= ~(self.wall_twins[square] & self.free)
        room = Room(floor, goals, stride)
        whole = floor and room.reach(lowest(floor)) == floor
        fits = goals.bit_count() == self.sketch.boxes and not goals & ~floor
        return room if whole and fits else None
