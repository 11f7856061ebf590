"""Move lists in LURD notation."""

import re
from itertools import groupby

from arcade.errors import ArcadeError, FormatError
from arcade.sokoban.board import Board
from arcade.sokoban.level import Level
from arcade.sokoban.limits import MAX_MOVES, TOO_MANY_MOVES
from arcade.sokoban.runlength import expand

_STRAY = re.compile(r"[^lurdLURD0-9()]")
_HEADING = (
    r"(?i)[;\s]*+[\w ]{0,40}?(solution|saved game|snapshot|moves)\b"
    r"(.{0,60}?\d+(/\d+)+\)?:?|[^:\n]{0,60}:)?"
)
# `*` marks the current position in a saved game.
_IGNORED = str.maketrans("", "", " \t\r\n*\N{NO-BREAK SPACE}")


def without_heading(text: str) -> str:
    """Moves as they are passed around, less a title such as `Solution 230/97` and what follows."""
    lines = [line for line in text.splitlines() if line.strip()]
    runs = groupby(lines, lambda line: not _STRAY.search(line.translate(_IGNORED)))
    found = ("\n".join(run) for are_moves, run in runs if are_moves)
    moves = next((run for run in found if re.search("[lurdLURD]", run)), None)
    heading = re.match(_HEADING, text)
    return moves if moves and heading else text[heading.end() if heading else 0 :]


def expand_moves(text: str) -> str:
    """Plain letters, from moves that may have counts, groups, spaces and line breaks."""
    moves = text.translate(_IGNORED)
    try:
        if stray := _STRAY.search(moves):
            raise FormatError(f"contains {stray[0]!a}, which is not l, u, r or d")
        return expand(moves, MAX_MOVES, TOO_MANY_MOVES)
    except ArcadeError as error:
        raise type(error)(f"The move list {error}.") from None


def is_in_reverse(text: str) -> bool:
    """Such a game starts with the worker's jump, in brackets."""
    return text.lstrip().startswith("[")


def solutions_of(level: Level, errors: list[ArcadeError] | None = None) -> list[str]:
    """The level's move blocks that solve it. Unreadable ones are reported in `errors`."""
    if level.fault or not level.move_blocks:
        return []
    board = Board(level.rows)
    found = []
    for block in level.move_blocks:
        if is_in_reverse(block.moves):
            continue
        try:
            found.append(board.solution(expand_moves(block.moves)))
        except ArcadeError as error:
            if errors is not None:
                errors.append(error)
    return [moves for moves in found if moves]
