"""Reads and writes games, set-ups and their seats in the database.

A seat refers to its player by id, so it stays theirs when names change.
"""

import time
from collections import defaultdict
from enum import StrEnum
from typing import NamedTuple

from arcade.pairs.rules.cards import Match, Variant
from arcade.pairs.rules.setup import Player, Setup, Strength
from arcade.storage.database import Database
from arcade.storage.profile import Profile


class State(StrEnum):
    SET_UP = "set up"
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    GIVEN_UP = "given up"


class GameRow(NamedTuple):
    id: str
    state: State
    cards: int
    match: Match
    jokers: bool
    pictures: bool
    go_again: bool
    first: int
    form: str = ""
    deal: bytes = b""
    turns: bytes = b""
    seconds: float = 0
    practice: bool = False
    daily: str = ""
    date: str = ""
    attempts: int | None = None
    slips: int | None = None

    @classmethod
    def of(cls, identity: str, state: State, setup: Setup) -> "GameRow":
        return cls(identity, state, *setup.variant.normalised, setup.go_again, setup.first)

    @property
    def variant(self) -> Variant:
        return Variant(self.cards, self.match, self.jokers, self.pictures)


class Seat(NamedTuple):
    game: str
    player: str | None
    name_then: str
    name: str  # the player's current name
    computer: Strength | None
    won: bool


def read_games(database: Database, condition: str, *values: object) -> list[GameRow]:
    """Returns the games that meet the SQL condition, most recently saved first."""
    columns = ", ".join(f'"{name}"' for name in GameRow._fields)
    query = f"SELECT {columns} FROM pairs_game WHERE {condition} ORDER BY saved_at DESC, rowid DESC"
    return database.rows(GameRow, query, *values)


def read_seats(database: Database, condition: str, *values: object) -> dict[str, list[Seat]]:
    """Returns the seats of each game that meets the SQL condition, most recently saved first."""
    query = f"""SELECT game, player, seat.name, coalesce(player.name, seat.name), computer, won
        FROM (SELECT id, saved_at FROM pairs_game WHERE {condition}) AS chosen
        JOIN pairs_seat AS seat ON game = chosen.id LEFT JOIN player ON player.id = player
        ORDER BY saved_at DESC, seat"""
    seats: defaultdict[str, list[Seat]] = defaultdict(list)
    for seat in database.rows(Seat, query, *values):
        seats[seat.game].append(seat)
    return seats


def read_setups(database: Database, condition: str, *values: object) -> list[tuple[GameRow, Setup]]:
    rows, seats = read_games(database, condition, *values), read_seats(database, condition, *values)
    return [
        (row, Setup(row.variant, _players(seats[row.id]), row.go_again, row.first))
        for row in rows
        if row.id in seats
    ]


def enrol_people(database: Database, identity: str, setup: Setup) -> None:
    """Adds the game's people as players. Call it inside `Database.write`, before `write_game`.

    It does nothing once the game is saved, because its people may have been renamed since.
    """
    if not database.value("SELECT 1 FROM pairs_game WHERE id = ?", identity):
        for name, strength in setup.players:
            if not strength:
                Profile(database, name).enrol()


def write_game(database: Database, owner: str | None, row: GameRow, setup: Setup) -> None:
    """Saves the game and its seats. Call it inside `Database.write`.

    A seat that has no player yet goes to the player with its name, and then never changes hands.
    """
    columns = ", ".join(f'"{name}"' for name in (*GameRow._fields, "owner", "saved_at"))
    places = ", ".join(f"?{number + 1}" for number in range(len(row) + 2))
    statement = f"""INSERT INTO pairs_game ({columns}) VALUES ({places})
        ON CONFLICT (id) DO UPDATE SET ({columns}) = ({places})"""
    database.run(statement, *row, owner, time.time_ns())
    database.run_for_each(
        """INSERT INTO pairs_seat (game, seat, name, computer, player)
        VALUES (?1, ?2, ?3, ?4, (SELECT id FROM player WHERE folded = ?5 AND ?4 IS NULL))
        ON CONFLICT (game, seat) DO UPDATE SET player = coalesce(player, excluded.player)""",
        ((row.id, seat, *each, each.name.casefold()) for seat, each in enumerate(setup.players)),
    )


def _players(seats: list[Seat]) -> tuple[Player, ...]:
    """Returns the players by their current names, or by their old ones if two would be the same."""
    is_clear = len({seat.name.casefold() for seat in seats}) == len(seats)
    return tuple(Player(seat.name if is_clear else seat.name_then, seat.computer) for seat in seats)
