"""Simulates a player who pushes the nearest box to the farthest goal, and never parks one.

Within that rule it plays well. It finds any route for a box, puts off a goal that would block
others, moves a box on from one goal to a farther one, and takes back hauls that lead nowhere.
"""

from collections.abc import Iterator

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.analysis.pushes import ripples
from arcade.sokoban.generator.warehouse.hauls import by_distance
from arcade.sokoban.generator.warehouse.order import goal_layers
from arcade.sokoban.rules.board import Board, Square
from arcade.sokoban.solver.moves import FreeFloor, Move, moves_to
from arcade.sokoban.solver.puzzle import Puzzle

_MOST_POSITIONS = 200


def greedy_win(board: Board) -> list[Move] | None:
    """Returns the hauls by which the greedy player wins, or None if it does not."""
    puzzle = Puzzle.of(board, board.start)
    return _Player(puzzle).play(puzzle.boxes, puzzle.worker)


class _Player:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._far_first = puzzle.reverse.rings(puzzle.boxes & ~puzzle.goals)[::-1]
        self._seen: set[tuple[Mask, Mask]] = set()
        self._open_after: dict[Mask, bool] = {}

    def play(self, boxes: Mask, worker: Square) -> list[Move] | None:
        maze = self._puzzle.maze
        if boxes == self._puzzle.goals:
            return []
        area = maze.flood(1 << worker, maze.floor ^ boxes)
        if (boxes, area) in self._seen:
            return None
        self._seen.add((boxes, area))
        for move in self._hauls(boxes, worker, area):
            if len(self._seen) > _MOST_POSITIONS:
                break
            rest = self.play(boxes ^ 1 << move.box ^ 1 << move.target, move.worker)
            if rest is not None:
                return [move, *rest]
        return None

    def _hauls(self, boxes: Mask, worker: Square, area: Mask) -> Iterator[Move]:
        """Yields the hauls to a goal, in the order in which the player tries them."""
        maze, goals = self._puzzle.maze, self._puzzle.goals
        every = FreeFloor(maze, boxes).options(boxes, area, self._puzzle.live, Motion.PUSH)
        options = {1 << each.box: each for each in every if each.targets & goals}
        walks = [maze.beside(ripple) for ripple in ripples(maze, worker, area)]
        near_first = dict.fromkeys(by_distance(sum(options), walks))
        put_off = []
        for box in sorted(near_first, key=lambda box: bool(box & goals)):
            for goal in by_distance(goals & (options[box].targets | box), self._far_first):
                if goal == box:
                    break
                moves = moves_to(maze, options[box], goal, Motion.PUSH)
                if self._leaves_a_way(boxes & goals & ~box | goal):
                    yield from moves
                else:
                    put_off += moves
        yield from put_off

    def _leaves_a_way(self, filled: Mask) -> bool:
        """Says whether all the other goals can still be filled."""
        if filled not in self._open_after:
            fillable = sum(goal_layers(self._puzzle, filled))
            self._open_after[filled] = fillable | filled == self._puzzle.goals
        return self._open_after[filled]
