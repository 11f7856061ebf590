"""From the moves of a search to single pushes."""

from collections.abc import Iterable

from arcade.sokoban.bits import Mask
from arcade.sokoban.board import Square
from arcade.sokoban.maze import Maze
from arcade.sokoban.pushes import Push, route
from arcade.sokoban.solver.moves import Move


def pushes_of_moves(maze: Maze, boxes: Mask, worker: Square, moves: Iterable[Move]) -> list[Push]:
    pushes: list[Push] = []
    for move in moves:
        pushes += route(maze, boxes, pushes[-1].box if pushes else worker, move)
        boxes ^= 1 << move.box ^ 1 << move.target
    return pushes
