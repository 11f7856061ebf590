"""`arcade verify`, `arcade solve` and `arcade generate`."""

import json
import time
from argparse import Namespace
from functools import partial
from random import Random
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.game import Host
from arcade.pool import Pool
from arcade.sokoban.analysis.deadlocks import Detector
from arcade.sokoban.commands.output import (
    print_above_progress,
    print_sok,
    text_or_input,
    with_progress,
)
from arcade.sokoban.formats.lurd import expand_moves
from arcade.sokoban.generator import Difficulty, LevelStyle, describe_kind, generate
from arcade.sokoban.library.library import Library
from arcade.sokoban.rules.board import Board, count_pushes, describe_blocked, describe_length
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.solver import Status, solve
from arcade.text import plural

_INVALID = "invalid"
_SEED_STRIDE = 1 << 40


def run_verify(host: Host, options: Namespace) -> int:
    levels = Library(host.store).open(options.collection, options.encoding)
    level = levels.levels[levels.index_of(options.level)]
    if problem := level.problem(options.level):
        raise ArcadeError(problem)
    moves = expand_moves(text_or_input(options.moves))
    board = Board(level.rows)
    end, taken = board.play(board.start, moves)
    solved = board.solution(moves) is not None
    stuck = not board.is_solved(end) and Detector(board).check(end) is not None
    if options.json:
        facts = {"solved": solved, "moves": len(taken), "pushes": count_pushes(taken)}
        print(json.dumps({**facts, "stuck": stuck}))
    else:
        print(f"{'Solved' if solved else 'Not solved'}: {describe_length(taken)}.")
    if len(taken) < len(moves):
        raise ArcadeError(f"{describe_blocked(moves, taken)}.")
    if not solved:
        raise ArcadeError(f"The moves leave the level {'stuck' if stuck else 'unfinished'}.")
    return 0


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
        length = describe_length(self.moves) + " (fewest moves)" * self.optimal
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
    levels = Library(host.store).open(options.collection, options.encoding)
    chosen = range(len(levels.keys)) if options.level is None else [levels.index_of(options.level)]
    tasks = (partial(solve_level, levels.levels[at], at + 1, options.time) for at in chosen)
    unsolved = 0
    with Pool(min(options.jobs, len(chosen))) as pool:
        for outcome in with_progress(pool.answers(tasks), len(chosen), "level"):
            unsolved += outcome.status != Status.SOLVED
            print_above_progress(json.dumps(outcome._asdict()) if options.json else str(outcome))
    if unsolved:
        raise ArcadeError(f"{unsolved} of {plural(len(chosen), 'level')} left unsolved.")
    return 0


def run_generate(_host: Host, options: Namespace) -> int:
    seed = Random().getrandbits(32) if options.seed is None else options.seed
    difficulty, style = Difficulty(options.difficulty), LevelStyle(options.style)
    count = options.count
    # Far apart, so that the runs for two neighbouring seeds share no level.
    seeds = range(seed, seed + count * _SEED_STRIDE, _SEED_STRIDE)
    levels = with_progress((generate(difficulty, each, style) for each in seeds), count, "level")
    title = f"Generated, {describe_kind(difficulty, style)}, seed {seed}"
    print_sok(Collection(tuple(levels), title, "curses-arcade"))
    return 0
