"""Works out the order in which the shape of a goal area forces it to be filled."""

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.solver.moves import FreeFloor
from arcade.sokoban.solver.puzzle import Puzzle


def goal_layers(puzzle: Puzzle, filled: Mask = 0) -> list[Mask]:
    """Groups the empty goals, from those that can be filled last to those that must be first.

    A goal is left out if no box can be hauled straight to it once the earlier goals are filled.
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
