"""What the Hall of Fame needs to know of a game's results. Each game subclasses `Entry`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from arcade.scores import HighScores
from arcade.storage.records import Record, get_seconds, get_text
from arcade.storage.tables import table_key


@dataclass(frozen=True, eq=False)
class Ranked(ABC):
    """A row of a table."""

    name: str
    date: str  # ISO 8601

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


class Table(NamedTuple):
    key: str
    title: str
    rule: str  # how its rows are ordered
    rows: HighScores[Ranked]
    invitation: str = ""  # what to do to get on it, while it is empty


@dataclass(frozen=True, eq=False)
class Entry(Ranked):
    """A finished game: facts and a recording. Points are worked out, so a formula can improve."""

    game: ClassVar[str]  # its name
    rule: ClassVar[str]  # how its tables are ordered
    scoring: ClassVar[str] = ""  # how points are earned, for the help

    seconds: float
    daily: str  # the day, if it was the daily challenge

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
        """Those fields' values. Raises `ValueError` if the record does not hold together."""

    @property
    def contest_title(self) -> str:
        return self.contest

    @property
    def listing_order(self) -> tuple[str, int]:
        return self.contest, 0

    def repeats(self, old: Self) -> bool:
        """Whether one name's two entries in a table are the same feat, to be entered once."""
        return False

    @classmethod
    def front_tables(cls, entries: Sequence[Self]) -> list[Table]:
        """Tables that are listed even when they are empty, such as a total over all the others."""
        return []

    @classmethod
    def still_needed(cls, entries: Sequence[Self]) -> Iterable[Self]:
        """Entries to keep after they have dropped off their own table."""
        return ()

    @cached_property
    def table(self) -> str:
        return table_key(self.game, self.contest, self.daily)

    @property
    def table_title(self) -> str:
        if self.daily:
            return f"Daily {self.game} {self.daily}"
        return f"{self.game}: {self.contest_title}"

    def to_record(self) -> Record:
        facts = {"name": self.name, "date": self.date, "seconds": round(self.seconds, 3)}
        return {"game": self.game.lower(), **facts, "daily": self.daily, **self.own_record()}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        name, date, daily = (get_text(record, key) for key in ("name", "date", "daily"))
        return cls(name, date, get_seconds(record), daily, **cls.read_own(record))
