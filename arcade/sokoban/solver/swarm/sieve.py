"""Finds the lost positions of a batch, when pushing and when pulling alike."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import and_

from arcade.sokoban.analysis.bits import squares_of
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.swarm.planes import Code, Plane
from arcade.sokoban.solver.swarm.slots import Batch, Slot, Slots
from arcade.sokoban.solver.swarm.stepping import brood_of, flood

_BATCH = 2000
_Group = tuple[Slot, ...]


class Sieve:
    """Knows every group of a few boxes that is lost even with no others on the board."""

    def __init__(self, slots: Slots, puzzle: Puzzle) -> None:
        self._slots = slots
        self._puzzle = puzzle
        self._shifts = slots.shifts[puzzle.motion]
        self._goals = slots.within(puzzle.goals)
        self._off_goal = [slot for slot in range(slots.live) if slot not in self._goals]
        self.group_size = 0
        self._lost: dict[int, int] = {}  # a group -> the worker's slots with which it is lost
        # Where the worker would save a group -> all its boxes but one -> the slots of the last.
        self._patterns: dict[_Group, dict[_Group, list[Slot]]] = {}

    def lost(self, batch: Batch) -> Plane:
        return self._fitting_a_pattern(batch) | self._stuck(batch)

    def _fitting_a_pattern(self, batch: Batch) -> Plane:
        boxes, found = batch.boxes, 0
        for saving, groups in self._patterns.items():
            fitting = 0
            for others, lasts in groups.items():
                plane = 0
                for slot in lasts:
                    plane |= boxes[slot]
                for slot in others:
                    plane &= boxes[slot]
                fitting |= plane
            for slot in saving if fitting else ():
                fitting ^= fitting & batch.reach[slot]
            found |= fitting
        return found

    def _stuck(self, batch: Batch) -> Plane:
        """Take away each box that can move, until none can.

        What is left must be on goals, and must leave a way for some box to each other goal.
        """
        reach, free = batch.reach.copy(), [batch.everyone ^ plane for plane in batch.boxes]
        while True:
            before = free.copy()
            for box, _, stand, ahead, _ in self._shifts:
                free[box] |= reach[stand] & free[ahead]
            if free == before:
                break
            flood(self._slots, reach, free)
        fine = batch.everyone
        for slot in self._off_goal:
            fine &= free[slot]
        return batch.everyone ^ fine & self._served(batch.boxes, reach, free)

    def _served(self, boxes: list[Plane], reach: list[Plane], free: list[Plane]) -> Plane:
        """Where every goal has a box or could get one, if only the stuck boxes were in the way."""
        ways = [
            (box, target, reach[stand] & free[ahead])
            for box, target, stand, ahead, _ in self._shifts
        ]
        served, before = boxes.copy(), None
        while served != before:
            before = served.copy()
            for box, target, is_open in ways:
                served[target] |= served[box] & is_open
            ways.reverse()
        return reduce(and_, (served[goal] for goal in self._goals))

    def learn_larger_groups(self) -> Iterator[None]:
        """Works back from the goals with one box more than before, and pauses often."""
        slots, budget, size = self._slots, self._slots.maze.budget, self.group_size + 1
        waiting = list(self._finishes(size))
        seen = set(waiting)
        winnable: dict[int, int] = defaultdict(int)
        while waiting:
            codes, waiting[-_BATCH:] = waiting[-_BATCH:], ()
            for boxes, reach in map(slots.bits, codes):
                winnable[boxes] |= reach
            fresh = set(brood_of(slots, codes, self._puzzle.motion.reverse).children) - seen
            seen |= fresh
            waiting += sorted(fresh)  # the order of a set of bytes differs from run to run
            yield
        everywhere = (1 << slots.size) - 1
        for singles in combinations([1 << slot for slot in range(slots.live)], size):
            budget.spend()
            group = sum(singles)
            if lost := everywhere ^ group ^ winnable.get(group, 0):
                self._note(group, singles, lost)
        self.group_size = size

    def _finishes(self, size: int) -> Iterator[Code]:
        backwards = self._puzzle.reverse
        for goals in combinations([1 << goal for goal in squares_of(backwards.boxes)], size):
            for reach in replace(backwards, boxes=sum(goals)).starts:
                yield self._slots.code(sum(goals), reach)

    def _note(self, group: int, singles: tuple[int, ...], lost: int) -> None:
        self._lost[group] = news = lost
        for box in singles:
            news &= ~self._lost.get(group ^ box, 0)
        if news:
            saving = tuple(squares_of((1 << self._slots.size) - 1 ^ group ^ lost))
            last, *others = squares_of(group)
            self._patterns.setdefault(saving, {}).setdefault(tuple(others), []).append(last)
