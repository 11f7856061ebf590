"""How far along a position is: by the steps of a packing plan, or just by its filled goals."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Protocol

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.solver.puzzle import Puzzle

_LAST_STEPS = 0.1  # the share of a plan's remaining steps that a box must be able to wait for


class PackingState(NamedTuple):
    remaining: int
    astray: int  # the boxes that following the plan would cut off from the goals


class Progress(Protocol):
    def standing(self, boxes: Mask) -> PackingState: ...

    def outcomes(self, others: Mask, targets: Mask) -> Iterator[tuple[int, int, Mask]]:
        """Groups one box's targets by the `remaining` and `astray` that moving there would give."""


class GoalProgress:
    """Any goal is as good as any other, which suits levels whose goals are scattered."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._goals = puzzle.goals

    def standing(self, boxes: Mask) -> PackingState:
        return PackingState((self._goals & ~boxes).bit_count(), 0)

    def outcomes(self, others: Mask, targets: Mask) -> Iterator[tuple[int, int, Mask]]:
        remaining = (self._goals & ~others).bit_count()
        yield remaining - 1, 0, targets & self._goals
        yield remaining, 0, targets & ~self._goals


class PlanProgress:
    """A position is as far along as the last layout of the plan that it holds."""

    def __init__(self, puzzle: Puzzle, layouts: list[Mask]) -> None:
        # Each list is indexed by the steps remaining, and ends with the empty layout.
        self._layouts = layouts[::-1] + ([0] if layouts[0] else [])
        self._safe = [puzzle.goals]
        sources: list[Mask] = []  # for each step that brings in a box, the last step first
        for after, before in pairwise(self._layouts):
            if not before & ~after:
                sources.append(puzzle.sources(after & ~before, fixed=before))
            safe = before
            for squares in sources[: 1 + int(len(sources) * _LAST_STEPS)]:
                safe |= squares
            self._safe.append(safe)

    def standing(self, boxes: Mask) -> PackingState:
        empty = ~boxes
        remaining = next(left for left, layout in enumerate(self._layouts) if not layout & empty)
        return PackingState(remaining, (boxes & ~self._safe[remaining]).bit_count())

    def outcomes(self, others: Mask, targets: Mask) -> Iterator[tuple[int, int, Mask]]:
        empty = ~others
        for remaining, layout in enumerate(self._layouts):
            missing = layout & empty
            if not missing:
                unsafe = ~self._safe[remaining]
                astray = (others & unsafe).bit_count()
                yield remaining, astray, targets & ~unsafe
                yield remaining, astray + 1, targets & unsafe
                return
            if missing & targets and missing.bit_count() == 1:
                yield remaining, (others & ~self._safe[remaining]).bit_count(), missing
                targets ^= missing
