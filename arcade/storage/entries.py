"""The results that the Hall of Fame keeps: facts and a recording. Points are worked out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from arcade.pairs import par as pairs_par
from arcade.pairs.cards import Variant
from arcade.pairs.game import Game
from arcade.pairs.saves.records import play_record, read_play, read_variant, variant_record
from arcade.pairs.setup import Player, Setup
from arcade.sokoban import points as sokoban_points
from arcade.sokoban.board import count_pushes, describe_length
from arcade.sokoban.level import Level
from arcade.sokoban.saves.level_records import level_record, read_playable_level
from arcade.storage.records import (
    Record,
    get_count,
    get_moves,
    get_optional_count,
    get_seconds,
    get_text,
)
from arcade.text import clock_time, plural


@dataclass(frozen=True, eq=False)
class Ranked:
    """A row of a table."""

    name: str
    date: str  # ISO 8601, local time

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater is better."""
        raise NotImplementedError

    @property
    def figures(self) -> dict[str, float]:
        raise NotImplementedError

    @property
    def result(self) -> str:
        """The figures in words."""
        raise NotImplementedError

    def __lt__(self, other: "Ranked") -> bool:
        return self.merit < other.merit


@dataclass(frozen=True)
class Champion(Ranked):
    points: int
    levels: int
    stars: int

    @property
    def merit(self) -> tuple[float, ...]:
        return (self.points,)

    @property
    def figures(self) -> dict[str, float]:
        return {"points": self.points, "levels": self.levels, "stars": self.stars}

    @property
    def result(self) -> str:
        return (
            f"{self.points:,} points, {plural(self.levels, 'level')}, {plural(self.stars, 'star')}"
        )


@dataclass(frozen=True, eq=False)
class Entry(Ranked):
    """A finished game."""

    seconds: float
    daily: str  # the day, if it was the daily challenge

    @property
    def table(self) -> str:
        """The key of the table that it competes in."""
        raise NotImplementedError

    @property
    def table_title(self) -> str:
        raise NotImplementedError

    def to_record(self) -> Record:
        seconds = round(self.seconds, 3)
        return {"name": self.name, "date": self.date, "seconds": seconds, "daily": self.daily}

    @classmethod
    def from_record(cls, record: Record) -> "Entry":
        match record.get("game"):
            case "sokoban":
                return SokobanEntry.from_record(record)
            case "pairs":
                return PairsEntry.from_record(record)
        raise ValueError("no such game")

    @staticmethod
    def _common(record: Record) -> tuple[str, str, float, str]:
        name, date, daily = (get_text(record, key) for key in ("name", "date", "daily"))
        return name, date, get_seconds(record), daily


def daily_table(day: str, game: str) -> str:
    return f"daily {day} {game.lower()}"


def level_table(level: Level, daily: str = "") -> str:
    return daily_table(daily, "Sokoban") if daily else f"sokoban {level.key}"


def pairs_table(variant: Variant, daily: str = "") -> str:
    return daily_table(daily, "Pairs") if daily else f"pairs {variant}"


@dataclass(frozen=True)
class SokobanEntry(Entry):
    level: Level
    collection: str
    number: int
    moves: str
    hints: int
    par: int | None

    @property
    def merit(self) -> tuple[float, ...]:
        return not self.hints, -len(self.moves), -count_pushes(self.moves)

    @property
    def points(self) -> int:
        return sokoban_points.points(len(self.moves), self.par, self.hints)

    @property
    def stars(self) -> int:
        return sokoban_points.stars(len(self.moves), self.par)

    @property
    def figures(self) -> dict[str, float]:
        counts = {"moves": len(self.moves), "pushes": count_pushes(self.moves)}
        return {**counts, "hints": self.hints, "stars": self.stars, "points": self.points}

    @property
    def result(self) -> str:
        hints = f", {plural(self.hints, 'hint')}" if self.hints else ""
        return describe_length(self.moves) + hints

    @cached_property
    def table(self) -> str:
        return level_table(self.level, self.daily)

    @property
    def table_title(self) -> str:
        if self.daily:
            return f"Daily Sokoban {self.daily}"
        return f"Sokoban: {self.collection}, {self.level.label(self.number)}"

    def to_record(self) -> Record:
        return {
            "game": "sokoban",
            **super().to_record(),
            "collection": self.collection,
            "number": self.number,
            "hints": self.hints,
            "par": self.par,
            "level": level_record(self.level),
            "moves": self.moves,
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(
            *cls._common(record),
            level=read_playable_level(record),
            collection=get_text(record, "collection"),
            number=get_count(record, "number"),
            moves=get_moves(record),
            hints=get_count(record, "hints"),
            par=get_optional_count(record, "par"),
        )


@dataclass(frozen=True, eq=False)
class PairsEntry(Entry):
    game: Game

    @property
    def merit(self) -> tuple[float, ...]:
        return -len(self.game.attempts), -round(self.seconds, 3)

    @property
    def points(self) -> int:
        return pairs_par.points(self.game.setup.variant, len(self.game.attempts), self.seconds)

    @property
    def figures(self) -> dict[str, float]:
        attempts = len(self.game.attempts)
        return {"points": self.points, "attempts": attempts, "seconds": round(self.seconds, 1)}

    @property
    def result(self) -> str:
        attempts = len(self.game.attempts)
        return f"{self.points:,} points, {attempts} attempts, {clock_time(self.seconds)}"

    @property
    def table(self) -> str:
        return pairs_table(self.game.setup.variant, self.daily)

    @property
    def table_title(self) -> str:
        return f"Daily Pairs {self.daily}" if self.daily else f"Pairs: {self.game.setup.variant}"

    def to_record(self) -> Record:
        variant = variant_record(self.game.setup.variant)
        return {"game": "pairs", **super().to_record(), **variant, **play_record(self.game)}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        game = read_play(record, Setup(read_variant(record), (Player(get_text(record, "name")),)))
        if not game.over:
            raise ValueError("the game is not finished")
        return cls(*cls._common(record), game)
