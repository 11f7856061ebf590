"""Unfinished games of Pairs, which several windows may have open at once."""

import os
from typing import NamedTuple, Self

from arcade.errors import ArcadeError
from arcade.pairs.progress.games import GameRow, State, enrol_people, read_setups, write_game
from arcade.pairs.rules.cards import Card
from arcade.pairs.rules.coach import slips
from arcade.pairs.rules.game import PairsGame
from arcade.storage.database import Database
from arcade.storage.profile import Profile
from arcade.text import listed, plural

# Given a game's id and this window's turns. Attempts made elsewhere cannot be left out, so of two
# games that are equally long, the stored one stands.
_IS_OVERTAKEN = """SELECT 1 FROM pairs_game WHERE id = ?1
    AND (state != 'unfinished' OR (turns != ?2 AND length(turns) >= length(?2)))"""


class SavedPairs(NamedTuple):
    identity: str
    game: PairsGame
    seconds: float = 0
    practice: bool = False  # dealt from a chosen seed
    daily: str = ""

    @classmethod
    def new(cls, game: PairsGame, *, practice: bool = False, daily: str = "") -> Self:
        return cls(os.urandom(8).hex(), game, 0, practice, daily)

    @property
    def summary(self) -> str:
        setup, attempts = self.game.setup, plural(len(self.game.attempts), "attempt")
        names = listed([player.called for player in setup.players])
        company = "" if setup.is_solo else f", by {names}"
        practice = ", practice" if self.practice else ""
        return f"{setup.variant}{practice}: {attempts} so far{company}."

    def can_deal_again(self) -> bool:
        """Is false for the daily game, which cannot be dealt again or set up differently."""
        return not self.daily

    def row(self, state: State) -> GameRow:
        return GameRow.of(self.identity, state, self.game.setup)._replace(
            deal=bytes(card.number for card in self.game.deal),
            turns=bytes(self.game.turns),
            seconds=round(self.seconds, 3),
            practice=self.practice,
            daily=self.daily,
        )

    def solo_result(self, date: str) -> GameRow:
        attempts, mistakes = len(self.game.attempts), len(slips(self.game))
        return self.row(State.FINISHED)._replace(date=date, attempts=attempts, slips=mistakes)


class UnfinishedPairs:
    """One player's unfinished games, latest first. With `daily`, it has only that day's game."""

    def __init__(self, profile: Profile, daily: str = "") -> None:
        self._profile = profile
        self._database = profile.database
        self._daily = daily

    def waiting(self) -> list[SavedPairs]:
        return _read(self._database, "owner = ? AND daily = ?", self._profile.id, self._daily)

    def latest(self) -> SavedPairs | None:
        return next(iter(self.waiting()), None)

    def as_stored(self, saved: SavedPairs) -> SavedPairs | None:
        """Returns the stored game, with current names, or None if it has ended or is unsaved."""
        return next(iter(_read(self._database, "id = ?", saved.identity)), None)

    def is_overtaken(self, saved: SavedPairs) -> bool:
        """Returns True if another window has ended this game or played on in it.

        This is quick enough to call for every card.
        """
        return bool(self._database.peek(_IS_OVERTAKEN, saved.identity, bytes(saved.game.turns)))

    def save(self, saved: SavedPairs) -> None:
        """Saves the game in the background, unless another window has ended it or got further."""
        row, setup = saved.row(State.UNFINISHED), saved.game.setup

        def change(player: str) -> None:
            if not self._database.value(_IS_OVERTAKEN, row.id, row.turns):
                enrol_people(self._database, row.id, setup)
                write_game(self._database, player, row, setup)

        self._profile.write(change, later=saved.identity)

    def give_up(self, saved: SavedPairs) -> None:
        """Marks the game as given up.

        Its row is kept, so that other windows can see that it ended.
        """
        statement = "UPDATE pairs_game SET state = 'given up' WHERE id = ? AND state = 'unfinished'"
        self._database.write(lambda: self._database.run(statement, saved.identity))


def has_ended(database: Database, identity: str) -> bool:
    query = "SELECT 1 FROM pairs_game WHERE id = ? AND state != 'unfinished'"
    return bool(database.value(query, identity))


def summary_of(games: list[SavedPairs]) -> str:
    return games[0].summary if len(games) == 1 else f"{len(games)} unfinished games."


def _read(database: Database, condition: str, *values: object) -> list[SavedPairs]:
    games = []
    for row, setup in read_setups(database, f"state = 'unfinished' AND {condition}", *values):
        try:
            game = PairsGame(setup, list(map(Card, row.deal)), row.turns)
        except (ValueError, ArcadeError):
            database.report_damaged_record()
        else:
            games.append(SavedPairs(row.id, game, row.seconds, row.practice, row.daily))
    return games
