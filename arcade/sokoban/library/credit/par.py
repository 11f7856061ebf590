"""Par, and the best known counts of moves and pushes.

Par is the fewest moves of any supplied solution that no player here has claimed. A built-in
level's own solution cannot be claimed. The figures of stored boards are cached in `board`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from arcade.sokoban.formats.lurd import solving_blocks
from arcade.sokoban.library.boards import as_lines
from arcade.sokoban.library.built_in import built_in_by_key, built_in_with_shape
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.sokoban.rules.shapes import Shape, carry_over, shape_of
from arcade.storage.database import Database

Solving = Iterable[tuple[MoveBlock, str]]  # a level's blocks that solve it, with their moves

_LEAST = "min(twin.par), min(twin.fewest_moves), min(twin.fewest_pushes)"


class BestKnown(NamedTuple):
    """A level's par and its fewest moves and pushes. Those two count the players' solutions too."""

    par: int | None = None
    moves: int | None = None
    pushes: int | None = None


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
    """Returns the figures of playable levels, by key.

    The levels need not be stored. Each comes with its solutions, so that nothing is replayed again.
    """
    shaped = [(key, level, shape_of(level.rows), solving) for key, level, solving in levels]
    shapes, keys = {shape.key for _, _, shape, _ in shaped}, {key for key, *_ in shaped}
    query = f"SELECT shape, {_LEAST} FROM board AS twin WHERE shape IN ({{}}) GROUP BY shape"
    stored = _by_first_column(database, query, shapes)
    query = f"""SELECT key, {_LEAST} FROM board AS twin
        WHERE +shape IS NULL AND key IN ({{}}) GROUP BY key"""
    stored |= _by_first_column(database, query, keys)
    claims = _claims_on(database, shapes & stored.keys())
    found: dict[str, BestKnown] = {}
    for key, level, shape, solving in shaped:
        given = [
            _counts(moves, sets_par=_may_set_par(Solution.in_file(block, moves), shape, claims))
            for block, moves in solving
        ]
        others = found.get(key), stored.get(shape.key), stored.get(key)
        found[key] = _least([*given, *_built_in(shape.key, level), *filter(None, others)])
    return found


def best_known_by_key(database: Database, keys: Collection[str]) -> dict[str, BestKnown]:
    """Returns the figures by key, leaving out boards that are neither stored nor built in."""
    query = f"""SELECT board.key, {_LEAST} FROM board CROSS JOIN board AS twin USING (shape)
        WHERE board.key IN ({{}}) GROUP BY board.key"""
    found = _by_first_column(database, query, keys)
    for key in built_in_by_key().keys() & keys:
        found[key] = best_known_of(database, built_in_by_key()[key])
    return found


def setting_par(database: Database, level: Level, supplied: list[Solution]) -> list[Solution]:
    """Returns those of a level's supplied solutions that count towards its par."""
    shape = shape_of(level.rows)
    claims = _claims_on(database, [shape.key])
    return [each for each in supplied if _may_set_par(each, shape, claims)]


def refresh_figures(database: Database, keys: set[str]) -> dict[str, int | None]:
    """Works out the figures of these boards and their twins afresh. Returns the par of each."""
    query = """SELECT twin.key FROM board CROSS JOIN board AS twin USING (shape)
        WHERE board.has_twin AND board.key IN ({})"""
    keys = keys | {key for (key,) in database.query_in_batches(query, keys)}
    query = """SELECT key, coalesce(shape, key), coalesce(orientation, 0), rows, old_par.par
        FROM board LEFT JOIN old_par ON board = key WHERE key IN ({})"""
    shapes: dict[str, Shape] = {}
    counts: defaultdict[str, list[BestKnown]] = defaultdict(list)
    old_pars = []
    for key, shape, orientation, rows, old_par in database.query_in_batches(query, keys):
        shapes[key] = Shape(shape, orientation)
        counts[shape] += _built_in(shape, Level(as_lines(rows)))
        old_pars.append((shape, old_par))

    query = "SELECT board, player, moves, claimed FROM arrival WHERE board IN ({})"
    arrivals = list(database.query_in_batches(query, keys))
    claims = {
        _claim(shapes[key], moves) for key, player, moves, claimed in arrivals if player and claimed
    }
    for key, player, moves, claimed in arrivals:
        sets_par = not (player or claimed or _claim(shapes[key], moves) in claims)
        counts[shapes[key].key].append(_counts(moves, sets_par=sets_par))
    # An old par has no moves to compare, so it counts as claimed if a claim has the same length.
    claimed_lengths = {(shape, len(moves)) for shape, moves in claims}
    for shape, old_par in set(old_pars) - claimed_lengths:
        counts[shape].append(BestKnown(old_par, old_par))

    figures = {key: _least(counts[shape.key]) for key, shape in shapes.items()}
    statement = """UPDATE board SET (par, fewest_moves, fewest_pushes) = (?1, ?2, ?3)
        WHERE key = ?4 AND (par, fewest_moves, fewest_pushes) IS NOT (?1, ?2, ?3)"""
    database.run_for_each(statement, ((*known, key) for key, known in figures.items()))
    return {key: known.par for key, known in figures.items()}


def _claims_on(database: Database, shapes: Iterable[str]) -> set[tuple[str, str]]:
    query = """SELECT shape, orientation, moves FROM board CROSS JOIN arrival ON board = key
        WHERE claimed AND +player IS NOT NULL AND shape IN ({})"""
    rows = database.query_in_batches(query, shapes)
    return {_claim(Shape(shape, orientation), moves) for shape, orientation, moves in rows}


def _claim(shape: Shape, moves: str) -> tuple[str, str]:
    """Returns a key that is the same for this solution on every twin of the board."""
    return shape.key, carry_over(moves, shape.orientation, 0)


def _may_set_par(supplied: Solution, shape: Shape, claims: set[tuple[str, str]]) -> bool:
    return not (supplied.claimed or (claims and _claim(shape, supplied.moves) in claims))


def _built_in(shape: str, level: Level) -> list[BestKnown]:
    twins = built_in_with_shape(shape, level)
    return [_counts(twin.move_blocks[0].moves, sets_par=True) for twin in twins]


def _counts(moves: str, *, sets_par: bool) -> BestKnown:
    return BestKnown(len(moves) if sets_par else None, len(moves), count_pushes(moves))


def _least(every: list[BestKnown]) -> BestKnown:
    if len(every) == 1:
        return every[0]
    columns = zip(*every, strict=True)
    return BestKnown(*(min(filter(None, column), default=None) for column in columns))


def _by_first_column(database: Database, query: str, keys: Iterable[str]) -> dict[str, BestKnown]:
    return {name: BestKnown(*counts) for name, *counts in database.query_in_batches(query, keys)}
