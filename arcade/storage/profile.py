"""One player, with their name, their stars and their finishes of the daily challenge."""

import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple

from arcade.errors import OutOfReachError
from arcade.storage.database import Database

MOST_STARS = 3

_STARS = """SELECT table_key, stars, counts FROM worked_out_star WHERE player = ?1
    UNION ALL SELECT table_key, stars, TRUE FROM star WHERE player = ?1 AND NOT EXISTS (
        SELECT 1 FROM worked_out_star WHERE player = ?1 AND table_key = star.table_key)"""


class DailyFinish(NamedTuple):
    day: str
    game: str
    result: str  # as it is shown and shared
    picture: str = ""


class Profile:
    """A name becomes a player only when something is saved under it."""

    def __init__(self, database: Database, name: str) -> None:
        self.database = database
        self._id, self.name = "", name
        query = "SELECT id, name FROM player WHERE folded = ?"
        with suppress(OutOfReachError):  # so that a win can still be queued; `id` asks again
            for identity, spelling in database.query(query, name.casefold()):
                self._id, self.name = identity, spelling

    @property
    def id(self) -> str:
        """The player's id, which is empty until something has been saved under this name."""
        if not self._id:
            query = "SELECT id FROM player WHERE folded = ?"
            self._id = self.database.value(query, self.name.casefold()) or ""
        return self._id

    @property
    def known_as(self) -> tuple[str, str]:
        """The id, which may still be empty, and the case-folded name. This makes no query."""
        return self._id, self.name.casefold()

    @property
    def name_now(self) -> str:
        """The name as it is stored now, since another window may have renamed the player."""
        return str(
            self.database.value("SELECT name FROM player WHERE id = ?", self.id) or self.name
        )

    @property
    def animal(self) -> str:
        """The player's picture in the kids' corner. It is empty if they have none."""
        return str(self.database.value("SELECT animal FROM player WHERE id = ?", self.id) or "")

    def write(self, change: Callable[[str], object], *, later: Hashable = None) -> None:
        """Works like `Database.write`, but passes the player's id to the change."""
        key = None if later is None else (self.name, later)
        self.database.write(lambda: change(self._enrolled()), later=key)

    def enrol(self) -> None:
        if not self.id:
            self.write(lambda _: None)

    def take_animal(self, animal: str) -> None:
        """Does nothing if this player has an animal already, or if another player has this one."""
        statement = """UPDATE player SET animal = ?1
            WHERE id = ?2 AND animal = '' AND ?1 NOT IN (SELECT animal FROM player)"""
        self.write(lambda player: self.database.run(statement, animal, player))

    def stars(self) -> dict[str, int]:
        """Returns the player's stars, by the key of the table that they were earned in."""
        return dict(self.database.query(f"SELECT table_key, stars FROM ({_STARS})", self.id))

    def stars_in(self, table: str) -> int:
        query = f"SELECT stars FROM ({_STARS}) WHERE table_key = ?2"
        return int(self.database.value(query, self.id, table) or 0)

    def count_stars(self) -> int:
        query = f"SELECT sum(stars) FROM ({_STARS}) WHERE counts"
        return int(self.database.value(query, self.id) or 0)

    def award_stars(self, table: str, count: int) -> None:
        """Stores the stars of a ranked win. They are never lost."""
        statement = """INSERT INTO star (player, table_key, stars) VALUES (?, ?, ?)
            ON CONFLICT (player, table_key) DO UPDATE SET stars = max(stars, excluded.stars)"""
        if count:
            self.write(lambda player: self.database.run(statement, player, table, count))

    def dailies(self) -> list[DailyFinish]:
        query = "SELECT day, game, result, picture FROM daily WHERE player = ? ORDER BY rowid"
        return self.database.rows(DailyFinish, query, self.id)

    def has_finished_daily(self, day: str, game: str) -> bool:
        query = "SELECT 1 FROM daily WHERE player = ? AND day = ? AND game = ?"
        return bool(self.database.value(query, self.id, day, game))

    def finish_daily(self, finish: DailyFinish) -> None:
        """Only the first finish of the day is kept."""
        statement = """INSERT OR IGNORE INTO daily (player, day, game, result, picture)
            VALUES (?, ?, ?, ?, ?)"""
        self.write(lambda player: self.database.run(statement, player, *finish))

    def _enrolled(self) -> str:
        """Returns the player's id, and adds the player if necessary.

        It checks every time, because another window may have added, renamed or removed them.
        """
        database, folded = self.database, self.name.casefold()
        if not database.value("SELECT 1 FROM player WHERE id = ?", self._id):
            statement = "INSERT OR IGNORE INTO player (id, name, folded) VALUES (?, ?, ?)"
            database.run(statement, os.urandom(8).hex(), self.name, folded)
            self._id = database.value("SELECT id FROM player WHERE folded = ?", folded)
        return self._id


def stars_won_in(database: Database, tables: Iterable[str]) -> dict[tuple[str, str], int]:
    """Returns the stars that wins have stored, by player and table."""
    query = """SELECT player, table_key, stars FROM player CROSS JOIN star ON player = id
        WHERE table_key IN ({})"""
    return {(who, table): stars for who, table, stars in database.query_in_batches(query, tables)}


def work_out_stars(
    database: Database, tables: Iterable[str], rows: Iterable[tuple[str, str, int, bool]]
) -> None:
    """Replaces the cached stars of these tables. Call it inside a change.

    Each row has a player, a table, the stars, and whether they count towards the player's total.
    """
    statement = (
        "DELETE FROM worked_out_star WHERE player IN (SELECT id FROM player) AND table_key = ?"
    )
    database.run_for_each(statement, ([table] for table in tables))
    statement = "INSERT INTO worked_out_star (player, table_key, stars, counts) VALUES (?, ?, ?, ?)"
    database.run_for_each(statement, rows)
