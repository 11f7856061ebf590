"""Runs `arcade solve` and `arcade generate`."""

import json
import time
from argparse import Namespace
from functools import partial
from random import Random
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.game import Host
from arcade.pool import Pool
from arcade.sokoban.commands.choosing import chosen_levels, open_collection
from arcade.sokoban.commands.output import (
    print_above_progress,
    print_sok,
    with_progress,
)
from arcade.sokoban.generator import Difficulty, LevelStyle, describe_kind, generate
from arcade.sokoban.rules.board import Board, describe_length
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.solver import Status, solve
from arcade.text import plural

_INVALID = "invalid"
_SEED_STRIDE = 1 << 40


class Outcome(NamedTuple):
    number: int
    status: str
    moves: str = ""
    seconds: float = 0
    optimal: bool = False
    problem: str | None = None

    def __str__(self) -> str:
        if self.problem:
            return self.problem
        if self.status != Status.SOLVED:
            return f"Level {self.number}: {self.status} after {self.seconds:.2f} s"
        length = describe_length(self.moves)
        if self.optimal:
            length += " (fewest moves)"
        return f"Level {self.number}: solved in {self.seconds:.2f} s, {length}\n{self.moves}"


def solve_level(level: Level, number: int, seconds: float) -> Outcome:
    if problem := level.problem(number):
        return Outcome(number, _INVALID, problem=problem)
    began = time.process_time()
    board = Board(level.rows)
    result = solve(board, seconds=max(0.0, seconds - (time.process_time() - began)))
    if result.status is Status.SOLVED and board.solution(result.moves) != result.moves:
        raise RuntimeError(f"the solver's moves do not solve level {number}")
    spent = round(time.process_time() - began, 3)
    return Outcome(number, result.status, result.moves, spent, result.optimal)


def run_solve(host: Host, options: Namespace) -> int:
    chosen = chosen_levels(open_collection(host.store, options), options.level)
    tasks = (partial(solve_level, level, number, options.time) for number, level in chosen.items())
    unsolved = 0
    with Pool(min(options.jobs, len(chosen))) as pool:
        for outcome in with_progress(pool.answers(tasks), len(chosen), "level"):
            if outcome.status != Status.SOLVED:
                unsolved += 1
            print_above_progress(json.dumps(outcome._asdict()) if options.json else str(outcome))
    if unsolved:
        raise ArcadeError(f"{unsolved} of {plural(len(chosen), 'level')} left unsolved.")
    return 0


def run_generate(_host: Host, options: Namespace) -> int:
    seed = Random().getrandbits(32) if options.seed is None else options.seed
    difficulty, style = Difficulty(options.difficulty), LevelStyle(options.style)
    count = options.count
    # The seeds are far apart, so that the runs for two neighbouring seeds share no level.
    seeds = range(seed, seed + count * _SEED_STRIDE, _SEED_STRIDE)
    levels = with_progress((generate(difficulty, each, style) for each in seeds), count, "level")
    title = f"Generated, {describe_kind(difficulty, style)}, seed {seed}"
    print_sok(Collection(tuple(levels), title, "curses-arcade"))
    return 0
