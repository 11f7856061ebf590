"""What a search is asked to do, forwards or backwards."""

from dataclasses import dataclass, replace
from functools import cached_property

from arcade.sokoban.analysis.bits import Budget, Mask, lowest, mask_of
from arcade.sokoban.analysis.maze import Headings, Maze, Motion, Turns
from arcade.sokoban.rules.board import Board, Position, Square


@dataclass(frozen=True)
class Puzzle:
    """Boxes to bring to goals. When pulling, the level's boxes and goals have changed places."""

    maze: Maze
    boxes: Mask
    goals: Mask
    worker: Square  # where the worker stands before the first push
    motion: Motion = Motion.PUSH
    finish: Square | None = None  # where the worker must be able to walk after the last push

    @classmethod
    def of(cls, board: Board, position: Position) -> "Puzzle":
        """Whatever the worker can never get near is left out."""
        maze = Maze(mask_of(board.inside), board.stride, Budget())
        boxes, goals = mask_of(position.boxes) & maze.floor, mask_of(board.goals) & maze.floor
        return cls(maze, boxes, goals, position.worker)

    @cached_property
    def reverse(self) -> "Puzzle":
        return replace(self, boxes=self.goals, goals=self.boxes, motion=self.motion.reverse)

    @cached_property
    def live(self) -> Mask:
        """The squares from which a box can reach a goal."""
        return self.maze.spread(self.goals, self._turns_back(0))

    @cached_property
    def starts(self) -> list[Mask]:
        """The regions where the worker may begin: backwards, a solution can end in any."""
        free = self.maze.floor ^ self.boxes
        worker = self.worker if self.motion is Motion.PUSH else self.finish
        return self.maze.regions(free) if worker is None else [self.maze.flood(1 << worker, free)]

    @cached_property
    def goal_rings(self) -> list[Mask]:
        return self.rings(self.goals)

    def _turns_back(self, fixed: Mask) -> Turns:
        return self.maze.turns_among(fixed, self.motion.reverse)

    def sources(self, targets: Mask, fixed: Mask) -> Mask:
        """The squares from which a box can reach one of the targets, past the fixed boxes."""
        return self.maze.spread(targets, self._turns_back(fixed))

    def rings(self, targets: Mask) -> list[Mask]:
        """The squares by the number of pushes or pulls that take a lone box to a target."""
        trail: list[Headings] = []
        self.maze.spread(targets, self._turns_back(0), trail)
        self.maze.budget.hold(len(trail) * self.maze.mask_bytes)
        rings, seen = [targets], targets
        for left, up, right, down in trail[1:]:
            rings.append((left | up | right | down) & ~seen)
            seen |= rings[-1]
        return rings


def nearest(squares: Mask, rings: list[Mask]) -> Mask:
    """One of the squares, from the first ring that holds any."""
    for ring in rings:
        if ring & squares:
            return lowest(ring & squares)
    return lowest(squares)
