"""Prints the spread of difficulty in level files: python benchmarks/difficulty.py FILE...

With --big, it prints the measures for big levels, of those that come with a solution.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.generator import rate
from arcade.sokoban.generator.backwards import fewest_pushes, shortest_solution
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.measures import demands_of
from arcade.sokoban.optimiser import Measure, optimise
from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.rules.level import Level
from arcade.sokoban.solver import solve

EXACT_SEARCH_LIMIT = 100_000
SOLVER_SECONDS = 10
BIG_SOLVER_SECONDS = 2


def good_solution(level: Level) -> str | None:
    """The stored solution, else the shortest, else the solver's for a level too big for that."""
    if stored := solutions_of(level):
        return min(stored, key=len)
    board = Board(level.rows)
    if fewest_pushes(board, EXACT_SEARCH_LIMIT):
        return shortest_solution(board)
    return solve(board, seconds=SOLVER_SECONDS).moves


def table_row(name: str, scores: list[int]) -> str:
    lower, _, upper = quantiles(scores) if len(scores) > 1 else scores * 3
    spread = (len(scores), min(scores), lower, median(scores), upper, max(scores))
    return f"| {name} | " + " | ".join(f"{figure:.0f}" for figure in spread) + " |"


def report(path: Path) -> None:
    levels = read_collection(path).levels
    chapters: defaultdict[str, list[int]] = defaultdict(list)
    for level in levels:
        if not level.fault and (solution := good_solution(level)):
            chapters[level.note("Chapter")].append(rate(Board(level.rows), solution).score)
    if rated := [score for scores in chapters.values() for score in scores]:
        print(table_row(path.name, rated), flush=True)
    for chapter, scores in chapters.items():
        if chapter:
            print(table_row(f"- {chapter}", scores))
    if unrated := len(levels) - len(rated):
        print(f"| {path.name}, not solved and so not rated | {unrated} |")


def big_measures(level: Level, seconds: float) -> dict[str, int]:
    board, solutions = Board(level.rows), solutions_of(level)
    moves, by_pushes = min(solutions, key=len), min(solutions, key=count_pushes)
    by_pushes = optimise(board, board.start, by_pushes, Measure.PUSHES, seconds=seconds).moves
    result = solve(board, seconds=BIG_SOLVER_SECONDS)
    return {
        "boxes": len(board.goals),
        "floor": len(board.inside),
        "moves": len(moves),
        "fewest pushes found": min(map(count_pushes, filter(None, (by_pushes, result.moves)))),
        **demands_of(board, moves)._asdict(),
        "solver's positions": result.effort,
        "solver times out": not result.moves,
        "greedy player wins": greedy_win(board) is not None,
    }


def report_big(path: Path, seconds: float) -> None:
    levels = [level for level in read_collection(path).levels if solutions_of(level)]
    measured = [big_measures(level, seconds) for level in levels]
    for name in measured[0] if measured else ():
        figures = [measures[name] for measures in measured]
        if isinstance(figures[0], bool):
            print(f"| {path.name}: {name} | {sum(figures)} of {len(figures)} |", flush=True)
        else:
            print(table_row(f"{path.name}: {name}", figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--big", action="store_true", help="use the measures for big levels")
    parser.add_argument("--time", type=float, default=1, help="CPU seconds to save pushes on each")
    options = parser.parse_args()
    print("| Collection | Levels | Least | Lower quartile | Median | Upper quartile | Most |")
    print("|---" * 7 + "|")
    for path in options.files:
        if options.big:
            report_big(path, options.time)
        else:
            report(path)


if __name__ == "__main__":
    main()
