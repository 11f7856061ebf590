"""A call to the solver that can be pickled. Only the process that runs it imports the solver."""

from typing import TYPE_CHECKING

from arcade.sokoban.board import Board, Position

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result


def solve_rows(rows: tuple[str, ...], position: Position | None, seconds: float) -> "Result":
    from arcade.sokoban.solver import solve

    return solve(Board(rows), position, seconds=seconds)
