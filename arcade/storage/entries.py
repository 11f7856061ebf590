"""What the Hall of Fame needs to know of a game's results. Each game subclasses `Entry`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from arcade.scores import HighScores
from arcade.storage.records import Record, get_optional_count, get_seconds, get_text
from arcade.storage.tables import table_key

_LONGEST_IDENTITY = 64


@dataclass(frozen=True, eq=False)
class Ranked(ABC):
    """A row of a table."""

    name: str
    date: str  # ISO 8601: the time on the player's clock, and its zone
    imported: bool = field(default=False, kw_only=True)  # played on another installation

    @property
    @abstractmethod
    def merit(self) -> tuple[float, ...]:
        """Greater is better."""

    @property
    @abstractmethod
    def figures(self) -> dict[str, float]:
        """For `arcade scores --json`."""

    @property
    @abstractmethod
    def result(self) -> str:
        """The figures in words."""

    def __lt__(self, other: "Ranked") -> bool:
        return self.merit < other.merit


class Shelf(NamedTuple):
    """Where a table stands in the list of tables."""

    group: str  # within its game, such as a collection
    number: int
    label: str


class Summary(NamedTuple):
    """What the list of tables and a total over them need of an entry, known without a replay."""

    table: str
    identity: str
    name: str
    date: str
    imported: bool
    facts: list[Any]
    game: str
    daily: str
    shelf: list[Any]


class Table:
    """Its rows are read only when they are asked for. `read` gives them oldest first."""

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
        self.title = title
        self.rule = rule  # how its rows are ordered
        self.group, self.label = heading  # in the list of tables
        self.invitation = invitation  # what to do to get on it, while it is empty
        self._read = read

    @cached_property
    def rows(self) -> HighScores[Ranked]:
        return top_ten(self._read())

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
    best: dict[str, Row] = {}
    for row in oldest_first:
        if not row < best.get(player := row.name.casefold(), row):
            best.pop(player, None)
            best[player] = row
    return list(best.values())


@dataclass(frozen=True, eq=False)
class Entry(Ranked):
    """A finished game: facts and a recording. Points are worked out, so a formula can improve."""

    game: ClassVar[str]  # its name
    rule: ClassVar[str]  # how its tables are ordered
    scoring: ClassVar[str] = ""  # how points are earned, for the help

    seconds: float
    daily: str  # the day, if it was the daily challenge
    # Given by the Hall of Fame. Identities sort by time, which settles ties alike everywhere.
    identity: str = field(default="", kw_only=True)
    edition: int = field(default=0, kw_only=True)  # how often its player has been renamed

    @property
    @abstractmethod
    def contest(self) -> str:
        """Which of the game's tables it competes in. This is stored, so it must never change."""

    @abstractmethod
    def own_record(self) -> Record:
        """The fields that the subclass adds."""

    @classmethod
    @abstractmethod
    def read_own(cls, record: Record) -> dict[str, Any]:
        """Those fields' values. Raises `ValueError` unless the recording replays to a win."""

    @property
    def shelf(self) -> Shelf:
        return Shelf("", 0, self.contest)

    @property
    def facts(self) -> list[Any]:
        """What `front_tables` needs of it, as JSON values."""
        return []

    @property
    def feat(self) -> Hashable:
        """One name's entries in a table are entered once for each value of this."""
        return self.identity

    def with_facts_from(self, copy: Self) -> Self:
        """Takes in what another machine's copy of this entry has learnt since, such as a par."""
        return self

    @property
    def stars(self) -> int:
        """Up to three. The menu adds up each player's best in each table."""
        return 0

    @classmethod
    def front_tables(cls, summaries: Callable[[], list[Summary]]) -> list[Table]:
        """Tables that are listed even when they are empty, such as a total over all the others.

        The summaries are of the game's entries, dailies apart, oldest first.
        """
        return []

    @classmethod
    def still_needed(cls, entries: Sequence[Self]) -> Iterable[Self]:
        """Those of a table's entries, oldest first, that a front table counts."""
        return ()

    @cached_property
    def table(self) -> str:
        return table_key(self.game, self.contest, self.daily)

    def to_record(self) -> Record:
        return {
            "game": self.game.lower(),
            "id": self.identity,
            "edition": self.edition,
            "name": self.name,
            "date": self.date,
            "seconds": round(self.seconds, 3),
            "daily": self.daily,
            "imported": self.imported,
            **self.own_record(),
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        name, date, daily, identity = (get_text(record, k) for k in ("name", "date", "daily", "id"))
        moment = datetime.fromisoformat(date)
        if moment.tzinfo is None or not 0 < len(identity) <= _LONGEST_IDENTITY:
            raise ValueError("it lacks a zone or an identity")
        if daily and datetime.fromisoformat(daily).date().isoformat() != daily:
            raise ValueError("not a day")
        return cls(
            name,
            moment.isoformat(timespec="seconds"),
            round(get_seconds(record), 3),
            daily,
            identity=identity,
            edition=get_optional_count(record, "edition") or 0,
            imported=record.get("imported") is True,
            **cls.read_own(record),
        )
