"""Defines the geometry of a level, and the one rule of the game: what a step does."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

from arcade.sokoban.rules.level import BOXES, GOALS, WORKERS, Tile
from arcade.text import plural

# Squares are numbered row by row with a margin all round, so that a step is an addition and
# never wraps, and a set of squares fits in the bits of one integer.
Square = int

_VOID = "\0"  # beyond the end of a row


class Direction(StrEnum):
    """Names a direction by its letter in LURD."""

    LEFT = "l"
    UP = "u"
    RIGHT = "r"
    DOWN = "d"

    @property
    def opposite(self) -> "Direction":
        return Direction("rdlu"["lurd".index(self)])


class Position(NamedTuple):
    worker: Square
    boxes: frozenset[Square]


class Board:
    """Holds the part of a level that never moves. Whatever is not `floor` counts as wall."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.height = len(rows)
        self.width = max(map(len, rows), default=0)
        self.stride = self.width + 1
        self.offsets: dict[str, int] = {
            Direction.LEFT: -1,
            Direction.UP: -self.stride,
            Direction.RIGHT: 1,
            Direction.DOWN: self.stride,
        }
        self._in_one_row = "".join(row.ljust(self.stride, _VOID) for row in self.rows)
        self.floor = self._holding(frozenset(Tile) - {Tile.WALL})
        self.goals = self._holding(GOALS)
        # Square 0 is in the margin: a board without a worker can still be drawn.
        self.start = Position(min(self._holding(WORKERS), default=0), self._holding(BOXES))

    def _holding(self, tiles: frozenset[Tile]) -> frozenset[Square]:
        holds = map(tiles.__contains__, self._in_one_row)
        return frozenset(compress(count(self.square(0, 0)), holds))

    def square(self, row: int, column: int) -> Square:
        return (row + 1) * self.stride + column + 1

    def locate(self, square: Square) -> tuple[int, int]:
        """Returns the row and column of a square, counted from 0."""
        return divmod(square - self.stride - 1, self.stride)

    @cached_property
    def walls(self) -> frozenset[Square]:
        """Returns the walls that are drawn, leaving out the empty space beyond the rows."""
        return self._holding(frozenset({Tile.WALL}))

    @cached_property
    def inside(self) -> frozenset[Square]:
        """Returns the floor that the worker could reach if no box stood in the way."""
        return frozenset(self.flood([self.start.worker]))

    def flood(self, seeds: Iterable[Square], blocked: Iterable[Square] = ()) -> set[Square]:
        """Returns the floor that can be walked to from the seeds."""
        unvisited = set(self.floor.difference(blocked))
        found = list(unvisited.intersection(seeds))
        unvisited.difference_update(found)
        offsets = tuple(self.offsets.values())
        for square in found:
            for offset in offsets:
                if square + offset in unvisited:
                    unvisited.remove(square + offset)
                    found.append(square + offset)
        return set(found)

    def pushes_to_goals(self) -> dict[Square, int]:
        """Maps each square to the fewest pushes that take a lone box from it to a goal.

        It assumes that the worker can always get behind the box, and so takes linear time.
        """
        inside, offsets = self.inside, tuple(self.offsets.values())
        squares = list(self.goals & inside)
        pushes = dict.fromkeys(squares, 0)
        for square in squares:
            for offset in offsets:
                before = square + offset
                if before not in pushes and before in inside and before + offset in inside:
                    pushes[before] = pushes[square] + 1
                    squares.append(before)
        return pushes

    def play(self, position: Position, moves: str) -> tuple[Position, str]:
        """Takes LURD steps, in upper or lower case, and stops at the first that is blocked.

        Returns the position reached and the steps taken, with the pushes in capitals.
        """
        worker = position.worker
        boxes: set[Square] | None = None  # copied at the first push, so that walking is cheap
        standing: set[Square] | frozenset[Square] = position.boxes
        taken = []
        for letter in moves.lower():
            offset = self.offsets[letter]
            ahead = worker + offset
            if ahead not in self.floor:
                break
            if ahead in standing:
                beyond = ahead + offset
                if beyond not in self.floor or beyond in standing:
                    break
                if boxes is None:
                    standing = boxes = set(standing)
                boxes.remove(ahead)
                boxes.add(beyond)
                letter = letter.upper()
            worker = ahead
            taken.append(letter)
        return Position(worker, frozenset(standing)), "".join(taken)

    def is_solved(self, position: Position) -> bool:
        return position.boxes == self.goals

    def solution(self, moves: str, position: Position | None = None) -> str | None:
        """Returns the moves with their pushes in capitals, or None unless all are legal and win."""
        end, taken = self.play(position or self.start, moves)
        # A level that starts solved needs a push first.
        won = len(taken) == len(moves) and self.is_solved(end) and count_pushes(taken) > 0
        return taken if won else None

    def tiles(self, position: Position) -> tuple[str, ...]:
        """Returns the position as XSB rows, each as long as the level's own."""
        return tuple(
            "".join(self.tile(position, self.square(row, column)) for column in range(len(text)))
            for row, text in enumerate(self.rows)
        )

    def tile(self, position: Position, square: Square) -> Tile:
        on_goal = square in self.goals
        if square not in self.floor:
            return Tile.WALL
        if square == position.worker:
            return Tile.WORKER_ON_GOAL if on_goal else Tile.WORKER
        if square in position.boxes:
            return Tile.BOX_ON_GOAL if on_goal else Tile.BOX
        return Tile.GOAL if on_goal else Tile.FLOOR


def describe_length(moves: str) -> str:
    return f"{plural(len(moves), 'move')}, {plural(count_pushes(moves), 'push', 'pushes')}"


def facing_after(moves: str) -> Direction:
    return Direction(moves[-1].lower()) if moves else Direction.DOWN


def count_pushes(moves: str) -> int:
    return sum(map(moves.count, "LURD"))


def describe_blocked(moves: str, taken: str) -> str:
    """Says which of the moves was blocked, given those that were taken before it."""
    return f"Move {len(taken) + 1} ({moves[len(taken)]}) is blocked"
