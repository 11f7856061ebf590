"""Small random levels, with solutions that take their time."""

from functools import cache
from random import Random

from tests.sokoban.solver.exhaustive import moves_to_win, random_board


@cache
def rambles():
    """Boards, each with a position in the middle of a game and moves that win from it."""
    found = []
    for seed in range(50):
        board, random = random_board(seed), Random(seed)
        truth = moves_to_win(board)
        winnable = [position for position, moves in truth.items() if moves]
        for position in random.sample(winnable, min(2, len(winnable))):
            found.append((board, position, ramble(board, truth, position, random)))
    return found


def ramble(board, truth, position, random):
    """At random among winnable positions, and after a while straight to the win."""
    moves = ""
    while truth[position]:
        steps = [board.play(position, letter) for letter in "lurd"]
        steps = [step for step in steps if step[1] and truth[step[0]] is not None]
        nearest = min(steps, key=lambda step: truth[step[0]])
        position, letter = random.choice(steps) if len(moves) < 60 else nearest
        moves += letter
    return moves
