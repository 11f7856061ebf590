"""Lists the slow jobs that a screen runs in another process.

Each job imports the solver, the optimiser or the generator only when it runs, and answers with
types that are defined outside them. The process that handles keys therefore never loads them.
"""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, NamedTuple

from arcade.lazy import Lazy
from arcade.sokoban.analysis.guide import Findings, HintRequest
from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.rules.kinds import Difficulty, LevelStyle
from arcade.sokoban.rules.level import Level

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result

_Advising = Generator[Findings, None, Findings]
_Optimising = Generator[Optimised, None, Optimised]

_SOLVE: Lazy[Callable[..., "Result"]] = Lazy("arcade.sokoban.solver:solve_rows")
_ADVISE: Lazy[Callable[..., _Advising]] = Lazy("arcade.sokoban.solver.advice:advise")
_OPTIMISE: Lazy[Callable[..., _Optimising]] = Lazy("arcade.sokoban.optimiser.job:optimise_rows")
_GENERATE: Lazy[Callable[..., Level]] = Lazy("arcade.sokoban.generator:generate")


class Answer(NamedTuple):
    """Holds what the solver found out about a level."""

    moves: str = ""  # This is empty if it found no solution.
    optimal: bool = False  # This is true if no solution has fewer moves.
    unsolvable: bool = False

    @property
    def out_of_time(self) -> bool:
        return not (self.moves or self.unsolvable)


def solve_rows(rows: tuple[str, ...], seconds: float) -> Answer:
    result = _SOLVE.load()(rows, seconds)
    return Answer(result.moves, result.optimal, unsolvable=result.status == "unsolvable")


def advise(request: HintRequest) -> _Advising:
    return _ADVISE.load()(request)


def optimise_rows(
    rows: tuple[str, ...], moves: str, measure: Measure, seconds: float
) -> _Optimising:
    return _OPTIMISE.load()(rows, moves, measure, seconds)


def generate(difficulty: Difficulty, seed: int, style: LevelStyle) -> Level:
    return _GENERATE.load()(difficulty, seed, style)
