"""Boards in the database, and the one definition of par.

A board's par is the fewest moves of any solution ever seen for it or a twin that is no player's
own: one that came with a level, or the solver's.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.signatures import sets_par
from arcade.sokoban.library.built_in import built_in_by_key, built_in_twins
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database

_KEYS_A_QUERY = 500  # an old SQLite takes no more than 999 values

Solving = Iterable[tuple[MoveBlock, str]]  # a level's blocks that solve it, with their moves


def as_text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def as_lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n")[:-1])


def note_boards(database: Database, levels: Iterable[Level]) -> None:
    """Within a change. The levels must be playable. A board known only by its key is filled in."""
    allowance = Allowance()
    database.run_for_each(
        """INSERT INTO board (key, rows, shape, orientation, par) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (key) DO UPDATE
        SET rows = excluded.rows, shape = excluded.shape, orientation = excluded.orientation,
            par = coalesce(min(par, excluded.par), par, excluded.par)
        WHERE rows = '' OR excluded.par < coalesce(par, excluded.par + 1)""",
        (
            (
                level.key,
                as_text(level.rows),
                *shape_of(level.rows),
                _par_given(level, solving_blocks(level, allowance=allowance)),
            )
            for level in levels
        ),
    )


def lower_par(database: Database, key: str, par: int) -> None:
    """Within a change."""
    statement = "UPDATE board SET par = ?1 WHERE key = ?2 AND coalesce(par > ?1, TRUE)"
    database.run(statement, par, key)


def par_of(database: Database, level: Level) -> int | None:
    if level.fault:
        return None
    return pars_of_levels(database, [(level.key, level, solving_blocks(level))])[level.key]


def pars_of_levels(
    database: Database, levels: Iterable[tuple[str, Level, Solving]]
) -> dict[str, int | None]:
    """By key, for playable levels whether stored or not. Nothing is replayed again."""
    shapes: dict[str, str] = {}
    given: dict[str, int | None] = {}
    for key, level, solving in levels:
        shapes[key] = shape_of(level.rows).key
        given[key] = _least(given.get(key), _par_given(level, solving))
    query = "SELECT shape, min(par) FROM board WHERE shape IN ({}) GROUP BY shape"
    by_shape = dict(query_in_batches(database, query, set(shapes.values())))
    query = "SELECT key, par FROM board WHERE shape IS NULL AND key IN ({})"
    by_key = dict(query_in_batches(database, query, shapes))
    return {
        key: _least(given[key], by_shape.get(shape), by_key.get(key))
        for key, shape in shapes.items()
    }


def pars_of(database: Database, keys: Collection[str]) -> dict[str, int | None]:
    """For boards known by their keys. Those that are neither stored nor built in are left out."""
    query = """SELECT key, (SELECT min(par) FROM board AS twin WHERE twin.shape = board.shape)
        FROM board WHERE key IN ({})"""
    pars: dict[str, int | None] = dict(query_in_batches(database, query, keys))
    for key in built_in_by_key().keys() & keys:
        pars[key] = par_of(database, built_in_by_key()[key])
    return pars


def query_in_batches(
    database: Database, query: str, keys: Iterable[str], *values: object
) -> Iterator[Any]:
    """The query has `{}` for the list of keys, after the places of its other values."""
    every = sorted(keys)  # so that a batch keeps to one part of an index
    for first in range(0, len(every), _KEYS_A_QUERY):
        some = every[first : first + _KEYS_A_QUERY]
        yield from database.query(query.format(", ".join("?" * len(some))), *values, *some)


def _par_given(level: Level, solving: Solving) -> int | None:
    """By the solutions that came with it, and with its built-in twins."""
    twins = built_in_twins(level)
    lengths = [len(twin.move_blocks[0].moves) for twin in twins]
    if level not in twins:
        lengths += [len(moves) for block, moves in solving if sets_par(block)]
    return min(lengths, default=None)


def _least(*pars: int | None) -> int | None:
    return min(filter(None, pars), default=None)
