"""Measures what makes a big level hard, from a solution. Its length does not count."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.analysis.pushes import pushes_of_letters
from arcade.sokoban.generator.warehouse.order import goal_layers
from arcade.sokoban.rules.board import Board, Square
from arcade.sokoban.solver.moves import FreeFloor
from arcade.sokoban.solver.puzzle import Puzzle


class Demands(NamedTuple):
    ready: int  # boxes that could go straight to a goal at the start
    parked: int  # boxes that are left somewhere, and moved again later
    forced: int  # hauls that are made when no loose box could go to a goal
    jams: int  # separate runs of such hauls
    layers: int  # groups of goals, each of which has to be begun before the next is finished


class _BoxRun(NamedTuple):
    """Holds a run of pushes of one box, and the position in which it began."""

    boxes: Mask
    worker: Square
    box: Square
    target: Square


def demands_of(board: Board, solution: str) -> Demands:
    puzzle = Puzzle.of(board, board.start)
    hauls = list(_hauls(puzzle, solution))
    stuck = [not _count_ready(puzzle, boxes, worker) for boxes, worker, _, _ in hauls]
    layers = goal_layers(puzzle)
    return Demands(
        ready=_count_ready(puzzle, puzzle.boxes, puzzle.worker),
        parked=_count_parked(puzzle.boxes, hauls),
        forced=sum(stuck),
        jams=sum(now and not before for before, now in zip([False, *stuck], stuck, strict=False)),
        layers=len(layers) if sum(layers) == puzzle.goals else len(layers) + 1,
    )


def _hauls(puzzle: Puzzle, solution: str) -> Iterator[_BoxRun]:
    pushes = pushes_of_letters(puzzle.maze, puzzle.worker, solution)
    boxes, first = puzzle.boxes, pushes[0]
    for push, following in zip(pushes, [*pushes[1:], None], strict=True):
        if following is None or following.box != push.target:
            yield _BoxRun(boxes, first.stand, first.box, push.target)
            boxes ^= 1 << first.box ^ 1 << push.target
            first = following or first


def _count_parked(boxes: Mask, hauls: list[_BoxRun]) -> int:
    hauls_so_far = dict.fromkeys(squares_of(boxes), 0)  # of the box that is now on each square
    for haul in hauls:
        hauls_so_far[haul.target] = hauls_so_far.pop(haul.box) + 1
    return sum(count > 1 for count in hauls_so_far.values())


def _count_ready(puzzle: Puzzle, boxes: Mask, worker: Square) -> int:
    maze = puzzle.maze
    area = maze.flood(1 << worker, maze.floor ^ boxes)
    every = FreeFloor(maze, boxes).options(boxes & ~puzzle.goals, area, puzzle.live, Motion.PUSH)
    return sum(bool(options.targets & puzzle.goals) for options in every)
