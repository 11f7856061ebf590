"""Boards in the database, and the one definition of par.

A board's par is the fewest moves of any solution ever seen for it or a twin that is no player's
own: one that came with a level, or the solver's.
"""

from collections.abc import Collection, Iterable

from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.signatures import sets_par
from arcade.sokoban.library.built_in import built_in_by_key, built_in_twins
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database

_KEYS_A_QUERY = 500  # an old SQLite takes no more than 999 values


def as_text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def as_lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n")[:-1])


def note_boards(database: Database, levels: Iterable[Level]) -> None:
    """Within a change. The levels must be playable. A board known only by its key is filled in."""
    allowance = Allowance()
    database.run_for_each(
        """INSERT INTO board VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
        SET rows = excluded.rows, shape = excluded.shape, orientation = excluded.orientation,
            par = coalesce(min(par, excluded.par), par, excluded.par)
        WHERE rows = '' OR excluded.par < coalesce(par, excluded.par + 1)""",
        (
            (level.key, as_text(level.rows), *shape_of(level.rows), _par_given(level, allowance))
            for level in levels
        ),
    )


def lower_par(database: Database, key: str, par: int) -> None:
    """Within a change."""
    statement = "UPDATE board SET par = ?1 WHERE key = ?2 AND coalesce(par > ?1, TRUE)"
    database.run(statement, par, key)


def par_of(database: Database, level: Level, allowance: Allowance | None = None) -> int | None:
    if level.fault:
        return None
    query = "SELECT min(par) FROM board WHERE shape = ? OR key = ?"
    stored = database.value(query, shape_of(level.rows).key, level.key)
    return min(filter(None, (stored, _par_given(level, allowance))), default=None)


def pars_of(database: Database, keys: Collection[str]) -> dict[str, int | None]:
    """For many boards at once. Those that are neither stored nor built in are left out."""
    every = list(keys)
    pars: dict[str, int | None] = {}
    for first in range(0, len(every), _KEYS_A_QUERY):
        some = every[first : first + _KEYS_A_QUERY]
        query = f"""SELECT key, (SELECT min(par) FROM board AS twin WHERE twin.shape = board.shape)
            FROM board WHERE key IN ({", ".join("?" * len(some))})"""
        pars.update(database.query(query, *some))
    for key in built_in_by_key().keys() & keys:
        pars[key] = par_of(database, built_in_by_key()[key])
    return pars


def _par_given(level: Level, allowance: Allowance | None) -> int | None:
    """By the solutions that came with it, and with its built-in twins."""
    twins = built_in_twins(level)
    lengths = [len(twin.move_blocks[0].moves) for twin in twins]
    if level not in twins:
        found = solving_blocks(level, allowance=allowance)
        lengths += [len(moves) for block, moves in found if sets_par(block)]
    return min(lengths, default=None)
