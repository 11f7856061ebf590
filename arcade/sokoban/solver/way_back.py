"""A short way from a position back onto a known solution."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush, nsmallest
from math import inf
from time import process_time
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, OverBudgetError, mask_of
from arcade.sokoban.analysis.guide import Way
from arcade.sokoban.analysis.maze import Maze
from arcade.sokoban.analysis.pushes import Push, pushes_of_letters, spell
from arcade.sokoban.rules.board import Board, Position, Square
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.solving import ROOM_BYTES
from arcade.sokoban.solver.swarm.search import MOST_SQUARES, swarm_search

_AIMS = 6
_MOST_FLOOR = 3000  # a swarm's every position has a bit for each square


class _Aim(NamedTuple):
    """A position on a known solution."""

    strays: int  # the boxes that stand elsewhere in it
    done: int  # of the solution's pushes
    boxes: Mask
    worker: Square
    pushes: list[Push]


def way_back(
    board: Board, position: Position, known: Iterable[Way], *, seconds: float
) -> str | None:
    """Moves that join one of the known ways and follow it to the win, if any are found in time."""
    puzzle = Puzzle.of(board, position)
    maze = puzzle.maze
    if maze.floor.bit_count() > _MOST_FLOOR:
        return None
    maze.budget.allow_until(process_time() + seconds)
    with suppress(OverBudgetError), maze.budget.room(ROOM_BYTES):
        if pushes := _in_turns(puzzle, _nearest_aims(puzzle, known)):
            maze.budget.allow_until(inf)
            return spell(maze, puzzle.boxes, puzzle.worker, pushes)
    return None


def _nearest_aims(puzzle: Puzzle, known: Iterable[Way]) -> list[_Aim]:
    aims = {(aim.boxes, aim.worker): aim for way in known for aim in _aims_along(puzzle, way)}
    return nsmallest(_AIMS, aims.values(), key=lambda aim: (aim.strays, len(aim.pushes) - aim.done))


def _aims_along(puzzle: Puzzle, way: Way) -> list[_Aim]:
    """Its nearest position, and the nearest of those in which it turns to another box."""
    maze, (start, moves) = puzzle.maze, way
    pushes = pushes_of_letters(maze, start.worker, moves)
    boxes, aims, turns = mask_of(start.boxes) & maze.floor, [], []
    for done, push in enumerate([*pushes, None]):
        maze.budget.spend()
        if strays := (boxes & ~puzzle.boxes).bit_count():
            aims.append(_Aim(strays, done, boxes, push.stand if push else pushes[-1].box, pushes))
            if not push or push.box != pushes[done - 1].target:
                turns.append(aims[-1])
        if push:
            boxes ^= 1 << push.box | 1 << push.target
    return nsmallest(1, aims) + nsmallest(_AIMS, turns, key=lambda aim: (aim.strays, -aim.done))


def _in_turns(puzzle: Puzzle, aims: list[_Aim]) -> list[Push] | None:
    """The nearer an aim, the more of the time it gets."""
    budget, searches = puzzle.maze.budget, [_approach(puzzle, aim) for aim in aims]
    queue = [(0, rank) for rank in range(len(aims))]
    while queue:
        used, rank = heappop(queue)
        before = budget.spent
        with suppress(StopIteration):
            if pushes := next(searches[rank]):
                return pushes + aims[rank].pushes[aims[rank].done :]
            heappush(queue, (used + (budget.spent - before + 1) * (rank + 1), rank))
    return None


def _approach(puzzle: Puzzle, aim: _Aim) -> Iterator[list[Push] | None]:
    """Searches an ever wider window round the boxes that differ. The others count as walls."""
    maze = puzzle.maze
    window = differing = aim.boxes ^ puzzle.boxes
    while window != (window := maze.around(window) & maze.floor):
        if (maze.around(window) & maze.floor).bit_count() > MOST_SQUARES:
            return
        floor = maze.flood(1 << puzzle.worker, maze.floor & (window | ~puzzle.boxes))
        if not (differing | 1 << aim.worker) & ~floor:
            smaller = Maze(floor, maze.stride, maze.budget)
            boxes, goals = puzzle.boxes & floor, aim.boxes & floor
            yield from swarm_search(
                Puzzle(smaller, boxes, goals, puzzle.worker, finish=aim.worker), window
            )
        yield None
