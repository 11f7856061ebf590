"""Finds the best level that a sketch allows: vary the room, pull the boxes, judge the starts."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, lowest
from arcade.sokoban.generator.backwards import Survey, Trail, shoves_along, survey
from arcade.sokoban.generator.rating import rate_shoves
from arcade.sokoban.generator.room import Room, each
from benchmarks.making.idea_proofs import Ban, Start, keeps, single_pushes, wins_despite
from benchmarks.making.ideas import bans_of, has_looks
from benchmarks.making.sketch import BARE, BOX_ZONE, MARKS, Sketch
from benchmarks.making.sketch_rooms import Drafter

_STARTS_COMPARED = 8
_DRAFTS = 12  # rooms with a start, of which the best is varied
_PATIENCE = 500  # variations without a gain, before beginning again
_SLACK = 7  # how much worse than the best a room may be, and still be varied

# Charges that lead the search towards an idea while it is not yet true.
_UNTRUE = 70
_BAN_KEPT = 12
_WRONG_LOOKS = 80

# What the work around a survey costs, in positions searched.
_STEPS_TO_DRAW = 10
_STEPS_TO_RATE = 80


class Candidate(NamedTuple):
    merit: float
    is_true: bool  # to the sketch's ideas
    start: Start


def refine(sketch: Sketch) -> tuple[str, ...] | None:
    """The rows of the best level found, or None if none was true to the sketch."""
    return _Refiner(sketch).run()


class _Refiner:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.drafter = Drafter(sketch, Random(sketch.seed))
        self.marks = sketch.marks()
        self.fixed_boxes = sketch.squares("$*") & sketch.plot
        zone = sketch.squares(BOX_ZONE) or sketch.plot & ~sketch.squares(BARE + MARKS + ".")
        self.boxless = sketch.plot & ~(zone | self.fixed_boxes)
        unpaired = sum(square for square, twins in self.drafter.twins.items() if square == twins)
        self.worker_zone = sketch.squares("@+") or unpaired
        self.steps = 0
        self.tried: set[Room] = set()
        self.best: Candidate | None = None

    def run(self) -> tuple[str, ...] | None:
        while self.steps < self.sketch.steps:
            self._climb()
        if not self.best:
            return None
        start = self.best.start
        return self.sketch.rows(start.room, start.boxes, self._worker(start))

    def _climb(self) -> None:
        drafts: list[Candidate] = []
        while len(drafts) < _DRAFTS and self.steps < self.sketch.steps:
            if drafts and self.steps > self.sketch.steps // 5:
                break
            if found := self._try(self.drafter.draft(), -inf):
                drafts.append(found)
        if not drafts:
            return
        current = max(drafts, key=lambda draft: draft.merit)
        peak, waited = current.merit, 0
        while waited < _PATIENCE and self.steps < self.sketch.steps:
            waited += 1
            if found := self._try(self.drafter.vary(current.start.room), peak - _SLACK):
                current = found
                if found.merit > peak:
                    peak, waited = found.merit, 0

    def _try(self, room: Room | None, least: float) -> Candidate | None:
        """The room's best start, if its merit is above the least."""
        self.steps += _STEPS_TO_DRAW
        if room is None or room in self.tried or self.fixed_boxes & ~room.floor:
            return None
        self.tried.add(room)
        known = survey(room, self.sketch.most_positions)
        self.steps += known.size + _STEPS_TO_RATE
        if not known.complete:
            return None
        chosen, ideas = None, self.sketch.ideas
        fitting = (pair for pair in self._starts(room, known) if has_looks(ideas, pair[0]))
        compared = list(islice(fitting, _STARTS_COMPARED))
        for start, trail in compared or islice(self._starts(room, known), 1):
            if found := self._judge(start, trail, least):
                chosen, least = found, found.merit
                if found.is_true and (not self.best or found.merit > self.best.merit):
                    self.best = found
        return chosen

    def _starts(self, room: Room, known: Survey) -> Iterator[tuple[Start, Trail]]:
        """Those that match the drawing, furthest from the win first."""
        if "starts solved" in self.sketch.ideas:
            trails = _round_trips(room, known)
        else:
            trails = (trail for layer in known.layers[:0:-1] for trail in layer)
        twins = self.drafter.twins
        for trail in trails:
            boxes, area, _ = trail
            if boxes & self.boxless or self.fixed_boxes & ~boxes or not area & self.worker_zone:
                continue
            if twins[lowest(boxes)] & ~boxes or any(twins[box] & ~boxes for box in each(boxes)):
                continue
            yield Start(room, known, boxes, area, self.marks), trail

    def _judge(self, start: Start, trail: Trail, least: float) -> Candidate | None:
        room, shoves = start.room, list(shoves_along(trail))
        idle = start.boxes & ~self.fixed_boxes
        for shove in shoves:
            idle &= ~shove.source
        pushes = list(single_pushes(room, shoves))
        score = rate_shoves(room, shoves, start.known).score
        # In a frame, free walls clutter the picture. Without one, free floor is slack.
        clutter = self.drafter.free & (~room.floor if self.sketch.is_framed else room.floor)
        merit = (
            2 * min(score, self.sketch.aim)
            - len(pushes) / 3
            - clutter.bit_count()
            - 3 * (start.boxes & room.goals).bit_count()
            - 12 * idle.bit_count()
        )
        if merit <= least:
            return None
        bans = bans_of(self.sketch.ideas, start)
        kept = sum(keeps(ban, pushes) for ban in bans)
        looks = has_looks(self.sketch.ideas, start)
        is_true = looks and not kept and not any(self._wins_despite(ban, start) for ban in bans)
        if not is_true:
            # Neatness can wait: an idea may need room before it comes true.
            merit += clutter.bit_count() * 0.7
            merit -= _UNTRUE + _BAN_KEPT * kept + _WRONG_LOOKS * (not looks)
        return Candidate(merit, is_true, start) if merit > least else None

    def _wins_despite(self, ban: Ban, start: Start) -> bool:
        self.steps += start.known.size // 4
        return wins_despite(ban, start)

    def _worker(self, start: Start) -> Mask:
        """Off the goals if possible, so that all of them can be seen."""
        places = start.area & self.worker_zone
        return self.drafter.pick(places & ~start.room.goals or places)


def _round_trips(room: Room, known: Survey) -> Iterator[Trail]:
    """From each part of the solved room, the quickest way to push a box and win again."""
    for area in room.areas(room.goals):
        opened = {room.goals ^ box | target: box for box, target in room.pushes(room.goals, area)}
        trails = (trail for layer in known.layers for trail in layer)
        if back := next((trail for trail in trails if opened.get(trail[0], 0) & trail[1]), None):
            yield room.goals, area, back
