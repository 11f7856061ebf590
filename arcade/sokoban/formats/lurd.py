"""Reads and writes move lists in LURD notation."""

import re
from collections.abc import Iterator
from itertools import groupby

from arcade.errors import ArcadeError, FormatError, LimitError
from arcade.sokoban.formats.runlength import expand
from arcade.sokoban.rules import limits, reverse
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import BOXES, Level, MoveBlock

_STRAY = re.compile(r"[^lurdLURD0-9()]")
_HEADING = (
    r"(?i)[;\s]*+[\w ]{0,40}?(solution|saved game|snapshot|moves)\b"
    r"(.{0,60}?\d+(/\d+)+\)?:?|[^:\n]{0,60}:)?"
)
# `*` marks the current position in a saved game.
_IGNORED = str.maketrans("", "", " \t\r\n*\N{NO-BREAK SPACE}")
# Even a block that proves unreadable takes about as long as this many moves.
_COST_OF_A_FAILURE = 1_000
_MOVES_A_LINE = 70


def move_lines(moves: str) -> list[str]:
    return [moves[start : start + _MOVES_A_LINE] for start in range(0, len(moves), _MOVES_A_LINE)]


def without_heading(text: str) -> str:
    """Removes a title such as `Solution 230/97` from pasted moves, and any text after them."""
    lines = [line for line in text.splitlines() if line.strip()]
    runs = groupby(lines, lambda line: not _STRAY.search(line.translate(_IGNORED)))
    found = ("\n".join(run) for are_moves, run in runs if are_moves)
    moves = next((run for run in found if re.search("[lurdLURD]", run)), None)
    heading = re.match(_HEADING, text)
    return moves if moves and heading else text[heading.end() if heading else 0 :]


def expand_moves(text: str) -> str:
    """Returns plain letters for moves that may have counts, groups, spaces and line breaks."""
    moves = text.translate(_IGNORED)
    try:
        if stray := _STRAY.search(moves):
            raise FormatError(f"contains {stray[0]!a}, which is not l, u, r or d")
        return expand(moves, limits.MAX_MOVES, limits.TOO_MANY_MOVES)
    except ArcadeError as error:
        raise type(error)(f"The move list {error}.") from None


def is_in_reverse(text: str) -> bool:
    """Says whether the game was played in reverse. If so, it starts with a jump in brackets."""
    return text.lstrip().startswith("[")


def split_jump(text: str) -> tuple[str, str]:
    """Splits a game into its opening jump, with the brackets, and the rest.

    A game that was played forwards has an empty jump.
    """
    if not is_in_reverse(text):
        return "", text
    jump, _, rest = text.lstrip().removeprefix("[").partition("]")
    return f"[{expand_moves(jump).lower()}]", rest


def stops_short(text: str) -> bool:
    """Says whether a `*` puts the current position before the last move."""
    return "*" in text.rstrip("*")


class Allowance:
    """Limits how many moves one job replays, since a few bytes can stand for a million moves."""

    def __init__(self, moves: int | None = None) -> None:
        self._left = limits.MAX_MOVES_A_COLLECTION if moves is None else moves
        self._passed = f"{self._left:,} moves in all"
        self.complaint = ""  # the last limit that was passed

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def blocks_of(
        self, level: Level, errors: list[ArcadeError] | None = None
    ) -> Iterator[tuple[MoveBlock, str]]:
        """Yields each readable block with its moves written out, until a limit is passed."""
        errors = [] if errors is None else errors
        if level.fault or not level.move_blocks or self.is_spent:
            return
        squares = "".join(level.rows)
        boxes = sum(map(squares.count, BOXES))
        spent = 0
        for number, block in enumerate(level.move_blocks, 1):
            # Each replay copies the boxes, and one in reverse searches the floor.
            cost = max(len(block.moves), len(squares) if is_in_reverse(block.moves) else boxes)
            moves = None
            try:
                jump, rest = split_jump(block.moves)
                moves = jump + expand_moves(rest)
            except ArcadeError as error:
                cost += _COST_OF_A_FAILURE
                errors.append(error)
            cost = max(cost, len(moves or ""))
            spent, self._left = spent + cost, self._left - cost
            if limit := self._limit_passed(number, spent):
                self.complaint = f"Moves past the limit of {limit} are kept but not used."
                errors.append(LimitError(self.complaint))
                return
            if moves is not None:
                yield block, moves

    def _limit_passed(self, blocks: int, moves: int) -> str:
        if self.is_spent:
            return self._passed
        if blocks > limits.MAX_BLOCKS_A_LEVEL:
            return f"{limits.MAX_BLOCKS_A_LEVEL:,} move blocks a level"
        if moves > limits.MAX_MOVES_A_LEVEL:
            return f"{limits.MAX_MOVES_A_LEVEL:,} moves a level"
        return ""


def as_solution(board: Board, moves: str) -> str | None:
    """Returns the solution that these plain moves make, or None if they do not win.

    A complete game in reverse gives its forward solution.
    """
    return reverse.forward_solution(board, moves) if is_in_reverse(moves) else board.solution(moves)


def solving_blocks(
    level: Level, errors: list[ArcadeError] | None = None, allowance: Allowance | None = None
) -> Iterator[tuple[MoveBlock, str]]:
    """Yields each move block that solves the level, together with its solution in plain LURD."""
    board = None
    for block, moves in (allowance or Allowance()).blocks_of(level, errors):
        if not stops_short(block.moves):
            board = board or Board(level.rows)
            if solution := as_solution(board, moves):
                yield block, solution


def solutions_of(
    level: Level, errors: list[ArcadeError] | None = None, allowance: Allowance | None = None
) -> list[str]:
    """Returns the level's solutions. Blocks that are unreadable or past a limit go in `errors`."""
    return [moves for _, moves in solving_blocks(level, errors, allowance)]
