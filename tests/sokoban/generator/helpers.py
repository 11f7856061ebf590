"""Boards written on one line, and a slow, obviously right search to check the quick ones by."""

from collections import deque

from arcade.sokoban.rules.board import Board, Direction


def board_of(text):
    return Board(text.split("|"))


def least(board, cost):
    """The least cost of a win, where `cost(move)` is 0 or 1, or None if there is no win."""
    queue = deque([(0, board.start)])
    done = set()
    while queue:
        spent, position = queue.popleft()
        if board.is_solved(position):
            return spent
        if position in done:
            continue
        done.add(position)
        for direction in Direction:
            after, move = board.play(position, direction)
            if move and cost(move):
                queue.append((spent + 1, after))
            elif move:
                queue.appendleft((spent, after))
    return None
