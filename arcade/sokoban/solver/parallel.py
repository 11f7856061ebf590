"""The solver's strategies, spread over the machine's cores within one limit of memory."""

import os
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic, sleep

from arcade.jobs import JobError, Process
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.solving import ROOM_BYTES, Result, Status, solve
from arcade.sokoban.solver.strategies import teams

_MOST_PROCESSES = 4  # with more, each would have too little memory
_PROCESS_BYTES = 20_000_000  # that Python itself takes
_POLL_SECONDS = 0.02


def spare_cores() -> int:
    """Leaves one core for the game, unless there are only two."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    cores = len(allowed) or os.cpu_count() or 1
    return min(cores - (cores > 2), _MOST_PROCESSES)


def solve_together(board: Board, position: Position, *, seconds: float, cores: int) -> Result:
    """The first answer that any process gives. The limit is time on the clock."""
    deadline = monotonic() + seconds
    groups = teams(Puzzle.of(board, position), cores)
    room = ROOM_BYTES // len(groups) - _PROCESS_BYTES
    work = partial(solve, board, position, seconds=seconds, room_bytes=room)
    with ExitStack() as started:
        working = []
        for group in groups:
            with suppress(JobError):
                working.append(Process(partial(work, strategies=group)))
                started.callback(working[-1].close)
        while working and monotonic() < deadline:
            sleep(_POLL_SECONDS)
            for process in working.copy():
                if result := _result_of(process):
                    if result.status is not Status.TIMEOUT:
                        return result
                    working.remove(process)
    return Result(Status.TIMEOUT)


def _result_of(process: Process) -> Result | None:
    try:
        report = process.poll()
    except JobError:  # the others may yet succeed
        return Result(Status.TIMEOUT)
    return report[1] if report else None
