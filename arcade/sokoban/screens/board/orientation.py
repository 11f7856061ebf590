"""Rotates and mirrors a board on the screen, and says where that puts each square."""

from typing import NamedTuple

from arcade.sokoban.rules.board import Board, Direction, Square

_FORWARDS = Direction.RIGHT, Direction.DOWN


class Orientation(NamedTuple):
    """Names the board's directions that point right and down on the screen."""

    right: Direction = Direction.RIGHT
    down: Direction = Direction.DOWN

    def rotated(self) -> "Orientation":
        """Returns the orientation after a quarter turn clockwise."""
        return Orientation(self.down.opposite, self.right)

    def mirrored(self) -> "Orientation":
        """Returns the orientation after a flip from left to right."""
        return Orientation(self.right.opposite, self.down)

    def on_board(self) -> dict[Direction, Direction]:
        """Maps each direction on the screen to the direction on the board."""
        return {
            Direction.LEFT: self.right.opposite,
            Direction.UP: self.down.opposite,
            Direction.RIGHT: self.right,
            Direction.DOWN: self.down,
        }


UPRIGHT = Orientation()


class Grid:
    """Arranges a board's squares in the rows and columns that the player sees."""

    def __init__(self, board: Board, orientation: Orientation) -> None:
        right, down = orientation
        self._board = board
        self._on_its_side = right in (Direction.UP, Direction.DOWN)
        self._rows_reversed, self._columns_reversed = down not in _FORWARDS, right not in _FORWARDS
        sides = board.height, board.width
        self.height, self.width = sides[::-1] if self._on_its_side else sides
        self.step_right, self.step_down = board.offsets[right], board.offsets[down]
        self._top_left = board.square(
            board.height - 1 if Direction.UP in orientation else 0,
            board.width - 1 if Direction.LEFT in orientation else 0,
        )

    def square(self, row: int, column: int) -> Square:
        return self._top_left + row * self.step_down + column * self.step_right

    def squares(self, row: int, column: int, count: int) -> range:
        """Returns `count` squares, going right from this row and column."""
        first = self.square(row, column)
        return range(first, first + count * self.step_right, self.step_right)

    def locate(self, square: Square) -> tuple[int, int]:
        row, column = self._board.locate(square)
        if self._on_its_side:
            row, column = column, row
        return (
            self.height - 1 - row if self._rows_reversed else row,
            self.width - 1 - column if self._columns_reversed else column,
        )
