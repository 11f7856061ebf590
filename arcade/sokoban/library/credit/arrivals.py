"""Stores arrivals. An arrival records one way in which a solution came to a board and a player.

A player of None stands for the supplied solutions. Twins, which are boards that differ only by
turning or mirroring, share their solutions. Every function that writes must be called inside a
change, and leaves par and stars up to date.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.library.boards import store_boards
from arcade.sokoban.library.built_in import built_in_twins
from arcade.sokoban.library.credit.par import refresh_figures
from arcade.sokoban.library.credit.stars import refresh_stars
from arcade.sokoban.library.credit.table import (
    SOLVER,
    UNKNOWN_FILE,
    Credit,
    Solution,
    at_their_highest,
)
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.limits import MAX_MOVES_A_LEVEL
from arcade.sokoban.rules.shapes import carry_over, shape_of
from arcade.storage.database import Database

_COLUMNS = ", ".join(Solution._fields)
# Two arrivals are the same if these columns match, whatever their titles and dates.
_SAME_ARRIVAL = """board = ?1 AND +player IS ?2
    AND (moves, credit, hinted, claimed, source) = (?3, ?4, ?5, ?6, ?7)"""


class Arrival(NamedTuple):
    board: str  # its key
    player: str | None
    solution: Solution


def add(database: Database, arrivals: Iterable[Arrival]) -> None:
    """Adds the arrivals that are not stored yet. Their boards must be stored already."""
    rows = [(board, player, *solution) for board, player, solution in arrivals]
    statement = f"""INSERT INTO arrival (board, player, {_COLUMNS})
        SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
        WHERE NOT EXISTS (SELECT 1 FROM arrival WHERE {_SAME_ARRIVAL})"""
    database.run_for_each(statement, rows)
    refresh(database, {board for board, *_ in rows})


def add_to_level(database: Database, level: Level, player: str | None, *new: Solution) -> None:
    store_levels(database, [level])
    add(database, (Arrival(level.key, player, each) for each in new))


def store_levels(database: Database, levels: Iterable[Level]) -> None:
    """Stores the boards of playable levels, and the solutions that came with them."""
    without_shapes = "SELECT key FROM board WHERE shape IS NULL"
    unknown = set(database.column(without_shapes))
    store_boards(database, every := list(levels))
    refresh(database, unknown - set(database.column(without_shapes)))  # they may have twins now
    allowance = Allowance()
    add(
        database,
        (
            Arrival(level.key, None, Solution.in_file(block, moves))
            for level in every
            if level.move_blocks and level not in built_in_twins(level)
            for block, moves in solving_blocks(level, allowance=allowance)
        ),
    )


def add_from_solver(database: Database, level: Level, moves: str) -> None:
    add_to_level(database, level, None, Solution(moves, Credit.SUPPLIED, source=SOLVER))


def remove(database: Database, arrivals: Collection[Arrival]) -> None:
    database.run_for_each(f"DELETE FROM arrival WHERE {_SAME_ARRIVAL}", map(_identity, arrivals))
    refresh(database, {each.board for each in arrivals})


def retitle(database: Database, arrivals: Iterable[Arrival], title: str) -> None:
    statement = f"UPDATE arrival SET title = ?8 WHERE {_SAME_ARRIVAL}"
    database.run_for_each(statement, ((*_identity(each), title) for each in arrivals))


def add_old_pars(database: Database, pars: Iterable[tuple[str, int]]) -> None:
    """Stores pars from older releases, which did not keep the solutions behind them."""
    statement = """INSERT INTO old_par (board, par) VALUES (?, ?)
        ON CONFLICT (board) DO UPDATE SET par = excluded.par WHERE excluded.par < par"""
    database.run_for_each(statement, rows := list(pars))
    refresh(database, {board for board, _ in rows})


def add_edits(database: Database, edits: Iterable[tuple[str, str]]) -> None:
    """Records that boards were edited. Each pair has a board's key before and after the edit."""
    statement = "INSERT OR IGNORE INTO board_edit (old, new) VALUES (?, ?)"
    database.run_for_each(statement, rows := list(edits))
    refresh(database, {new for _, new in rows})


def copy_from(source: Database, target: Database, players: Mapping[str, str]) -> int:
    """Returns how many arrivals were new. `players` maps the source's ids to the target's."""
    before = target.value("SELECT count(*) FROM arrival")
    rows = source.query(f"SELECT board, player, {_COLUMNS} FROM arrival ORDER BY id")
    add(target, (_arrival((board, players.get(who), *rest)) for board, who, *rest in rows))
    add_old_pars(target, source.query("SELECT board, par FROM old_par"))
    add_edits(target, source.query("SELECT old, new FROM board_edit"))
    return int(target.value("SELECT count(*) FROM arrival") - before)


