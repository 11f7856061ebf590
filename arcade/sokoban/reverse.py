"""The game played backwards: from the solved board, pulling.

Its moves are written as .sok files have them. The worker's jump from its usual square comes first,
in brackets, and capitals are pulls: `[rr]Ldr`.
"""

import re
from collections.abc import Iterable

from arcade.sokoban.board import Board, Position, Square
from arcade.sokoban.layouts import Layouts, fingerprint
from arcade.sokoban.line import LineOfPlay, Source
from arcade.sokoban.paths import walk

_JUMP = re.compile(r"\[([lurd]*)\]")
_OPPOSITES = str.maketrans("lurdLURD", "rdluRDLU")


def places_to_start(board: Board) -> frozenset[Square]:
    return board.inside - board.goals


def with_roles_swapped(board: Board, worker: Square) -> Board:
    """The board to draw: its boxes start on the goals, and its goals are their real starts."""
    swapped = Board(board.rows)
    swapped.goals, swapped.start = board.start.boxes, Position(worker, board.goals)
    return Board(swapped.tiles(swapped.start))


def jump_to(board: Board, square: Square) -> str:
    (row, column), (start_row, start_column) = (
        board.locate(square),
        board.locate(board.start.worker),
    )
    down, right = row - start_row, column - start_column
    return f"[{'u' * -down}{'d' * down}{'l' * -right}{'r' * right}]"


def jump_length(moves: str) -> int:
    """How many letters at the start only place the worker."""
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
    """Raises `ValueError` unless the jump and every move can be made."""
    jump, rest = _JUMP.match(moves), without_jump(moves)
    if jump is None or set(rest) - set("lurdLURD"):
        raise ValueError("not a game in reverse")
    worker = board.start.worker + sum(board.offsets[letter] for letter in jump[1])
    if worker not in places_to_start(board):
        raise ValueError("the worker cannot stand there")
    position, taken = pull(board, Position(worker, board.goals), rest)
    if taken != rest:
        raise ValueError("the moves do not fit the board")
    return position


def joined(
    board: Board, layouts: Layouts, backwards: LineOfPlay, forward_lines: Iterable[LineOfPlay]
) -> LineOfPlay | None:
    """A whole solution, if the pulls have reached the start or a position of a forward line.

    Lines that already win are passed over, or the first pull would end the game. So are those
    with help, which would take the win from a player who had not asked.
    """
    solved = fingerprint(board.goals)
    unfinished = (
        line
        for line in forward_lines
        if not any(at for at, _ in layouts.of_moves(line.moves).get(solved, ()))
    )
    first = backwards.after_pushes(0, 1) - 1
    pulls = backwards.part(first, len(backwards.moves.rstrip("lurd")))
    if not pulls.moves[:1].isupper():
        return None
    here = position_after(board, backwards.moves[:first] + pulls.moves)
    pushes = LineOfPlay(pulls.moves[::-1].translate(_OPPOSITES), pulls.sources[::-1].upper())
    meetings = layouts.meetings([LineOfPlay(), *unfinished], here)
    openings = [(line.part(0, at), worker) for line, at, worker in meetings]
    for opening, worker in sorted(
        openings, key=lambda each: (each[0].has_help, len(each[0].moves))
    ):
        approach = walk(board, here._replace(worker=worker), here.worker)
        if approach is not None and not opening.is_assisted:
            return opening.then(LineOfPlay.of(approach, Source.PLAYER)).then(pushes)
    return None
