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
from arcade.storage.profile import DailyFinish, Profile
from arcade.text import clean_name, printable

Count = Annotated[int, Meta(ge=0, lt=2**53)]


class Ranked(Struct, frozen=True, kw_only=True, eq=False, omit_defaults=True):
    """A row of a table."""

    FROM_HERE: ClassVar[str] = "\0"  # `player` is set to this for a friend who is a player here

    name: str
    date: str  # ISO 8601: the time on the player's clock, and its zone
    imported: bool = False  # played on another installation
    player: Annotated[str, Meta(pattern="^[0-9a-f]{0,32}$")] = ""  # their id on that installation

    @property
    def merit(self) -> tuple[float, ...]:
        """The value that rows are ranked by. Greater is better."""
        raise NotImplementedError

    @property
    def figures(self) -> dict[str, float]:
        """The numbers that `arcade scores --json` prints."""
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
        """A value that all of one player's rows share. A local player's is their folded name."""
        is_here = not self.imported or self.player == self.FROM_HERE
        return self.name.casefold() if is_here else ("elsewhere", self.sender)

    @property
    def sender(self) -> str:
        """The player's id, or their case-folded name if an older release sent no id."""
        return self.player or self.name.casefold()

    def __lt__(self, other: "Ranked") -> bool:
        return self.merit < other.merit


class DailyScore(NamedTuple):
    """A daily finish, measured against par so that different games can be added up."""

    taken: int  # such as moves or attempts; fewer is better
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
    """Numbers rows that are already sorted. Equal ones share a place, as in 1, =2, =2, 4."""
    return [f"{'=' if merits.count(each) > 1 else ''}{merits.index(each) + 1}" for each in merits]


class Listing(NamedTuple):
    """Where a table stands in the list of tables."""

    group: str  # within its game, such as a collection
    number: int
    label: str


class Table:
    """One table of the Hall of Fame.

    `read` gives its rows oldest first, and is called on demand.
    """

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
        """Returns a player's best row, even if it is outside the top ten."""
        return max((row for row in self._read() if row.who == who), default=None)

    @cached_property
    def bests(self) -> HighScores[Ranked]:
        """The top ten, counting only each player's best row."""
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
        """The key that sorts entries by their dates, so that every machine settles ties alike."""
        try:
            return datetime.fromisoformat(self.date).timestamp(), self.identity
        except (ValueError, OverflowError, OSError):
            return 0, self.identity


class Entry(Signature, frozen=True, kw_only=True, tag_field="game"):
    """A finished game: facts and a recording. Points are worked out, so a formula can improve.

    Its fields are a line of the Hall of Fame's file. A subclass's `tag` is its game in lower case.
    """

    game: ClassVar[str]  # the game's name
    rule: ClassVar[str]  # how its tables are ordered
    scoring: ClassVar[str] = ""  # how points are earned, for the help
    overall: ClassVar[str] = ""  # the key of a front table that ranks players over all the others

    seconds: Annotated[float, Meta(ge=0, lt=2**53)]
    daily: str  # the day, if it was the daily challenge
    edition: Count = 0  # how often its player has been renamed

    @property
    def contest(self) -> str:
        """Names the game's table that this entry is in. It is stored, so it must never change."""
        raise NotImplementedError

    def replayed(self) -> Self:
        """Replays the recording and returns a tidied entry. Raises `ValueError` unless it wins."""
        raise NotImplementedError

    @property
    def search_text(self) -> str:
        """Text that is in every line of this entry's table, so that other lines can be skipped."""
        return self.game.lower()

    @property
    def listing(self) -> Listing:
        return Listing("", 0, self.contest)

    @property
    def repeat_key(self) -> Hashable:
        """A player's entries in a table are repeats if they share this key. Only one counts."""
        return self.identity

    @property
    def stars(self) -> int:
        """The stars that this result earns, up to three."""
        return 0

    @property
    def mark_to_beat(self) -> str:
        """The par of this entry's table in words, or "" if it has none."""
        return ""

    @property
    def daily_score(self) -> DailyScore:
        """A game must define this only if it has a daily challenge."""
        raise NotImplementedError

    @property
    def needs(self) -> str:
        """The key of what `for_others` left out and a replay needs, such as a board, or ""."""
        return ""

    def for_others(self) -> Self:
        """Returns the entry as it is exported, without anything private."""
        return self

    @classmethod
    def available_needs(cls, database: Database, needs: Collection[str]) -> Collection[str]:
        """Returns those of the `needs` that this installation has."""
        return ()

    def completed(self, database: Database) -> Self:
        """Returns the entry with its missing part filled in. That part must be available."""
        return self

    @classmethod
    def with_current_par(cls, database: Database, entries: Sequence[Self]) -> Sequence[Self]:
        """Returns the entries with the par that is known here, which their points depend on."""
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
        """Encodes the entry for the file, with no line end. It must leave out the par."""
        return json.encode(self)

    @classmethod
    def front_tables(cls, entries: Callable[[], Sequence[Self]]) -> list[Table]:
        """Returns the tables that are listed first and even when empty, such as the champions.

        `entries` gives all the game's entries except daily ones, oldest first.
        """
        return []

    @classmethod
    def records(cls, database: Database) -> list[Table]:
        """Returns tables of wins and losses, which use no entries. They are for the full screen."""
        return []

    @property
    def table(self) -> str:
        return table_key(self.game, self.contest, self.daily)

    def checked(self) -> Self:
        """Tidies the entry and replays it, unless it still `needs` something.

        Raises `ValueError` or `ArcadeError` if it is not valid.
        """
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


def table_key(game: str, contest: str, daily: str = "") -> str:
    """Returns the key of a table. Keys are stored, so they must never change."""
    return f"daily {daily} {game.lower()}" if daily else f"{game.lower()} {contest}"


def stamp(now: datetime) -> str:
    return now.astimezone().isoformat(timespec="seconds")


def new_identity(now: datetime) -> str:
    return f"{max(0, int(now.timestamp())):010x}-{time.time_ns():016x}-{os.urandom(4).hex()}"


def order_of_arrival(identity: str) -> str:
    """Returns a key that sorts the entries made here in the order in which they were made."""
    return identity.partition("-")[2]
