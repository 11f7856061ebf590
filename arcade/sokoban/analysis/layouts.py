"""Finds where a line of play has the boxes as they stand in some position."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from arcade.sokoban.rules.board import Board, Position, Square
from arcade.sokoban.rules.line import LineOfPlay

_MASK = (1 << 64) - 1
_LINES_REMEMBERED = 128


def fingerprint(boxes: Iterable[Square]) -> int:
    """Reduces a set of squares to 64 bits. The sets would take gigabytes on the largest levels."""
    total = 0
    for box in boxes:
        total ^= _code(box)
    return total


@cache
def _code(square: Square) -> int:
    mixed = (square * 0x9E3779B97F4A7C15) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    return mixed ^ (mixed >> 27)


def after_each_push(board: Board, start: Position, moves: str) -> Iterator[tuple[int, Square, int]]:
    """The moves made so far, the worker, and the boxes' fingerprint. Pushes are the capitals."""
    offsets = board.offsets | {letter.upper(): step for letter, step in board.offsets.items()}
    worker, layout = start.worker, fingerprint(start.boxes)
    for at, letter in enumerate(moves, 1):
        worker += offsets[letter]
        if letter < "a":
            layout ^= _code(worker) ^ _code(worker + offsets[letter])
            yield at, worker, layout


class Layouts:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.of_moves = lru_cache(_LINES_REMEMBERED)(self._index)

    def meetings(
        self, lines: Sequence[LineOfPlay], position: Position
    ) -> Iterator[tuple[LineOfPlay, int, Square]]:
        """Finds the lines that reach these boxes, with the move number and the worker's square."""
        if not lines:
            return  # the first fingerprint of 10,000 boxes would hold up a key
        wanted = fingerprint(position.boxes)
        for line in lines:
            for at, worker in self.of_moves(line.moves).get(wanted, ()):
                yield line, at, worker

    def _index(self, moves: str) -> dict[int, list[tuple[int, Square]]]:
        start = self._board.start
        found = {fingerprint(start.boxes): [(0, start.worker)]}
        for at, worker, layout in after_each_push(self._board, start, moves):
            found.setdefault(layout, []).append((at, worker))
        return found
