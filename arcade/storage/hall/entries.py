"""What the Hall of Fame needs to know of a game's results. Each game subclasses `Entry`."""

import os
import time
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from datetime import date, datetime
from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple, Self, TypeVar

from msgspec import Meta, Struct, field, json, structs

from arcade.scores import HighScores
from arcade.storage.database import Database
from arcade.storage.hall.tables import table_key
from arcade.storage.profile import DailyFinish, Profile
from arcade.text import clean_name, printable

Count = Annotated[int, Meta(ge=0, lt=2**53)]


class Ranked(Struct, frozen=True, kw_only=True, eq=False, omit_defaults=True):
    """A row of a table."""

    FROM_HERE: ClassVar[str] = "\0"  # for `player`, when that is known to be someone here

    name: str
    date: str  # ISO 8601: the time on the player's clock, and its zone
    imported: bool = False  # played on another installation
    player: Annotated[str, Meta(pattern="^[0-9a-f]{0,32}$")] = ""  # their id there

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater is better."""
        raise NotImplementedError

    @property
    def figures(self) -> dict[str, float]:
        """For `arcade scores --json`."""
        raise NotImplementedError

    @property
    def result(self) -> str:
        """The figures in words."""
        raise NotImplementedError

    @property
    def brief(self) -> str:
        """The figure that matters most, in words."""
        return self.result

    @property
    def who(self) -> Hashable:
        """The same for all the rows of one player. For a player here, it is their folded name."""
        is_here = not self.imported or self.player == self.FROM_HERE
        return self.name.casefold() if is_here else ("elsewhere", self.sender)

    @property
    def sender(self) -> str:
        """Older releases sent no id."""
        return self.player or self.name.casefold()

    def __lt__(self, other: "Ranked") -> bool:
        return self.merit < other.merit


class DailyScore(NamedTuple):
    """A finish in terms that let different games add up to one result for the day."""

    taken: int  # fewer is better
    unit: str
    par: float
    had_hints: bool = False

    @property
    def exact_points(self) -> float:
        return (50 if self.had_hints else 100) * self.par / self.taken

    @property
    def points(self) -> int:
        return round(self.exact_points)


def places(merits: Sequence[object]) -> list[str]:
    """For rows that are in order. Equal ones share a place, as in 1, =2, =2, 4."""
    return [f"{'=' * (merits.count(merit) > 1)}{merits.index(merit) + 1}" for merit in merits]


class Listing(NamedTuple):
    """Where a table stands in the list of tables."""

    group: str  # within its game, such as a collection
    number: int
    label: str


class Table:
    """Its rows are worked out only when they are asked for. `read` gives them oldest first."""

    def __init__(
        self,
        key: str,
        title: str,
        rule: str,
        read: Callable[[], Iterable[Ranked]],
        heading: tuple[str, str],
        invitation: str = "",
    ) -> None:
        self.key = key
        self.title = printable(title)
        self.rule = rule  # how its rows are ordered
        self.group, self.label = heading  # in the list of tables
        self.invitation = invitation  # what to do to get on it, while it is empty
        self._read = read

    @cached_property
    def rows(self) -> HighScores[Ranked]:
        return top_ten(self._read())

    @property
    def places(self) -> list[str]:
        return places([row.merit for row in self.rows])

    def emptied(self) -> "Table":
        heading = self.group, self.label
        return Table(self.key, self.title, self.rule, list, heading, self.invitation)

    def row_of(self, who: Hashable) -> Ranked | None:
        """A player's best, even from outside the top ten."""
        return max((row for row in self._read() if row.who == who), default=None)

    @cached_property
    def bests(self) -> HighScores[Ranked]:
        """One row for each player."""
        return top_ten(best_of_each_player(self._read()))


Row = TypeVar("Row", bound=Ranked)


def top_ten(oldest_first: Iterable[Ranked]) -> HighScores[Ranked]:
    rows: HighScores[Ranked] = HighScores()
    for row in oldest_first:
        rows.add_score(row)
    return rows


def best_of_each_player(oldest_first: Iterable[Row]) -> list[Row]:
    best: dict[Hashable, Row] = {}
    for row in oldest_first:
        if (player := row.who) not in best or not row < best[player]:
            best.pop(player, None)
            best[player] = row
    return list(best.values())


class Signature(Ranked, frozen=True, kw_only=True):
    """The part of an entry that says whose it is, and when it was made."""

    identity: Annotated[str, Meta(min_length=1, max_length=64)] = field(name="id")

    @property
    def order(self) -> tuple[float, str]:
        """By time, whatever its identity claims, so that ties are settled alike everywhere."""
        try:
            return datetime.fromisoformat(self.date).timestamp(), self.identity
        except (ValueError, OverflowError, OSError):
            return 0, self.identity


