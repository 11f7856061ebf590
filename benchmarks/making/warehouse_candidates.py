"""Builds and measures the levels from which the Warehouses collection is chosen."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

from arcade.sokoban.generator.room import Room
from arcade.sokoban.generator.warehouse.building import Blueprint, build
from arcade.sokoban.generator.warehouse.finishing import squares_walked
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.measures import Demands, demands_of
from arcade.sokoban.optimiser import Measure, optimise
from arcade.sokoban.rules.board import Board, count_pushes
from arcade.sokoban.solver import solve

STEPS = 90_000
# For up to so many boxes, the heights and widths of floor to build within.
PLOTS = {
    9: ((8, 15), (8, 17), (10, 12)),
    13: ((9, 18), (10, 17), (11, 15), (13, 13)),
    16: ((11, 19), (12, 17), (14, 15)),
    20: ((12, 20), (13, 18), (14, 17)),
}
SOLVER_SECONDS = 1
OPTIMISER_SECONDS = 0.7
MOST_MOVES_A_PUSH = 4.4
LEAST_FLOOR_USED = 0.8


class Candidate(NamedTuple):
    name: str  # "12-3" is the level of 12 boxes from seed 3
    rows: list[str]
    moves: str
    effort: int  # the positions that the solver looked at

    @property
    def board(self) -> Board:
        return Board(self.rows)

    @property
    def demands(self) -> Demands:
        return demands_of(self.board, self.moves)

    @property
    def score(self) -> int:
        """What candidates with the same number of boxes are ranked by."""
        ready, parked, forced, jams, layers = self.demands
        return forced + 2 * jams + (parked + layers) // 2 + self.effort.bit_length() - ready

    @property
    def flaw(self) -> str:
        """Why it is not worth looking at, if it is not."""
        board = self.board
        used = squares_walked(Room.of(board), board.start.worker, self.moves).bit_count()
        if greedy_win(board) is not None:
            return "falls to the greedy player"
        if 3 * self.demands.forced < max(len(board.goals), 9):
            return "forces little parking"
        if len(self.moves) > MOST_MOVES_A_PUSH * count_pushes(self.moves):
            return "much walking"
        return "idle floor" if used < LEAST_FLOOR_USED * len(board.inside) else ""


def candidate(name: str, cache: Path) -> Candidate:
    """The board depends only on the name. The moves and the effort depend on the clock too."""
    path = cache / f"{name}.json"
    if not path.exists():
        keep(_made(name), cache)
    return Candidate(**json.loads(path.read_text()))


def keep(made: Candidate, cache: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    (cache / f"{made.name}.json").write_text(json.dumps(made._asdict()))


def _made(name: str) -> Candidate:
    boxes, random, level = int(name.partition("-")[0]), Random(f"warehouses {name}"), None
    plots = next(plots for most, plots in PLOTS.items() if boxes <= most)
    while level is None:
        level = build(Blueprint(boxes, *random.choice(plots), STEPS), random)
    board = Board(level.rows)
    # The solver knows nothing of how the level was built, so it may find a short cut.
    result = solve(board, seconds=SOLVER_SECONDS)
    moves = min(filter(None, (level.move_blocks[0].moves, result.moves)), key=len)
    moves = optimise(board, board.start, moves, Measure.MOVES, seconds=OPTIMISER_SECONDS).moves
    return Candidate(name, list(level.rows), moves, result.effort)
