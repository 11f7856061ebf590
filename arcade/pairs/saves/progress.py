"""One player's Pairs: the last set-up, unfinished games, and the results of solo games."""

from typing import NamedTuple, Self

from arcade.pairs.cards import Variant
from arcade.pairs.game import Game
from arcade.pairs.saves.records import (
    play_record,
    read_play,
    read_setup,
    read_variant,
    setup_record,
    variant_record,
)
from arcade.pairs.setup import Setup
from arcade.storage.disk import RecordFile
from arcade.storage.profile import Profile
from arcade.storage.records import Record, get, get_count, get_seconds, get_text


class SavedPairs(NamedTuple):
    game: Game
    seconds: float = 0
    practice: bool = False  # dealt from a chosen seed
    daily: str = ""

    def is_ordinary(self) -> bool:
        """The daily game cannot be dealt again or set up differently."""
        return not self.daily

    def to_record(self) -> Record:
        facts = {"seconds": round(self.seconds, 3), "practice": self.practice, "daily": self.daily}
        return {**setup_record(self.game.setup), **play_record(self.game), **facts}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        game = read_play(record, read_setup(record))
        if game.over:
            raise ValueError("the game is finished")
        practice, daily = get(record, "practice", bool), get_text(record, "daily")
        return cls(game, get_seconds(record), practice, daily)


class PastGame(NamedTuple):
    date: str
    variant: Variant
    attempts: int
    slips: int
    seconds: float

    def to_record(self) -> Record:
        counts = {"attempts": self.attempts, "slips": self.slips, "seconds": round(self.seconds, 3)}
        return {"date": self.date, **variant_record(self.variant), **counts}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        counts = get_count(record, "attempts"), get_count(record, "slips")
        return cls(get_text(record, "date"), read_variant(record), *counts, get_seconds(record))


class LastSetup(NamedTuple):
    setup: Setup

    def to_record(self) -> Record:
        return setup_record(self.setup)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(read_setup(record))


class PairsProgress:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.history = profile.file("pairs-history", "history", PastGame.from_record)
        self.last_setup = profile.file("pairs-setup", "set-up", LastSetup.from_record)

    def unfinished(self, daily: str = "") -> RecordFile[SavedPairs]:
        """The daily game has a place of its own, so that starting another cannot wipe it."""
        name = f"pairs-{'daily' if daily else 'game'}"
        return self._profile.file(name, "game", SavedPairs.from_record)
