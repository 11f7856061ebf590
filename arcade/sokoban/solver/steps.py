"""From the moves of a search to single pushes."""

from collections.abc import Iterable

from arcade.sokoban.bits import Mask
from arcade.sokoban.board import Square
from arcade.sokoban.maze import Headings, Maze, Motion
from arcade.sokoban.pushes import Push
from arcade.sokoban.solver.moves import Move


def pushes_of_moves(maze: Maze, boxes: Mask, worker: Square, moves: Iterable[Move]) -> list[Push]:
    pushes: list[Push] = []
    for move in moves:
        pushes += route(maze, boxes, pushes[-1].box if pushes else worker, move)
        boxes ^= 1 << move.box ^ 1 << move.target
    return pushes


def route(maze: Maze, boxes: Mask, worker: Square, move: Move) -> list[Push]:
    """The fewest pushes that make one move; none if it cannot be made."""
    if not boxes >> move.box & 1:
        return []
    others = boxes ^ 1 << move.box
    reach = maze.flood(1 << worker, maze.floor ^ boxes)
    trail: list[Headings] = []
    start = maze.headings(1 << move.box, reach, Motion.PUSH)
    maze.travel(start, maze.turns_among(others, Motion.PUSH), maze.floor, trail)
    box, stand = move.target, move.worker
    heading = maze.offsets.index(box - stand)
    length = next((count for count, layer in enumerate(trail) if layer[heading] >> box & 1), 0)
    pushes = []
    for layer in reversed(trail[:length]):
        # Straight on first, since it needs no walk.
        ways = [
            way
            for way in sorted(range(4), key=heading.__ne__)
            if layer[way] >> box - maze.offsets[way] & 1
        ]
        if ways[0] != heading:
            reach = maze.flood(1 << stand, maze.floor ^ others ^ 1 << box)
            ways = [way for way in ways if reach >> box - maze.offsets[way] & 1]
        heading = ways[0]
        pushes.append(Push(box - maze.offsets[heading], box))
        box, stand = pushes[-1].box, pushes[-1].stand
    return pushes[::-1]
