"""Counts the levels that the solver wins within some CPU times, replaying every solution.

Turning a board changes only how ties are broken, so luck shows as a difference between its copies.
The time is that to the first solution, without the shortening that `solve` goes on to do.
"""

import argparse
from contextlib import suppress
from math import inf
from pathlib import Path
from time import process_time

from arcade.sokoban.analysis.bits import OverBudgetError, collector_paused
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.formats import read_collection
from arcade.sokoban.rules.board import Board
from arcade.sokoban.solver.portfolio import find_pushes
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.solving import ROOM_BYTES
from arcade.sokoban.solver.strategies import STRATEGIES

MARKS = 1, 5, 10, 30


def turned(rows, copy):
    """Copies 0 to 7 are all the ways to turn and mirror a board."""
    grid = [row.ljust(max(map(len, rows))) for row in rows]
    if copy & 4:
        grid = ["".join(column) for column in zip(*grid, strict=True)]
    if copy & 1:
        grid = [row[::-1] for row in grid]
    return tuple(grid[::-1] if copy & 2 else grid)


def seconds_to_solve(board, limit):
    began, puzzle = process_time(), Puzzle.of(board, board.start)
    puzzle.maze.budget.allow_until(began + limit)
    with suppress(OverBudgetError), collector_paused():
        if pushes := find_pushes(puzzle, STRATEGIES, ROOM_BYTES).pushes:
            seconds = process_time() - began
            puzzle.maze.budget.allow_until(inf)
            assert board.solution(spell(puzzle.maze, puzzle.boxes, puzzle.worker, pushes))
            return seconds
    return inf


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a collection")
    parser.add_argument("--time", type=float, default=10, help="CPU seconds a level")
    parser.add_argument("--copies", type=int, nargs="+", default=range(8), help="from 0 to 7")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth level")
    options = parser.parse_args()
    numbered = list(enumerate(read_collection(options.file).levels, 1))
    for copy in options.copies:
        times = {
            number: seconds_to_solve(Board(turned(level.rows, copy)), options.time)
            for number, level in numbered
            if not (level.fault or number % options.every)
        }
        marks = [mark for mark in MARKS if mark <= options.time]
        counts = (f"{sum(t <= mark for t in times.values())} in {mark} s" for mark in marks)
        unsolved = [number for number, seconds in times.items() if seconds == inf]
        print(
            f"Copy {copy}, of {len(times)}: {', '.join(counts)}. Unsolved: {unsolved}", flush=True
        )


if __name__ == "__main__":
    main()
