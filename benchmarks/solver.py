"""Counts the levels that the solver wins within a CPU time limit, replaying every solution."""

import argparse
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import process_time

from arcade.sokoban.analysis.bits import OverBudgetError, collector_paused
from arcade.sokoban.formats import read_collection
from arcade.sokoban.rules.board import Board
from arcade.sokoban.solver import Status, solve
from arcade.sokoban.solver.portfolio import find_pushes
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.solving import ROOM_BYTES, SEARCH_SHARE
from arcade.sokoban.solver.strategies import STRATEGIES, shares_of

EASY_POSITIONS = 1000


def measure(path, seconds, verbose):
    """Gives each board that was solved, with its result."""
    times, solved, unsolved = [], {}, []
    for number, level in enumerate(read_collection(path).levels, 1):
        if level.fault:
            continue
        board = Board(level.rows)
        started = process_time()
        result = solve(board, seconds=seconds)
        times.append(process_time() - started)
        if result.status is not Status.SOLVED:
            unsolved.append(f"{number}" if result.status is Status.TIMEOUT else f"{number} (lost)")
        elif board.solution(result.moves):
            solved[number] = board, result
        else:
            raise SystemExit(f"{path.name}: the solution to level {number} does not replay")
        if verbose:
            length = f"{len(result.moves):5} moves"
            print(f"{number:4} {result.status:10} {times[-1]:5.2f} s {length} {result.strategy}")
    results = [result for _, result in solved.values()]
    print(f"{path.name}: {len(solved)} of {len(times)} solved in {seconds:g} s each")
    print(f"  {sum(number % 3 == 0 for number in solved)} of them among every third level")
    print(f"  {sum(len(result.moves) for result in results)} moves in all")
    print(f"  {sum(result.optimal for result in results)} solutions proved shortest")
    print(f"  found by: {dict(Counter(result.strategy for result in results).most_common())}")
    if times:
        print(f"  CPU a level: median {median(times):.2f} s, most {max(times):.2f} s")
    print(f"  unsolved: {', '.join(unsolved) or 'none'}", flush=True)
    return solved


def is_found(board, strategies, seconds):
    """As `solve` would, but without shortening what it finds."""
    puzzle = Puzzle.of(board, board.start)
    puzzle.maze.budget.allow_until(process_time() + seconds * SEARCH_SHARE)
    with suppress(OverBudgetError), collector_paused():
        return bool(find_pushes(puzzle, strategies, ROOM_BYTES).pushes)
    return False


def weigh(strategy, solved, seconds):
    """Tries again without the strategy, passing over easy levels that another one solved."""
    others = [name for name in STRATEGIES if name != strategy]
    lost = [
        number
        for number, (board, result) in solved.items()
        if shares_of(Puzzle.of(board, board.start), [strategy])
        and (result.strategy == strategy or result.effort > EASY_POSITIONS)
        and not is_found(board, others, seconds)
    ]
    print(f"  without {strategy}: {len(lost)} fewer {lost}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="level collections")
    parser.add_argument("--time", type=float, default=5, help="CPU seconds a level (default: 5)")
    parser.add_argument("--verbose", action="store_true", help="print a line for each level")
    parser.add_argument(
        "--worth", type=int, metavar="N", help="leave out each strategy in turn, on every Nth level"
    )
    arguments = parser.parse_args()
    for path in arguments.files:
        solved = measure(path, arguments.time, arguments.verbose)
        for strategy in STRATEGIES if arguments.worth else ():
            sample = {number: solved[number] for number in solved if not number % arguments.worth}
            weigh(strategy, sample, arguments.time)


if __name__ == "__main__":
    main()
