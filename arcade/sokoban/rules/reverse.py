"""Defines the game in reverse, which starts from the solved board and pulls the boxes.

Its moves are written as .sok files have them. The worker's jump from its usual square comes first,
in brackets, and capitals are pulls: `[rr]Ldr`.
"""

import re

from arcade.sokoban.rules.board import Board, Position, Square, describe_blocked
from arcade.sokoban.rules.line import shared_length
from arcade.sokoban.rules.walking import walk

_JUMP = r"\[([lurd]*)\]"
_OPPOSITES = str.maketrans("lurdLURD", "rdluRDLU")


def places_to_start(board: Board) -> frozenset[Square]:
    return board.inside - board.goals


def with_roles_swapped(board: Board, worker: Square) -> Board:
    """Returns the board to draw, on which the boxes and the goals have changed places."""
    swapped = Board(board.rows)
    swapped.goals, swapped.start = board.start.boxes, Position(worker, board.goals)
    return Board(swapped.tiles(swapped.start))


def dead_squares(board: Board) -> frozenset[Square]:
    """Returns the squares from which a box cannot be pulled to any box's starting square."""
    live, waiting = set(board.start.boxes), list(board.start.boxes & board.inside)
    while waiting:
        box = waiting.pop()
        for offset in board.offsets.values():
            if box + offset not in live and {box - offset, box + offset} <= board.inside:
                live.add(box + offset)
                waiting.append(box + offset)
    return board.inside - live


def jump_to(board: Board, square: Square) -> str:
    (row, column), (start_row, start_column) = (
        board.locate(square),
        board.locate(board.start.worker),
    )
    down, right = row - start_row, column - start_column
    return f"[{'u' * -down}{'d' * down}{'l' * -right}{'r' * right}]"


def jump_length(moves: str) -> int:
    """Counts the characters of the opening jump, with its brackets."""
    return moves.find("]") + 1


def without_jump(moves: str) -> str:
    return moves.partition("]")[2]


def pull(board: Board, position: Position, moves: str) -> tuple[Position, str]:
    """Takes steps up to the first that is blocked. A capital with no box behind it only walks."""
    worker, boxes, taken = position.worker, set(position.boxes), []
    for letter in moves:
        offset = board.offsets[letter.lower()]
        if worker + offset not in board.floor or worker + offset in boxes:
            break
        pulls = letter.isupper() and worker - offset in boxes
        if pulls:
            boxes ^= {worker - offset, worker}
        worker += offset
        taken.append(letter if pulls else letter.lower())
    return Position(worker, frozenset(boxes)), "".join(taken)


def position_after(board: Board, moves: str) -> Position:
    """Raises `ValueError`, with words for the player, unless every move can be made."""
    jump, rest = re.match(_JUMP, moves), without_jump(moves)
    if jump is None or set(rest) - set("lurdLURD"):
        raise ValueError("The moves are not a game in reverse")
    worker = board.start.worker + sum(board.offsets[letter] for letter in jump[1])
    if worker not in places_to_start(board):
        raise ValueError("The worker cannot stand where the jump ends")
    position, taken = pull(board, Position(worker, board.goals), rest)
    if (fitting := shared_length(rest, taken)) < len(rest):
        raise ValueError(describe_blocked(rest, rest[:fitting]))
    return position


def turned_round(moves: str) -> str:
    """Returns the steps and pushes that undo these steps and pulls."""
    return moves[::-1].translate(_OPPOSITES)


def forward_solution(board: Board, moves: str) -> str | None:
    """Turns a game in reverse into a solution, or returns None if it has not reached the start."""
    try:
        position_after(board, moves)
        moves = moves.rstrip("lurd")  # a walk after the last pull would only be a detour
        end = position_after(board, moves)
    except ValueError:
        return None
    if end.boxes != board.start.boxes:
        return None
    approach = walk(board, board.start, end.worker)
    if approach is None:
        return None
    return board.solution(approach + turned_round(without_jump(moves)).rstrip("lurd"))
