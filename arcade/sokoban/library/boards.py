"""Boards in the database, and the one definition of par.

A board's par is the fewest moves of any solution ever seen for it or a twin that is no player's
own: one that came with a level, or the solver's.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from arcade.sokoban.formats.lurd import Allowance, solving_blocks
from arcade.sokoban.formats.signatures import sets_par
from arcade.sokoban.library.built_in import built_in_by_key, built_in_twins
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database

_KEYS_A_QUERY = 500  # an old SQLite takes no more than 999 values

Solving = Iterable[tuple[MoveBlock, str]]  # a level's blocks that solve it, with their moves
_LEAST = "min(twin.par), min(twin.fewest_moves), min(twin.fewest_pushes)"
# For a row of `board` that meets one with its key.
KEEPING_THE_BEST = """(key) DO UPDATE SET rows = max(rows, excluded.rows),
    shape = coalesce(excluded.shape, shape),
    orientation = coalesce(excluded.orientation, orientation), """ + ", ".join(
    f"{name} = coalesce(min({name}, excluded.{name}), {name}, excluded.{name})"
    for name in ("par", "fewest_moves", "fewest_pushes")
)


class BestKnown(NamedTuple):
    """Unlike par, the fewest moves and pushes count every solution, the players' own too."""

    par: int | None = None
    moves: int | None = None
    pushes: int | None = None


def as_text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def as_lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n")[:-1])


def note_boards(database: Database, levels: Iterable[Level]) -> None:
    """Within a change. The levels must be playable. A board known only by its key is filled in."""
    allowance = Allowance()
    database.run_for_each(
        f"""INSERT INTO board (key, rows, shape, orientation, par, fewest_moves, fewest_pushes)
        VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT {KEEPING_THE_BEST}""",
        (
            (
                level.key,
                as_text(level.rows),
                *shape_of(level.rows),
                *_given(level, solving_blocks(level, allowance=allowance)),
            )
            for level in levels
        ),
    )


def note_solution(database: Database, key: str, moves: str) -> None:
    """Within a change."""
    statement = """UPDATE board SET fewest_moves = min(?2, coalesce(fewest_moves, ?2)),
        fewest_pushes = min(?3, coalesce(fewest_pushes, ?3)) WHERE key = ?1"""
    database.run(statement, key, len(moves), count_pushes(moves))


def lower_par(database: Database, key: str, par: int) -> None:
    """Within a change."""
    statement = "UPDATE board SET par = ?1 WHERE key = ?2 AND coalesce(par > ?1, TRUE)"
    database.run(statement, par, key)


def par_of(database: Database, level: Level) -> int | None:
    return best_known_of(database, level).par


def pars_of(database: Database, keys: Collection[str]) -> dict[str, int | None]:
    return {key: known.par for key, known in best_known_by_key(database, keys).items()}


def best_known_of(database: Database, level: Level) -> BestKnown:
    if level.fault:
        return BestKnown()
    return best_known_of_levels(database, [(level.key, level, solving_blocks(level))])[level.key]


def best_known_of_levels(
    database: Database, levels: Iterable[tuple[str, Level, Solving]]
) -> dict[str, BestKnown]:
    """By key, for playable levels whether stored or not. Nothing is replayed again."""
    shapes: dict[str, str] = {}
    given: dict[str, BestKnown] = {}
    for key, level, solving in levels:
        shapes[key] = shape_of(level.rows).key
        given[key] = _least(given.get(key), _given(level, solving))
    query = f"SELECT shape, {_LEAST} FROM board AS twin WHERE shape IN ({{}}) GROUP BY shape"
    by_shape = _by_first_column(query_in_batches(database, query, set(shapes.values())))
    query = f"""SELECT key, {_LEAST} FROM board AS twin WHERE shape IS NULL AND key IN ({{}})
        GROUP BY key"""
    by_key = _by_first_column(query_in_batches(database, query, shapes))
    return {
        key: _least(given[key], by_shape.get(shape), by_key.get(key))
        for key, shape in shapes.items()
    }


def best_known_by_key(database: Database, keys: Collection[str]) -> dict[str, BestKnown]:
    """Boards that are neither stored nor built in are left out."""
    query = f"""SELECT board.key, {_LEAST} FROM board CROSS JOIN board AS twin USING (shape)
        WHERE board.key IN ({{}}) GROUP BY board.key"""
    found = _by_first_column(query_in_batches(database, query, keys))
    for key in built_in_by_key().keys() & keys:
        found[key] = best_known_of(database, built_in_by_key()[key])
    return found


def query_in_batches(
    database: Database, query: str, keys: Iterable[str], *values: object
) -> Iterator[Any]:
    """The query has `{}` for the list of keys, after the places of its other values."""
    every = sorted(keys)  # so that a batch keeps to one part of an index
    for first in range(0, len(every), _KEYS_A_QUERY):
        some = every[first : first + _KEYS_A_QUERY]
        yield from database.query(query.format(", ".join("?" * len(some))), *values, *some)


def _given(level: Level, solving: Solving) -> BestKnown:
    """By the solutions that came with it, and with its built-in twins."""
    twins = built_in_twins(level)
    found = [(twin.move_blocks[0], twin.move_blocks[0].moves) for twin in twins]
    found += solving if level not in twins else ()
    counts = (
        BestKnown(len(moves) if sets_par(block) else None, len(moves), count_pushes(moves))
        for block, moves in found
    )
    return _least(*counts)


def _least(*every: BestKnown | None) -> BestKnown:
    found = list(filter(None, every))
    if len(found) == 1:
        return found[0]
    columns = zip(*found, strict=True)
    return BestKnown(*(min(filter(None, column), default=None) for column in columns))


def _by_first_column(rows: Iterable[Any]) -> dict[str, BestKnown]:
    return {name: BestKnown(*counts) for name, *counts in rows}
