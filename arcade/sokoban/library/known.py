"""The solutions of a level that are nobody's own: the files', and what the solver once found."""

from arcade.sokoban.formats.lurd import Allowance, is_in_reverse
from arcade.sokoban.library.boards import lower_par, note_boards, par_of
from arcade.sokoban.library.built_in import built_in_twins
from arcade.sokoban.library.solutions import (
    Help,
    Origin,
    Solution,
    add_solutions,
    fitted,
    solutions_by,
)
from arcade.sokoban.library.stored import read_levels
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.limits import MAX_MOVES_A_LEVEL
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database

# So that a level opens quickly however often the library repeats it.
_MOST_COPIES = 50


def known_solutions(database: Database, level: Level) -> dict[str, str]:
    """The moves of each, with its title. They come from every board of the level's shape."""
    titles: dict[str, str] = {}
    for each in (*solutions_in_files(database, level), *solutions_by(database, None, level)):
        titles.setdefault(each.moves, each.title)
    return titles


def solutions_in_files(database: Database, level: Level) -> list[Solution]:
    if level.fault:
        return []
    copies = level, *built_in_twins(level), *_copies_with_moves(database, level)
    found: list[Solution] = []
    allowance = Allowance(MAX_MOVES_A_LEVEL)  # for the level and its copies together
    for rows, blocks in dict.fromkeys((each.rows, each.move_blocks) for each in copies):
        if blocks:
            written = _move_lists(Level(rows, move_blocks=blocks), allowance)
            found += fitted(written, shape_of(rows).orientation, level)
    return found


def solution_at_par(database: Database, level: Level) -> str:
    """Empty if there is none."""
    par = par_of(database, level)
    return next((moves for moves in known_solutions(database, level) if len(moves) == par), "")


def keep_solver_solution(database: Database, level: Level, moves: str) -> None:
    """Within a change."""
    note_boards(database, [level])
    lower_par(database, level.key, len(moves))
    query = "SELECT 1 FROM solution WHERE board = ? AND player IS NULL AND moves = ?"
    if not database.value(query, level.key, moves):
        add_solutions(database, level.key, None, [Solution(moves, Origin.SOLVER, Help.MUCH)])


def _copies_with_moves(database: Database, level: Level) -> list[Level]:
    query = """SELECT DISTINCT collection, number
        FROM board CROSS JOIN level ON board = key JOIN move_block USING (collection, number)
        WHERE shape = ? LIMIT ?"""
    places = database.query(query, shape_of(level.rows).key, _MOST_COPIES)
    found = (read_levels(database, collection, number, number) for collection, number in places)
    return [copy for levels in found for copy in levels.values()]


def _move_lists(level: Level, allowance: Allowance) -> list[Solution]:
    """Without those that are unreadable or past a limit, which `arcade levels` reports."""
    forwards = (each for each in allowance.blocks_of(level) if not is_in_reverse(each[0].moves))
    return [Solution(moves, title=block.title) for block, moves in forwards]
