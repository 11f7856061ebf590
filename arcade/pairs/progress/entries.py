"""Pairs in the Hall of Fame: a table for each kind of solo game."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date, datetime
from typing import Literal, Self

from msgspec.structs import replace

from arcade.pairs.progress.games import write_game
from arcade.pairs.progress.records import computer_in_duel, record_table, record_tables
from arcade.pairs.progress.unfinished import SavedPairs
from arcade.pairs.rules import par as pairs_par
from arcade.pairs.rules.cards import Card, Match, Variant
from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, Setup
from arcade.storage.database import Database
from arcade.storage.hall.entries import DailyScore, Entry, Table, new_identity, stamp, table_key
from arcade.storage.profile import Profile
from arcade.text import clock_time


class PairsEntry(Entry, frozen=True, kw_only=True, tag="pairs"):
    game = "Pairs"
    rule = "Fewest attempts first, then least time."
    scoring = "In Pairs, a pair earns 1,000 points, an attempt costs 100, and speed adds up to 99."

    cards: int
    match: Match
    jokers: bool
    deck: Literal["cards", "pictures"] = "cards"
    deal: tuple[int, ...]
    turns: tuple[int, ...]
    game_id: str = ""  # two windows that both finish one game make one entry

    @classmethod
    def of(cls, game: PairsGame, game_id: str, now: datetime, seconds: float, daily: str) -> Self:
        cards, match, jokers, pictures = game.setup.variant.normalised
        return cls(
            identity=new_identity(now),
            name=game.player.name,
            date=stamp(now),
            seconds=seconds,
            daily=daily,
            cards=cards,
            match=match,
            jokers=jokers,
            deck="pictures" if pictures else "cards",
            deal=tuple(card.number for card in game.deal),
            turns=tuple(game.turns),
            game_id=game_id,
        )

    @property
    def variant(self) -> Variant:
        return Variant(self.cards, self.match, self.jokers, self.deck == "pictures").normalised

    @property
    def played(self) -> PairsGame:
        setup = Setup(self.variant, (Player(self.name),))
        return PairsGame(setup, list(map(Card, self.deal)), self.turns)

    @property
    def attempts(self) -> int:
        return len(self.turns) // 2

    @property
    def merit(self) -> tuple[float, ...]:
        return -self.attempts, -self.seconds

    @property
    def points(self) -> int:
        return pairs_par.points(self.variant, self.attempts, self.seconds)

    @property
    def stars(self) -> int:
        return pairs_par.stars(self.variant, self.attempts)

    @property
    def figures(self) -> dict[str, float]:
        return {"points": self.points, "attempts": self.attempts, "seconds": round(self.seconds, 1)}

    @property
    def result(self) -> str:
        return f"{self.points:,} points, {self.attempts} attempts, {clock_time(self.seconds)}"

    @property
    def brief(self) -> str:
        return f"{self.attempts} attempts"

    @property
    def mark_to_beat(self) -> str:
        return f"{pairs_par.par(self.variant):.0f} attempts"

    @property
    def contest(self) -> str:
        return str(self.variant)

    @property
    def repeat_key(self) -> Hashable:
        return self.game_id or (self.deal, self.turns)

    @property
    def daily_score(self) -> DailyScore:
        return DailyScore(self.attempts, "attempt", round(pairs_par.par(self.variant)))

    def replayed(self) -> Self:
        game = self.played
        if not game.over:
            raise ValueError("the game is not finished")
        if self.daily:
            days_deal = DAILY_VARIANT, daily_deal(date.fromisoformat(self.daily))
            if (self.variant, list(game.deal)) != days_deal:
                raise ValueError("that was not the day's deal")
        return replace(self, game_id=self.game_id[:32])

    def restore_win(self, profile: Profile) -> None:
        profile.enrol()
        query = "SELECT 1 FROM pairs_game WHERE (owner, date, attempts) = (?, ?, ?)"
        if not profile.database.value(query, profile.id, self.date, self.attempts):
            saved = SavedPairs(
                self.game_id or self.identity, self.played, self.seconds, daily=self.daily
            )
            write_game(profile.database, profile.id, saved.solo_result(self.date), saved.game.setup)
        super().restore_win(profile)

    @classmethod
    def front_tables(cls, entries: Callable[[], Sequence[Self]]) -> list[Table]:
        return [_solo_table(Variant())]

    @classmethod
    def records(cls, database: Database) -> list[Table]:
        return record_tables(database)


def table_of_game(saved: SavedPairs) -> Table | str:
    """Returns what `show_hall_of_fame` needs to open this game's table.

    That is a key for a daily game, and otherwise an empty table to show if there are no scores.
    """
    setup = saved.game.setup
    if saved.daily:
        return table_key(PairsEntry.game, "", saved.daily)
    if setup.is_solo:
        return _solo_table(setup.variant.normalised)
    return record_table(computer_in_duel([player.strength for player in setup.players]))


def _solo_table(variant: Variant) -> Table:
    game, kind, invitation = PairsEntry.game, str(variant), "Finish a game of Pairs alone"
    key, title = table_key(game, kind), f"{game}: {kind}"
    return Table(key, title, PairsEntry.rule, list, (game, kind), invitation)
