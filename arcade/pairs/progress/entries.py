"""Pairs in the Hall of Fame: a table for each kind of solo game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date
from typing import Any

from arcade.pairs.progress.records import play_record, read_play, read_variant, variant_record
from arcade.pairs.rules import par as pairs_par
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.par import stars
from arcade.pairs.rules.setup import Player, Setup
from arcade.storage.entries import Entry, Summary, Table
from arcade.storage.records import Record, get_text
from arcade.storage.tables import table_key
from arcade.text import clock_time


@dataclass(frozen=True, eq=False)
class PairsEntry(Entry):
    game = "Pairs"
    rule = "Fewest attempts first, then least time."
    scoring = "Pairs gives 1,000 points a pair, less 100 an attempt, and up to 99 for speed."

    played: PairsGame
    game_id: str = ""  # two windows that both finish one game make one entry

    @property
    def merit(self) -> tuple[float, ...]:
        return -len(self.played.attempts), -round(self.seconds, 3)

    @property
    def points(self) -> int:
        return pairs_par.points(self.played.setup.variant, len(self.played.attempts), self.seconds)

    @property
    def stars(self) -> int:
        return stars(self.played.setup.variant, len(self.played.attempts))

    @property
    def figures(self) -> dict[str, float]:
        attempts = len(self.played.attempts)
        return {"points": self.points, "attempts": attempts, "seconds": round(self.seconds, 1)}

    @property
    def result(self) -> str:
        attempts = len(self.played.attempts)
        return f"{self.points:,} points, {attempts} attempts, {clock_time(self.seconds)}"

    @property
    def contest(self) -> str:
        return str(self.played.setup.variant)

    @property
    def feat(self) -> Hashable:
        return self.game_id or (self.played.deal, tuple(self.played.turns))

    def own_record(self) -> Record:
        variant = variant_record(self.played.setup.variant)
        return {**variant, **play_record(self.played), "game_id": self.game_id}

    @classmethod
    def read_own(cls, record: Record) -> dict[str, Any]:
        game = read_play(record, Setup(read_variant(record), (Player(get_text(record, "name")),)))
        if not game.over:
            raise ValueError("the game is not finished")
        day = get_text(record, "daily")
        if day and (game.setup.variant, list(game.deal)) != (
            DAILY_VARIANT,
            daily_deal(date.fromisoformat(day)),
        ):
            raise ValueError("that was not the day's deal")
        return {"played": game, "game_id": get_text({"game_id": "", **record}, "game_id")[:32]}

    @classmethod
    def front_tables(cls, summaries: Callable[[], list[Summary]]) -> list[Table]:
        key, title = table_key(cls.game, str(Variant())), f"{cls.game}: {Variant()}"
        return [
            Table(
                key,
                title,
                cls.rule,
                list,
                (cls.game, str(Variant())),
                "Finish a game of Pairs alone",
            )
        ]
