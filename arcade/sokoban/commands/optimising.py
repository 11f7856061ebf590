"""Runs `arcade optimise`."""

import json
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.jobs import JobError
from arcade.kit.game import Host
from arcade.pool import Pool, Task
from arcade.sokoban.commands.choosing import chosen_levels, level_for_moves, open_collection
from arcade.sokoban.commands.output import (
    print_above_progress,
    print_sok,
    text_or_input,
    with_progress,
)
from arcade.sokoban.formats.lurd import Allowance, expand_moves, without_heading
from arcade.sokoban.formats.signatures import with_exporter
from arcade.sokoban.library.credit.arrivals import known_solutions, supplied_solutions
from arcade.sokoban.library.credit.par import setting_par
from arcade.sokoban.library.credit.table import Credit, Solution, at_their_highest
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.optimiser.job import optimise_rows
from arcade.sokoban.progress.optimised import keep_result, result_of
from arcade.sokoban.progress.ownership import ToWrite, signed_blocks, solutions_in
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import Board, count_pushes, describe_blocked, describe_length
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.solver import Status, solve
from arcade.storage.profile import Profile
from arcade.text import plural

_INVALID, _INTERRUPTED = "invalid", "interrupted"


class Shortening(NamedTuple):
    """Reports how far the work on one level has come."""

    number: int
    status: str
    moves: str = ""
    start: str = ""  # the solution that it began with
    seconds: float = 0
    optimal: bool = False
    problem: str | None = None

    def describe(self, measure: Measure) -> str:
        if self.problem:
            return self.problem
        if self.status == _INTERRUPTED:
            return f"Level {self.number}: stopped while looking for a solution to start from"
        if not self.moves:
            return f"Level {self.number}: no solution to start from ({self.status})"
        was = "unchanged" if self.moves == self.start else f"was {describe_length(self.start)}"
        proof = f"proved the fewest {measure}" if self.optimal else "not proved shortest"
        facts = f"{describe_length(self.moves)} ({was}), {proof}, {self.seconds:.2f} s"
        return f"Level {self.number}: {facts}\n{self.moves}"

    def as_json(self, measure: Measure) -> str:
        return json.dumps({**self._asdict(), "pushes": count_pushes(self.moves), "by": measure})


def shorten_level(
    level: Level, number: int, start: str, measure: Measure, seconds: float
) -> Generator[Shortening, None, Shortening]:
    """Yields each shorter solution. With no `start`, solving the level uses some of the time."""
    if problem := level.problem(number):
        return Shortening(number, _INVALID, problem=problem)
    yield Shortening(number, Status.SOLVED if start else _INTERRUPTED, start, start)
    began = time.process_time()

    def spent() -> float:
        return round(time.process_time() - began, 3)

    if not start:
        result = solve(Board(level.rows), seconds=seconds)
        if not (start := result.moves):
            return Shortening(number, result.status, seconds=spent())
    for moves, optimal in optimise_rows(level.rows, start, measure, seconds - spent()):
        yield (best := Shortening(number, Status.SOLVED, moves, start, spent(), optimal))
    return best._replace(seconds=spent())