def refresh_all(database: Database) -> None:
    """Works out all pars and stars afresh, after a change such as the removal of a player."""
    query = """SELECT board FROM arrival UNION SELECT board FROM old_par
        UNION SELECT key FROM board WHERE coalesce(par, fewest_moves) IS NOT NULL"""
    refresh(database, set(database.column(query)))


def claimed_from(
    database: Database, player: str, file: str, held: set[tuple[str, str]]
) -> list[Arrival]:
    """Returns the arrivals that `--mine` took from a file.

    Older releases did not record the file, so their arrivals are matched against `held`, the file's
    pairs of board and moves.
    """
    query = f"SELECT board, player, {_COLUMNS} FROM arrival WHERE player = ? AND source IN (?, ?)"
    found = map(_arrival, database.query(query, player, file, UNKNOWN_FILE))
    return [a for a in found if a.solution.source == file or (a.board, a.solution.moves) in held]


def count_solutions(database: Database, player: str | None = None) -> int:
    """Counts the distinct solutions of one player, or of all players if none is given."""
    query = """SELECT count(*) FROM (SELECT DISTINCT player, board, moves FROM arrival
        WHERE player = coalesce(?, player))"""
    return int(database.value(query, player))


def moves_on(database: Database, keys: Iterable[str]) -> set[tuple[str, str]]:
    """Returns everyone's solutions on these boards, but not their twins, as (board, moves)."""
    return set(
        database.query_in_batches("SELECT board, moves FROM arrival WHERE board IN ({})", keys)
    )


def players_on(database: Database, key: str) -> list[str]:
    query = "SELECT DISTINCT player FROM arrival WHERE board = ? AND +player IS NOT NULL"
    return database.column(query, key)


def arrivals_on(database: Database, level: Level, player: str | None) -> list[tuple[Arrival, str]]:
    """Returns a player's arrivals on the level and its twins, oldest first.

    Each comes with its moves, turned or mirrored to fit this level.
    """
    if level.fault:
        return []
    query = f"""SELECT orientation, board, player, {_COLUMNS}
        FROM board CROSS JOIN arrival ON board = key
        WHERE (shape = ? OR key = ?) AND player IS ? ORDER BY id"""
    shape = shape_of(level.rows)
    found = []
    for orientation, *row in database.query(query, shape.key, level.key, player):
        moves = (arrival := _arrival(row)).solution.moves
        if arrival.board != level.key:
            moves = carry_over(moves, orientation, shape.orientation)
        found.append((arrival, moves))
    return found


def own_solutions(database: Database, level: Level, player: str) -> list[Solution]:
    return at_their_highest(_on_this_level(arrivals_on(database, level, player)))


def supplied_solutions(database: Database, level: Level) -> list[Solution]:
    """Returns the level's supplied solutions, starting with those in its file.

    The others are checked by a replay, shortest first, and those past a limit on the total moves
    are left out.
    """
    if level.fault:
        return []
    found = [Solution.in_file(*each) for each in solving_blocks(level)]
    own_turn, board = shape_of(level.rows).orientation, Board(level.rows)
    others = [
        Solution.in_file(block, carry_over(block.moves, shape_of(twin.rows).orientation, own_turn))
        for twin in built_in_twins(level)
        for block in twin.move_blocks
    ]
    others += _on_this_level(arrivals_on(database, level, None))
    in_file, left = {each.moves for each in found}, MAX_MOVES_A_LEVEL
    for each in sorted(others, key=lambda each: len(each.moves)):
        left -= len(each.moves)
        if each.moves in in_file or (left >= 0 and board.solution(each.moves) == each.moves):
            found.append(each)
    return at_their_highest(found)


def known_solutions(database: Database, level: Level) -> list[str]:
    """Returns the moves of each supplied solution."""
    return [each.moves for each in supplied_solutions(database, level)]


def _on_this_level(arrivals: list[tuple[Arrival, str]]) -> Iterator[Solution]:
    return (arrival.solution._replace(moves=moves) for arrival, moves in arrivals)


def _arrival(row: Iterable[Any]) -> Arrival:
    board, player, moves, credit, hinted, claimed, *rest = row
    return Arrival(
        board, player, Solution(moves, Credit(credit), bool(hinted), bool(claimed), *rest)
    )


def _identity(arrival: Arrival) -> tuple[object, ...]:
    board, player, each = arrival
    return board, player, each.moves, each.credit, each.hinted, each.claimed, each.source


def refresh(database: Database, keys: set[str]) -> None:
    """Works out par and stars afresh for these boards."""
    if keys:
        refresh_stars(database, refresh_figures(database, keys))