class Entry(Signature, frozen=True, kw_only=True, tag_field="game"):
    """A finished game: facts and a recording. Points are worked out, so a formula can improve.

    Its fields are a line of the Hall of Fame's file. A subclass's `tag` is its game in lower case.
    """

    game: ClassVar[str]  # its name
    rule: ClassVar[str]  # how its tables are ordered
    scoring: ClassVar[str] = ""  # how points are earned, for the help
    overall: ClassVar[str] = ""  # the key of a front table that ranks players over all the others

    seconds: Annotated[float, Meta(ge=0, lt=2**53)]
    daily: str  # the day, if it was the daily challenge
    edition: Count = 0  # how often its player has been renamed

    @property
    def contest(self) -> str:
        """Which of the game's tables it competes in. This is stored, so it must never change."""
        raise NotImplementedError

    def replayed(self) -> Self:
        """In its tidy form. Raises `ValueError` unless the recording replays to a win."""
        raise NotImplementedError

    @property
    def search_text(self) -> str:
        """Text that every line of its table has, so that a win need not parse all the others."""
        return self.game.lower()

    @property
    def listing(self) -> Listing:
        return Listing("", 0, self.contest)

    @property
    def repeat_key(self) -> Hashable:
        """One player's entries in a table are entered once for each value of this."""
        return self.identity

    @property
    def stars(self) -> int:
        """Up to three. The menu adds up each player's best in each table."""
        return 0

    @property
    def mark_to_beat(self) -> str:
        """Its table's par in words, if there is one."""
        return ""

    @property
    def daily_score(self) -> DailyScore:
        """Only for a game that has a daily challenge."""
        raise NotImplementedError

    @property
    def needs(self) -> str:
        """What `for_others` left out, without which it cannot be replayed."""
        return ""

    def for_others(self) -> Self:
        """Without whatever is private."""
        return self

    @classmethod
    def available_needs(cls, database: Database, needs: Collection[str]) -> Collection[str]:
        """Those of the needs that can be met."""
        return ()

    def completed(self, database: Database) -> Self:
        """With what it needs, which is at hand."""
        return self

    @classmethod
    def with_current_par(cls, database: Database, entries: Sequence[Self]) -> Sequence[Self]:
        """With whatever their points depend on that is no entry's to say, such as par."""
        return entries

    def restore_win(self, profile: Profile) -> None:
        """Gives a player back what this win earned, after the database was lost.

        It runs within a transaction. A game adds whatever else it stores for a win.
        """
        if self.daily:
            profile.finish_daily(DailyFinish(self.daily, self.game, self.result))
        [with_current_par] = self.with_current_par(profile.database, [self])
        profile.award_stars(self.table, with_current_par.stars)

    def as_line(self) -> bytes:
        """Without what `with_current_par` adds, and without a line end."""
        return json.encode(self)

    @classmethod
    def front_tables(cls, entries: Callable[[], Sequence[Self]]) -> list[Table]:
        """Tables that exist even when they are empty, such as a total over all the others.

        The entries are all the game's, dailies apart, oldest first.
        """
        return []

    @classmethod
    def records(cls, database: Database) -> list[Table]:
        """Tables of wins and losses, which come from no entry. Only the full screen shows them."""
        return []

    @property
    def table(self) -> str:
        return table_key(self.game, self.contest, self.daily)

    def checked(self) -> Self:
        """Replayed, unless it needs something first. Raises `ValueError` or `ArcadeError`."""
        try:
            moment = datetime.fromisoformat(self.date)
            is_dated = not self.daily or str(date.fromisoformat(self.daily)) == self.daily
        except ValueError:
            is_dated = False
        if not (is_dated and moment.tzinfo):
            raise ValueError("its date cannot be read")
        when, name = moment.isoformat(timespec="seconds"), clean_name(self.name)
        tidy = structs.replace(self, name=name, date=when, seconds=round(self.seconds, 3))
        return tidy if tidy.needs else tidy.replayed()


def stamp(now: datetime) -> str:
    return now.astimezone().isoformat(timespec="seconds")


def new_identity(now: datetime) -> str:
    return f"{max(0, int(now.timestamp())):010x}-{time.time_ns():016x}-{os.urandom(4).hex()}"


def order_of_arrival(identity: str) -> str:
    """Of entries made here, whatever the calendar said."""
    return identity.partition("-")[2]
