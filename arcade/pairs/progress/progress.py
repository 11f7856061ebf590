"""One player's Pairs: the last set-up of each kind, newest first, and the results of solo games."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from arcade.pairs.progress.records import (
    read_setup,
    read_variant,
    setup_record,
    variant_record,
)
from arcade.pairs.progress.seats import SeatFolders, as_named_today, read_folders
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.setup import Setup
from arcade.storage.players import Players
from arcade.storage.profile import Profile
from arcade.storage.records import Format, Record, get_count, get_seconds, get_text


class PastGame(NamedTuple):
    date: str
    variant: Variant
    attempts: int
    slips: int
    seconds: float
    identity: str = ""
    practice: bool = False  # its deal could be known: a chosen seed, or a daily one again

    def to_record(self) -> Record:
        counts = {"attempts": self.attempts, "slips": self.slips, "seconds": round(self.seconds, 3)}
        facts = {"id": self.identity, "date": self.date, "practice": self.practice}
        return {**facts, **variant_record(self.variant), **counts}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        counts = get_count(record, "attempts"), get_count(record, "slips")
        identity = get_text(record, "id") if "id" in record else ""
        date, seconds = get_text(record, "date"), get_seconds(record)
        return cls(
            date, read_variant(record), *counts, seconds, identity, record.get("practice") is True
        )


class LastSetup(NamedTuple):
    setup: Setup
    form: str = ""  # the name of the choice that it was made in, if that is known
    folders: SeatFolders = ()

    def with_todays_names(self, players: Players) -> Self:
        return self._replace(setup=as_named_today(self.setup, self.folders, players))

    def to_record(self) -> Record:
        return {**setup_record(self.setup), "form": self.form, "folders": list(self.folders)}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        setup = read_setup(record)
        return cls(setup, get_text({"form": "", **record}, "form"), read_folders(record, setup))


class PairsProgress:
    def __init__(self, profile: Profile) -> None:
        self.history = profile.file("pairs-history", Format("history"), PastGame.from_record)
        self.last_setups = profile.file("pairs-setup", Format("set-up"), LastSetup.from_record)

    def personal_best(self, variant: Variant) -> int | None:
        return best_of(past for past in self.history.read() if past.variant == variant)


def best_of(games: Iterable[PastGame]) -> int | None:
    """The fewest attempts, practice aside."""
    return min((past.attempts for past in games if not past.practice), default=None)
