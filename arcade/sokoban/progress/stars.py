"""Stars for Sokoban levels, where they change other than by a win."""

from collections.abc import Iterable

from arcade.sokoban.library.boards import pars_of
from arcade.sokoban.rules.points import stars
from arcade.storage.database import Database
from arcade.storage.profile import Profile
from arcade.storage.tables import table_key

_TABLE = table_key("Sokoban", "")  # followed by a board's key


def table_of(key: str) -> str:
    return _TABLE + key


def settle_stars(database: Database, key: str | None = None) -> None:
    """Within a change, after solutions or a par have come in, for one board or for all. Imported
    solutions earn stars as ranked wins do, and none is lost."""
    query = f"""SELECT player, board, min(length(moves)) FROM solution
        WHERE {"board = ?2" if key else "?2 IS NULL"} AND player IS NOT NULL AND help != 'much'
        AND (origin = 'imported' OR (player, ?1 || board) IN (SELECT player, table_key FROM star))
        GROUP BY board, player"""
    bests = database.query(query, _TABLE, key)
    pars = pars_of(database, {board for _, board, _ in bests})
    database.run_for_each(
        """INSERT INTO star (player, table_key, stars) VALUES (?, ?, ?)
        ON CONFLICT (player, table_key)
        DO UPDATE SET stars = excluded.stars WHERE excluded.stars > stars""",
        (
            (player, table_of(board), stars(moves, pars.get(board)))
            for player, board, moves in bests
        ),
    )


def recount_stars(profile: Profile, keys: Iterable[str]) -> None:
    """Within a change, after a player has disowned solutions of these boards."""
    database = profile.database
    query = """SELECT min(length(moves)) FROM solution
        WHERE board = ? AND player = ? AND help != 'much'"""
    for key, par in pars_of(database, set(keys)).items():
        database.run(
            "DELETE FROM star WHERE (player, table_key) = (?, ?)", profile.id, table_of(key)
        )
        if moves := database.value(query, key, profile.id):
            profile.award_stars(table_of(key), stars(moves, par))


def move_stars(profile: Profile, old_key: str, new_key: str) -> None:
    """Within a change. If the new board has its own, both stay."""
    statement = "UPDATE OR IGNORE star SET table_key = ? WHERE table_key = ? AND player = ?"
    profile.database.run(statement, table_of(new_key), table_of(old_key), profile.id)
