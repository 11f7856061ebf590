"""Describes a board in words. Squares are named by column and row, from A1 at the top left."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from string import ascii_uppercase

from arcade.errors import ArcadeError
from arcade.sokoban.rules.board import Board, Direction, Position, Square
from arcade.sokoban.rules.level import Tile
from arcade.text import listed, plural

_TILES = {
    Tile.WALL: "wall",
    Tile.WORKER: "you",
    Tile.WORKER_ON_GOAL: "you on goal",
    Tile.BOX: "box",
    Tile.BOX_ON_GOAL: "box on goal",
    Tile.GOAL: "goal",
    Tile.FLOOR: "floor",
}
_MOST_LISTED = 40


def column_name(column: int) -> str:
    """Names the columns A to Z, and then AA, AB and so on."""
    lap, letter = divmod(column, len(ascii_uppercase))
    return (column_name(lap - 1) if lap else "") + ascii_uppercase[letter]


class Narrator:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._columns = [column_name(column) for column in range(board.width)]

    def name(self, square: Square) -> str:
        row, column = self._board.locate(square)
        return f"{self._columns[column]}{row + 1}"

    def square(self, letters: str, number: str) -> Square:
        return self._board.square(self._row(number), self._column(letters))

    def size(self) -> str:
        return f"Columns A to {self._columns[-1]}, rows 1 to {self._board.height}."

    def surroundings(self, position: Position) -> str:
        """Says what lies in each direction, as far as the first wall or box."""
        on_goal = ", on a goal" if position.worker in self._board.goals else ""
        sentences = [f"You are at {self.name(position.worker)}{on_goal}."]
        for direction in Direction:
            offset = self._board.offsets[direction]
            ahead, free = position.worker + offset, 0
            while ahead in self._board.floor and ahead not in position.boxes:
                ahead, free = ahead + offset, free + 1
            steps = f"{plural(free, 'step')}, then " if free else ""
            sentences.append(f"{direction.name.title()}: {steps}{self.holding(position, ahead)}.")
        return " ".join(sentences)

    def boxes(self, position: Position) -> str:
        goals = self._board.goals
        return self._two_lists(
            ("Box", "Boxes", position.boxes - goals),
            ("Box on goal", "Boxes on goals", position.boxes & goals),
        )

    def goals(self, position: Position, *, filled: bool = True) -> str:
        goals = self._board.goals
        return self._two_lists(
            ("Empty goal", "Empty goals", goals - position.boxes),
            ("Filled goal", "Filled goals", goals & position.boxes if filled else frozenset()),
        )

    def row(self, position: Position, number: str) -> str:
        row = self._row(number)
        squares = [self._board.square(row, column) for column in range(self._board.width)]
        return f"Row {row + 1}: {self._runs(position, squares)}."

    def column(self, position: Position, letters: str) -> str:
        column, rows = self._column(letters), range(self._board.height)
        squares = [self._board.square(row, column) for row in rows]
        return f"Column {self._columns[column]}: {self._runs(position, squares)}."

    def holding(self, position: Position, square: Square) -> str:
        """Says what is on the square. Floor that the worker can never reach is called wall."""
        is_seen = square in self._board.inside or square in position.boxes
        return _TILES[self._board.tile(position, square) if is_seen else Tile.WALL]

    def change(self, before: Position, after: Position) -> str:
        """Says what is different between the two positions."""
        sentences = []
        left, arrived = before.boxes - after.boxes, after.boxes - before.boxes
        if arrived:
            sentences.append(f"{'Box' if len(arrived) == 1 else 'Boxes'} at {self.names(arrived)}.")
        goals = self._board.goals
        filled = f"{len(after.boxes & goals)} of {len(goals)}"
        if arrived & goals or left & goals:
            sentences.append(f"Box {'on' if arrived & goals else 'off'} goal, {filled}.")
        if after.worker != before.worker:
            on_goal = ", on a goal" if after.worker in goals else ""
            sentences.append(f"You are at {self.name(after.worker)}{on_goal}.")
        return " ".join(sentences)

    def obstacle(self, position: Position, direction: Direction) -> str:
        offset = self._board.offsets[direction]
        ahead = position.worker + offset
        if ahead not in position.boxes:
            return "Wall."
        return (
            f"The box is against {'another box' if ahead + offset in position.boxes else 'a wall'}."
        )

    def names(self, squares: Iterable[Square]) -> str:
        names = [self.name(square) for square in sorted(squares)]
        rest = len(names) - _MOST_LISTED
        return listed([*names[:_MOST_LISTED], f"{rest:,} more"] if rest > 0 else names)

    def _two_lists(self, *lists: tuple[str, str, frozenset[Square]]) -> str:
        return " ".join(
            f"{one if len(squares) == 1 else many}: {self.names(squares)}."
            for one, many, squares in lists
            if squares
        )

    def _runs(self, position: Position, squares: Sequence[Square]) -> str:
        runs = []
        for words, group in groupby(squares, partial(self.holding, position)):
            first, *rest = map(self.name, group)
            runs.append(f"{words} {first} to {rest[-1]}" if rest else f"{words} {first}")
        return ", ".join(runs)

    def _row(self, number: str) -> int:
        if not 1 <= int(number) <= self._board.height:
            raise ArcadeError(f"There is no row {number}. {self.size()}")
        return int(number) - 1

    def _column(self, letters: str) -> int:
        if letters.upper() not in self._columns:
            raise ArcadeError(f"There is no column {letters.upper()}. {self.size()}")
        return self._columns.index(letters.upper())
