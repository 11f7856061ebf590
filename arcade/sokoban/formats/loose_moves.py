"""Matches moves that are not written under any board to the level that they solve."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from arcade.errors import ArcadeError, LimitError
from arcade.sokoban.formats.runlength import expand
from arcade.sokoban.rules import limits
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level, MoveBlock

_MOVES = re.compile(r"[lurdLURD0-9()*]+")
_LETTER = re.compile(r"[lurdLURD]")
# Real solutions expand far less than this. The limit keeps the work in step with the file's size.
_MOST_MOVES_A_CHARACTER = 50
_COST_OF_A_TRY = 100


@lru_cache(maxsize=16)
def _board_of(rows: tuple[str, ...]) -> Board:
    return Board(rows)


def _written_out(text: str) -> str:
    """Expands the moves, or returns an empty string if the text is not moves."""
    moves = "".join(text.split())
    limit = min(limits.MAX_MOVES, _MOST_MOVES_A_CHARACTER * len(moves))
    try:
        return expand(moves.rstrip("*"), limit, "") if _MOVES.fullmatch(moves) else ""
    except ArcadeError:
        return ""


def solves(text: str, level: Level) -> bool:
    moves = _written_out(text)
    return moves.isalpha() and bool(_board_of(level.rows).solution(moves))


def move_lists(text: str) -> list[list[str]]:
    """Returns the lines of each move list. A label, a blank line or other text ends a list."""
    lists: list[list[str]] = [[]]
    for line in text.splitlines():
        label, _, moves = "".join(line.split()).rpartition(":")
        is_moves = _MOVES.fullmatch(moves)
        if lists[-1] and (label or not is_moves):
            lists.append([])
        if is_moves:
            lists[-1].append(moves)
    return [lines for lines in lists if any(map(_LETTER.search, lines))]


class SolutionSorter:
    """Gives each solution in a .sol file to its level."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self._levels = levels
        self._blocks: list[list[MoveBlock]] = [[] for _ in levels]
        self._last = -1
        self._work_left = limits.MAX_MOVES_A_COLLECTION
        self.unplaced = 0

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(
            level._replace(move_blocks=(*level.move_blocks, *blocks))
            for level, blocks in zip(self._levels, self._blocks, strict=True)
        )

    def add(self, lines: list[str]) -> None:
        """Gives the lines to a level as one solution. Failing that, it tries each line alone."""
        moves = "".join(lines)
        if len(self._levels) == len(lines) == 1:
            self._keep(0, moves)  # With one level, there is no need to replay it yet.
        elif not self._place(moves):
            singly = [self._place(line) for line in lines if lines[1:] and _LETTER.search(line)]
            if any(singly):
                self.unplaced += singly.count(False)
            elif len(self._levels) == 1:
                self._keep(0, moves)
            else:
                self.unplaced += 1

    def _place(self, moves: str) -> bool:
        length = len(_written_out(moves))
        for index in self._likeliest_first():
            level = self._levels[index]
            self._work_left -= _COST_OF_A_TRY + length + sum(map(len, level.rows))
            if self._work_left < 0:
                raise LimitError("has too many solutions that are not in the order of their levels")
            if solves(moves, level):
                self._keep(index, moves)
                return True
        return False

    def _likeliest_first(self) -> Iterator[int]:
        """Yields the level after the last one matched, then that last one, then all the others."""
        count = len(self._levels)
        steps = chain((1, 0)[:count], range(2, count))
        return ((self._last + step) % count for step in steps)

    def _keep(self, index: int, moves: str) -> None:
        self._blocks[index].append(MoveBlock(moves, "Solution"))
        self._last = index
