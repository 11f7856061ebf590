"""The solutions of a level that are nobody's own: the files', and what the solver once found."""

from collections.abc import Iterable
from itertools import islice

from arcade.sokoban.formats.lurd import Allowance, is_in_reverse
from arcade.sokoban.library.catalogue import catalogue_of
from arcade.sokoban.library.twins import fitted, note_board, solutions_of_twins
from arcade.sokoban.progress.solutions import SOLUTIONS, Solution
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.limits import MAX_MOVES_A_LEVEL
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.record_file import RecordFile
from arcade.storage.store import Store

# So that a level opens quickly however often the library repeats it.
_MOST_COPIES = 50


def titled_solutions(store: Store, level: Level) -> dict[str, str]:
    """The moves of each, with its title. They come from every board of the level's shape."""
    if level.fault:
        return {}

    def solver_solutions(key: str) -> list[Solution]:
        return _solver_file(store, key).read()

    shape = shape_of(level.rows)
    copies = islice(catalogue_of(store.disk).levels_with_moves(shape.key), _MOST_COPIES)
    found: list[Solution] = []
    allowance = Allowance(MAX_MOVES_A_LEVEL)  # for the level and its copies together
    for rows, blocks in dict.fromkeys((each.rows, each.move_blocks) for each in (level, *copies)):
        if blocks:
            written = _move_lists(Level(rows, move_blocks=blocks), allowance)
            found += fitted(written, shape_of(rows).orientation, level)
    found += fitted(solver_solutions(level.key), shape.orientation, level)
    found += solutions_of_twins(store.disk, level, solver_solutions)
    titles: dict[str, str] = {}
    for each in found:
        titles.setdefault(each.moves, each.title)
    return titles


def known_solutions(store: Store, level: Level) -> list[str]:
    return list(titled_solutions(store, level))


def par_of(store: Store, level: Level) -> int | None:
    return par_among(known_solutions(store, level))


def par_among(solutions: Iterable[str]) -> int | None:
    return min(map(len, solutions), default=None)


def keep_solver_solution(store: Store, level: Level, moves: str) -> None:
    _solver_file(store, level.key).write_one(Solution(moves, assisted=True))
    note_board(store.disk, level)


def _move_lists(level: Level, allowance: Allowance) -> list[Solution]:
    """Without those that are unreadable or past a limit, which `arcade levels` reports."""
    forwards = (each for each in allowance.blocks_of(level) if not is_in_reverse(each[0].moves))
    return [Solution(moves, title=block.title) for block, moves in forwards]


def _solver_file(store: Store, key: str) -> RecordFile[Solution]:
    return RecordFile(store.disk, f"solver/{key}", SOLUTIONS, Solution.from_record)
