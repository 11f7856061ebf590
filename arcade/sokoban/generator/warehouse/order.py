"""What the shape of a goal area demands of the order in which it is filled."""

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.solver.moves import FreeFloor
from arcade.sokoban.solver.puzzle import Puzzle


def goal_layers(puzzle: Puzzle, filled: Mask = 0) -> list[Mask]:
    """The empty goals in groups, from those that can be filled last to those that must be first.

    Goals that no box can be hauled straight to, once those before them are filled, are left out.
    """
    maze, exits = puzzle.maze, puzzle.boxes & ~puzzle.goals
    boxes = puzzle.goals
    layers: list[Mask] = []
    while True:
        area = maze.flood(exits, maze.floor ^ boxes)
        pulls = FreeFloor(maze, boxes).options(boxes ^ filled, area, maze.floor, Motion.PULL)
        layer = sum(1 << options.box for options in pulls if options.targets & exits)
        if not layer:
            return layers
        layers.append(layer)
        boxes ^= layer
