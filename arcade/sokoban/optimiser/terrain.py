"""Holds the facts about a board that are the same for every solution."""

from arcade.sokoban.analysis.bits import Budget, Mask, mask_of
from arcade.sokoban.analysis.corrals import frozen_boxes
from arcade.sokoban.analysis.maze import Maze
from arcade.sokoban.rules.board import Board


class Terrain:
    def __init__(self, board: Board, budget: Budget) -> None:
        self.board = board
        self.maze = maze = Maze(mask_of(board.inside), board.stride, budget)
        # This maze has no time limit, so that a solution can be written out after time is up.
        self.unhurried_maze = Maze(maze.floor, maze.stride, Budget())
        self.goals = mask_of(board.goals) & maze.floor
        self.pushes_left = board.pushes_to_goals()
        self.live = mask_of(self.pushes_left)
        self._jams: dict[Mask, bool] = {}

    def is_jammed(self, boxes: Mask) -> bool:
        """Says whether this small group of neighbouring boxes freezes one of them off its goal."""
        jammed = self._jams.get(boxes)
        if jammed is None:
            if len(self._jams) > self.maze.cache_limit:
                self._jams.clear()
            frozen = frozen_boxes(self.maze, boxes, self.live)
            jammed = self._jams[boxes] = bool(frozen & ~self.goals)
        return jammed
