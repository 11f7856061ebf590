"""Improves a room by trial and error, keeping each change that makes a better puzzle."""

from collections.abc import Iterator
from operator import attrgetter
from random import Random
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.generator.architect import Architect, Symmetry
from arcade.sokoban.generator.backwards import Survey, Trail, shoves_along, survey
from arcade.sokoban.generator.rating import rate_shoves
from arcade.sokoban.generator.room import Room

_SKETCHES = 20
_STARTS_COMPARED = 6
# A room is dropped if it has so many positions that the steps would not cover this many surveys.
_FEWEST_SURVEYS = 25

# Drawing and rating a room are each charged as this many positions searched.
_STEPS_TO_DRAW = 10
_STEPS_TO_RATE = 50


class Recipe(NamedTuple):
    boxes: int  # 2 or more
    height: int  # of the floor, without the outer walls; 4 or more, like the width
    width: int
    most_floor: int
    steps: int  # positions to search in all; time is never measured, so that a seed repeats
    enough: int  # a score, not counting effort, at which to stop early
    symmetries: tuple[Symmetry, ...] = (*Symmetry, Symmetry.NONE, Symmetry.NONE)  # to pick from


class ScoredRoom(NamedTuple):
    """Holds a room and the best starting position found in it."""

    room: Room
    boxes: Mask
    area: Mask
    score: int

    @property
    def merit(self) -> int:
        """Returns the score, less penalties for floor and for boxes that start on goals.

        The first penalty gets unused squares walled up. The second avoids levels that look half
        done.
        """
        placed = (self.boxes & self.room.goals).bit_count()
        return 2 * self.score - self.room.floor.bit_count() - 3 * placed


def breed(recipe: Recipe, random: Random) -> tuple[str, ...] | None:
    """Returns the rows of a level that can be won, or None if the steps ran out first."""
    architect = Architect(
        random,
        recipe.height,
        recipe.width,
        recipe.most_floor,
        symmetry=random.choice(recipe.symmetries),
        goals_together=random.randrange(3) > 0,
    )
    candidate = _Breeder(recipe, architect).run()
    return (
        candidate.room.rows(candidate.boxes, architect.pick(candidate.area)) if candidate else None
    )


class _Breeder:
    def __init__(self, recipe: Recipe, architect: Architect) -> None:
        self.recipe = recipe
        self.architect = architect
        self.steps = 0
        self.tried: set[Room] = set()

    def run(self) -> ScoredRoom | None:
        """Adds the boxes one by one, since a room is far cheaper to improve while it holds few."""
        best = None
        for boxes in range(2, self.recipe.boxes + 1):
            deadline = self.recipe.steps // 4 ** (self.recipe.boxes - boxes)
            best = self._first_candidate(best, deadline)
            if best is None:
                return None
            best = self._improve(best, deadline, self.recipe.enough * boxes // self.recipe.boxes)
        return best

    def _first_candidate(self, smaller: ScoredRoom | None, deadline: int) -> ScoredRoom | None:
        """Picks the best of a few rooms with one box more than `smaller`, or else with two."""
        found: list[ScoredRoom] = []
        while len(found) < _SKETCHES and self.steps < self.recipe.steps:
            if found and self.steps >= deadline // 2:
                break
            room = self._near(smaller.room) if smaller else self.architect.sketch()
            if candidate := self._try(self.architect.add_goal(room)):
                found.append(candidate)
        return max(found, key=attrgetter("merit"), default=None)

    def _near(self, room: Room) -> Room:
        """Usually returns the room, but sometimes varies it, in case it has no place for a goal."""
        return room if self.architect.random.randrange(3) else self.architect.vary(room)

    def _improve(self, best: ScoredRoom, deadline: int, enough: int) -> ScoredRoom:
        current = best
        while self.steps < deadline and best.score < enough:
            candidate = self._try(self.architect.vary(current.room))
            # Taking a slightly worse room is the way out of one that no single change improves.
            if candidate and candidate.merit >= best.merit - best.score // 5:
                current = candidate
                best = max(best, candidate, key=attrgetter("merit"))
        return best

    def _try(self, room: Room) -> ScoredRoom | None:
        self.steps += _STEPS_TO_DRAW
        if room in self.tried or not self.architect.acceptable(room):
            return None
        self.tried.add(room)
        known = survey(room, limit=self.recipe.steps // _FEWEST_SURVEYS)
        self.steps += known.size + _STEPS_TO_RATE
        if not known.complete:
            return None
        return max(_candidates(room, known), key=attrgetter("merit"), default=None)


def _candidates(room: Room, known: Survey) -> Iterator[ScoredRoom]:
    """Yields the starts furthest from the win, except any with a box that never has to move."""
    furthest: list[Trail] = [trail for layer in known.layers[-3:] for trail in layer]
    for trail in furthest[-_STARTS_COMPARED:]:
        boxes, area, _ = trail
        shoves = list(shoves_along(trail))
        idle = boxes
        for shove in shoves:
            idle &= ~shove.source
        if not idle:
            yield ScoredRoom(room, boxes, area, rate_shoves(room, shoves, known).score)
