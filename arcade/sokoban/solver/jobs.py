"""Calls to the solver that can be pickled. Only the process that runs one imports the solver."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from arcade.sokoban.analysis.guide import Findings, Predicament
from arcade.sokoban.rules.board import Board

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result


def solve_rows(rows: tuple[str, ...], seconds: float) -> "Result":
    from arcade.sokoban.solver import solve

    return solve(Board(rows), seconds=seconds)


def look_into(predicament: Predicament) -> Generator[Findings, None, Findings]:
    from arcade.sokoban.solver.advice import advise

    return advise(predicament)