def run_optimise(host: Host, options: Namespace) -> int:
    levels = open_collection(host.store, options)
    chosen = chosen_levels(levels, options.level)
    given = ""
    if options.moves is not None:
        given = _given_solution(*level_for_moves(chosen), options.moves)
    measure, profile = Measure(options.by), host.store.profile(host.player(options))
    progress = SokobanProgress(profile)
    outcomes: dict[int, Shortening] = {}
    results: dict[int, Solution | None] = {}  # by the level's number

    def start_for(level: Level) -> str:
        if level.fault:
            return ""
        own = (each.moves for each in progress.solutions_for(level))
        found = map(
            Board(level.rows).solution, [*own, *known_solutions(host.store.database, level)]
        )
        return min(filter(None, found), key=measure.cost_of, default="")

    def tasks() -> Iterator[Task]:
        for number, level in chosen.items():
            start = given or start_for(level)
            yield partial(shorten_level, level, number, start, measure, options.time)

    def take(*latest: Shortening) -> None:
        for outcome in latest:
            outcomes[outcome.number], level = outcome, chosen[outcome.number]
            if outcome.moves:
                facts = level, outcome.start, outcome.moves, datetime.now()
                result = result_of(profile, *facts, was_given=bool(given))
                results[outcome.number] = result
                if options.keep:
                    keep_result(profile, level, result)
        # All results are stored before any is printed, since the terminal may have closed.
        for outcome in () if options.sok else latest:
            print_above_progress((outcome.as_json if options.json else outcome.describe)(measure))

    with Pool(min(options.jobs, len(chosen))) as pool, _exiting_on_signals():
        try:
            for outcome in with_progress(pool.answers(tasks()), len(chosen), "level"):
                take(outcome)
        except (KeyboardInterrupt, SystemExit, JobError):
            take(*pool.unfinished())
            raise
        finally:
            if options.sok and outcomes:
                print_sok(_as_collection(profile, levels, chosen, results))
            if len(chosen) > 1 and outcomes and not options.json:
                with suppress(OSError):  # the terminal may have gone
                    totals = _totals(outcomes.values(), measure)
                    print(totals, file=sys.stderr if options.sok else sys.stdout, flush=True)
    if unsolved := sum(not outcome.moves for outcome in outcomes.values()):
        raise ArcadeError(f"{unsolved} of {plural(len(chosen), 'level')} left without a solution.")
    return 0


def _totals(outcomes: Iterable[Shortening], measure: Measure) -> str:
    solved = [each for each in outcomes if each.moves]
    if not solved:
        return "No level had a solution to shorten."
    before, after = "".join(each.start for each in solved), "".join(each.moves for each in solved)
    shortened = sum(each.moves != each.start for each in solved)
    proved = sum(each.optimal for each in solved)
    return (
        f"Shortened {shortened:,} of {plural(len(solved), 'solution')}. "
        f"In total: {describe_length(after)} (was {describe_length(before)}), "
        f"with {proved:,} proved the fewest {measure}."
    )


def _as_collection(
    profile: Profile,
    levels: LevelSet,
    chosen: dict[int, Level],
    results: dict[int, Solution | None],
) -> Collection:
    """Marks the result as an export, so that `import` merges it even if it has only some levels."""
    database, allowance = profile.database, Allowance()

    def with_result(level: Level, result: Solution | None) -> Level:
        own = SokobanProgress(profile).solutions_for(level)
        supplied = setting_par(database, level, supplied_solutions(database, level))
        if result:
            (supplied if result.credit is Credit.SUPPLIED else own).append(result)
        known = ToWrite(at_their_highest(own), supplied)
        blocks = signed_blocks(level, solutions_in(level, allowance), known, profile.name)
        return level._replace(move_blocks=tuple(blocks))

    written = tuple(with_result(level, results.get(number)) for number, level in chosen.items())
    whole = Collection(written, levels.title, levels.author, levels.notes)
    return with_exporter(whole, profile.name)


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Makes a shutdown or a lost terminal end the run as Ctrl-C does, except under `nohup`."""
    endings = (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP"))
    fatal = [each for each in endings if signal.getsignal(each) is signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def _given_solution(number: int, level: Level, text: str) -> str:
    if problem := level.problem(number):
        raise ArcadeError(problem)
    moves = expand_moves(without_heading(text_or_input(text)))
    board = Board(level.rows)
    if solution := board.solution(moves):
        return solution
    if len(taken := board.play(board.start, moves)[1]) < len(moves):
        raise ArcadeError(f"{describe_blocked(moves, taken)}.")
    raise ArcadeError(f"The moves do not solve level {number}, so there is nothing to shorten.")
