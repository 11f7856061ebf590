"""How often a player who has strayed from a known solution gets a hint, or a proof, in time."""

import argparse
from collections import Counter
from random import Random
from time import monotonic

from arcade.sokoban.analysis.deadlocks import Detector
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.built_in import BUILT_IN, built_in
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.walking import walk
from arcade.sokoban.solver import Status, solve
from arcade.sokoban.solver.advice import Inquiry

MOST_PUSHES = 5


def strayed(board, solution, random):
    """The solution up to a random point, and then random pushes, of which none is flagged."""
    detector = Detector(board)
    line = solution[: random.randrange(len(solution))]
    position, _ = board.play(board.start, line)
    for _ in range(random.randint(1, MOST_PUSHES)):
        pushes = [(box, letter) for box in sorted(position.boxes) for letter in "lurd"]
        random.shuffle(pushes)
        for box, letter in pushes:
            if (approach := walk(board, position, box - board.offsets[letter])) is not None:
                after, taken = board.play(position, approach + letter)
                if after.boxes != position.boxes and not detector.check(after):
                    position, line = after, line + taken
                    break
    return None if board.is_solved(position) else line


def cases(collection, count, seed):
    """Each is a board, its solution and the player's line."""
    random, levels = Random(seed), built_in(collection).levels
    while count:
        level = random.choice(levels)
        board = Board(level.rows)
        solution = board.solution(solutions_of(level)[0])
        if line := strayed(board, solution, random):
            count -= 1
            yield board, solution, line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--collection", choices=BUILT_IN.values(), default="warehouses")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--time", type=float, default=1, help="seconds a position (default: 1)")
    parser.add_argument("--no-way-back", action="store_true", help="ask the solver alone")
    arguments = parser.parse_args()
    answers = Counter()
    for board, solution, line in cases(arguments.collection, arguments.count, arguments.seed):
        position, _ = board.play(board.start, line)
        began = monotonic()
        inquiry = Inquiry(board, line)
        inquiry.guide.learn(board.start, solution)
        if inquiry.guide.hint(position):
            answers["still on the solution"] += 1
            continue
        if arguments.no_way_back:
            result = solve(board, position, seconds=arguments.time * 0.97)
        else:
            result = inquiry.glance(position, arguments.time * 0.97)
        if result.status is Status.SOLVED and not board.solution(result.moves, position):
            raise SystemExit("A hint does not lead to a win.")
        answers[result.status if monotonic() - began <= arguments.time else Status.TIMEOUT] += 1
    for answer, count in answers.most_common():
        print(f"{count:4} {answer}")
    print(f"{1 - answers[Status.TIMEOUT] / arguments.count:.1%} answered")


if __name__ == "__main__":
    main()
