"""The deadlock checks that the guided searches share, which keep what they learn."""

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.corrals import Corrals, frozen_boxes
from arcade.sokoban.analysis.deadlocks import Matching
from arcade.sokoban.solver.puzzle import Puzzle

_CORRAL_PATIENCE = 100  # positions; with 30, a lost tangle of six boxes often goes unproved


class Pruner:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._maze = puzzle.maze
        self._matchings: dict[Mask, Matching] = {}
        self.corrals = Corrals(puzzle.maze, puzzle.goals, puzzle.live, _CORRAL_PATIENCE)
        # Boxes that are lost whenever the worker is on one of the squares given with them.
        self.patterns: list[tuple[Mask, Mask]] = []

    def _learn(self, boxes: Mask, reach: Mask) -> None:
        """Keep a group of boxes that was proved lost with no others on the board."""
        self._maze.budget.hold(3 * self._maze.mask_bytes)
        self.patterns.append((boxes, self._maze.flood(reach, self._maze.floor ^ boxes)))

    def fits_pattern(self, boxes: Mask, reach: Mask) -> bool:
        empty = ~boxes
        return any(not group & empty and reach & outside for group, outside in self.patterns)

    def _matching(self, frozen: Mask, reach: Mask) -> Matching:
        matching = self._matchings.get(frozen)
        if matching is None or not matching.floor & reach:
            if len(self._matchings) * self._puzzle.goals.bit_count() > self._maze.cache_limit:
                self._matchings.clear()
            matching = Matching(self._maze, self._puzzle.goals, frozen, reach)
            self._matchings[frozen] = matching
        return matching

    def live_squares(self, boxes: Mask, reach: Mask, moved: Mask) -> Mask | None:
        """The squares that boxes may go to from here, or None if the position is lost."""
        maze, puzzle = self._maze, self._puzzle
        frozen = frozen_boxes(maze, boxes, puzzle.live)
        if frozen & ~puzzle.goals or self.fits_pattern(boxes, reach):
            return None
        matching = self._matching(frozen, reach)
        if matching.unmatched(boxes):
            return None
        if fence := self.corrals.closed_fence(boxes, reach, maze.around(maze.beside(moved))):
            self._learn(self.corrals.essential(fence, reach), reach)
            return None
        return matching.live
