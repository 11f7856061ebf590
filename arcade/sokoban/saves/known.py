"""The solutions of a level that are nobody's own: its file's, and what the solver once found."""

from arcade.sokoban.board import Board
from arcade.sokoban.level import Level
from arcade.sokoban.lurd import solutions_of
from arcade.sokoban.saves.progress import SOLUTIONS, Solution
from arcade.storage.record_file import RecordFile
from arcade.storage.store import Store


def known_solutions(store: Store, level: Level) -> list[str]:
    found = (Board(level.rows).solution(each.moves) for each in _solver_file(store, level).read())
    return [*solutions_of(level), *filter(None, found)]


def par_of(store: Store, level: Level) -> int | None:
    return min(map(len, known_solutions(store, level)), default=None)


def keep_solver_solution(store: Store, level: Level, moves: str) -> None:
    _solver_file(store, level).write_one(Solution(moves, assisted=True))


def _solver_file(store: Store, level: Level) -> RecordFile[Solution]:
    return RecordFile(store.disk, f"solver/{level.key}", SOLUTIONS, Solution.from_record)
