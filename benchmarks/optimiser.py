"""Optimises the longest solution that a file has for each level, and replays every result."""

import argparse
import resource
from pathlib import Path
from time import process_time

from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.optimiser import Measure, optimise
from arcade.sokoban.rules.board import Board, count_pushes

HELD_OUT = 3  # every third level is kept out of any tuning


def measure_file(path: Path, options: argparse.Namespace) -> None:
    rows = {}
    for number, level in enumerate(read_collection(path).levels, 1):
        solutions = solutions_of(level)
        if not solutions or (options.tuning and number % HELD_OUT == 0):
            continue
        board, old, started = Board(level.rows), max(solutions, key=len), process_time()
        new, optimal = optimise(board, board.start, old, options.by, seconds=options.time)
        seconds = process_time() - started
        if board.solution(new) != new or options.by.cost_of(new) > options.by.cost_of(old):
            raise SystemExit(f"{path.name}: level {number} came out broken or longer")
        rows[number] = len(old), len(new), count_pushes(old), count_pushes(new), optimal, seconds
        if options.verbose:
            print(f"{number:4}", summary([rows[number]]), flush=True)
    print(f"{path.name}, by {options.by}, {options.time:g} s a level")
    print("  tuning  ", summary([row for number, row in rows.items() if number % HELD_OUT]))
    print("  held out", summary([row for number, row in rows.items() if not number % HELD_OUT]))
    print("  all     ", summary(list(rows.values())), flush=True)


def summary(rows: list[tuple]) -> str:
    if not rows:
        return "no levels"
    *counts, times = zip(*rows, strict=True)
    facts = "moves {} to {}, pushes {} to {}, {} proved".format(*map(sum, counts))
    return f"{facts} of {len(rows)}, at most {max(times):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="level collections with solutions")
    parser.add_argument("--by", type=Measure, choices=list(Measure), default=Measure.MOVES)
    parser.add_argument("--time", type=float, default=10, help="CPU seconds a level (default: 10)")
    parser.add_argument("--tuning", action="store_true", help="leave out every third level")
    parser.add_argument("--verbose", action="store_true", help="print a line for each level")
    options = parser.parse_args()
    for path in options.files:
        measure_file(path, options)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
