"""Times the deadlock check after every push of known solutions, and fails on a false alarm."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from arcade.sokoban.analysis.deadlocks import Detector
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import expand_moves
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.solver import solve


def after_each_push(board: Board, moves: str) -> Iterator[Position]:
    position = board.start
    for letter in moves:
        position, _ = board.play(position, letter)
        if letter.isupper():
            yield position


def measure(path: Path, solve_seconds: float) -> int:
    """Print the figures for one file, and return the number of false alarms."""
    times, solutions, alarms = [], 0, 0
    for number, level in enumerate(read_collection(path).levels, 1):
        if level.fault:
            continue
        board = Board(level.rows)
        candidates = [expand_moves(block.moves) for block in level.move_blocks]
        if solve_seconds:
            candidates.append(solve(board, seconds=solve_seconds).moves)
        for moves in filter(None, map(board.solution, candidates)):
            solutions += 1
            detector = Detector(board)
            for position in after_each_push(board, moves):
                started = process_time()
                deadlock = detector.check(position)
                times.append(1000 * (process_time() - started))
                if deadlock:
                    alarms += 1
                    print(f"False alarm on level {number}:", *board.tiles(position), sep="\n")
    print(f"{path.name}: {solutions} solutions, {len(times)} pushes, {alarms} false alarms")
    if len(times) > 1:
        slow = quantiles(times, n=100)[-1]
        print(f"  median {median(times):.2f} ms, 99% {slow:.2f} ms, most {max(times):.2f} ms")
    return alarms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="level collections")
    parser.add_argument(
        "--solve", type=float, default=0, metavar="SECONDS", help="follow the solver's moves too"
    )
    arguments = parser.parse_args()
    alarms = sum(measure(path, arguments.solve) for path in arguments.files)
    raise SystemExit(1 if alarms else 0)


if __name__ == "__main__":
    main()
