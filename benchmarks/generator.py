"""Times the level generator and describes what it makes: python benchmarks/generator.py"""

import argparse
from statistics import median
from time import process_time

from arcade.sokoban.generator import Difficulty, LevelStyle, generate, rate
from arcade.sokoban.generator.warehouse.measures import demands_of
from arcade.sokoban.rules.board import Board, count_pushes

# What each style aims at, and how to measure it.
AIMS = {
    LevelStyle.ROOMS: ("Score", lambda board, moves: rate(board, moves).score),
    LevelStyle.WAREHOUSE: ("Forced", lambda board, moves: demands_of(board, moves).forced),
}


def measure(style: LevelStyle, difficulty: Difficulty, count: int) -> str:
    _, score_of = AIMS[style]
    seconds, scores, moves, pushes = [], [], [], []
    for seed in range(count):
        began = process_time()
        level = generate(difficulty, seed, style)
        seconds.append(process_time() - began)
        solution = level.move_blocks[0].moves
        scores.append(score_of(Board(level.rows), solution))
        moves.append(len(solution))
        pushes.append(count_pushes(solution))
    return (
        f"| {difficulty} | {median(seconds):.2f} | {max(seconds):.2f} "
        f"| {min(scores)}, {median(scores):g}, {max(scores)} "
        f"| {median(moves):g} | {median(pushes):g} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=21, help="levels of each difficulty")
    parser.add_argument("--style", type=LevelStyle, choices=LevelStyle, default=LevelStyle.ROOMS)
    options = parser.parse_args()
    aim, _ = AIMS[options.style]
    print(f"| Difficulty | Median CPU s | Slowest | {aim}: least, median, most | Moves | Pushes |")
    print("|---" * 6 + "|")
    for difficulty in Difficulty:
        print(measure(options.style, difficulty, options.count), flush=True)


if __name__ == "__main__":
    main()
