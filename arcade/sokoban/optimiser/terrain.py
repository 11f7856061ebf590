"""What holds for a board whichever solution is being shortened."""

from arcade.sokoban.bits import Budget, Mask, mask_of
from arcade.sokoban.board import Board, Square
from arcade.sokoban.corrals import frozen_boxes
from arcade.sokoban.maze import Maze


class Terrain:
    def __init__(self, board: Board, budget: Budget) -> None:
        self.board = board
        self.maze = maze = Maze(mask_of(board.inside), board.stride, budget)
        # A way that was found in time is still spelled out when the time is up.
        self.unhurried_maze = Maze(maze.floor, maze.stride, Budget())
        self.goals = mask_of(board.goals) & maze.floor
        self.pushes_left = _pushes_to_goals(board, maze)
        self.live = mask_of(self.pushes_left)
        self._jams: dict[Mask, bool] = {}

    def is_jammed(self, boxes: Mask) -> bool:
        """Whether these boxes, which are meant to be a few neighbours, freeze one off its goal."""
        jammed = self._jams.get(boxes)
        if jammed is None:
            if len(self._jams) > self.maze.cache_limit:
                self._jams.clear()
            frozen = frozen_boxes(self.maze, boxes, self.live)
            jammed = self._jams[boxes] = bool(frozen & ~self.goals)
        return jammed


def _pushes_to_goals(board: Board, maze: Maze) -> dict[Square, int]:
    """For each square from which a lone box can reach a goal, the pushes that it needs at least."""
    floor = board.inside
    squares = list(board.goals & floor)
    pushes = dict.fromkeys(squares, 0)
    for square in squares:
        maze.budget.spend()
        for offset in maze.offsets:
            before = square + offset
            if before not in pushes and before in floor and before + offset in floor:
                pushes[before] = pushes[square] + 1
                squares.append(before)
    return pushes
