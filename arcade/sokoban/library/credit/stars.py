"""The stars that a player has for each level.

They are the most that any Played or Imported solution earns at today's par, and never fewer than a
played win earned at the time. Only such a win stores stars. The rest are cached.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.credit.table import Credit
from arcade.sokoban.library.level_set import DAILY
from arcade.sokoban.rules.points import stars
from arcade.storage.database import Database
from arcade.storage.hall.entries import table_key
from arcade.storage.profile import stars_won_in, work_out_stars


def table_of(key: str) -> str:
    """Returns the key under which a board's stars and scores are stored."""
    return table_key("Sokoban", key)


def refresh_stars(database: Database, pars: Mapping[str, int | None]) -> None:
    """Works out everyone's stars afresh. `pars` has the key and the par of each board."""
    versions = _versions_of(database)
    keys = {each for key in pars for each in versions.get(key, [key])}
    query = "SELECT key, par FROM board WHERE key IN ({})"
    pars = {**pars, **dict(database.query_in_batches(query, keys - pars.keys()))}

    won = stars_won_in(database, map(table_of, keys))
    most: defaultdict[tuple[str, str], int] = defaultdict(int)
    for player, key, count in _earned(database, keys, pars):
        most[player, key] = max(most[player, key], count)
    for player, table in won:
        key = table.removeprefix(table_of(""))
        most[player, key] = max(most[player, key], won[player, table])

    rows: set[tuple[str, str, int, bool]] = set()
    for player, key in most:
        first, *_ = family = versions.get(key, [key])
        count = max(most.get((player, each), 0) for each in family)
        rows.update((player, table_of(each), count, each == first) for each in family)
    # The cache holds only what differs from the stars that wins have stored.
    news = (row for row in rows if not (row[3] and won.get(row[:2]) == row[2]))
    work_out_stars(database, map(table_of, keys), news)


def _earned(
    database: Database, keys: set[str], pars: Mapping[str, int | None]
) -> Iterable[tuple[str, str, int]]:
    query = """SELECT player, board, credit, length(moves) FROM arrival
        WHERE +player IS NOT NULL AND board IN ({})"""
    rows = [row for row in database.query_in_batches(query, keys) if Credit(row[2]).earns_stars]
    # A daily level's stars belong to the day on which it was the challenge.
    daily = _daily_keys() if rows else ()
    return [(who, key, stars(moves, pars[key])) for who, key, _, moves in rows if key not in daily]


@cache
def _daily_keys() -> frozenset[str]:
    return frozenset(level.key for level in built_in(DAILY).levels)


def _versions_of(database: Database) -> dict[str, list[str]]:
    """Maps the key of each board before or after an edit to all the versions of that level."""
    versions: dict[str, list[str]] = {}
    for old, new in database.query("SELECT old, new FROM board_edit"):
        family = sorted({*versions.get(old, [old]), *versions.get(new, [new])})
        versions |= dict.fromkeys(family, family)
    return versions
