"""Sokoban in the Hall of Fame: a table for each level, and the champions over all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from arcade.scores import HighScores
from arcade.sokoban import points as sokoban_points
from arcade.sokoban.board import count_pushes, describe_length
from arcade.sokoban.level import Level
from arcade.sokoban.saves.level_records import get_moves, level_record, read_playable_level
from arcade.storage.entries import Entry, Ranked, Table
from arcade.storage.records import Record, get_count, get_optional_count, get_text
from arcade.text import plural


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


@dataclass(frozen=True)
class SokobanEntry(Entry):
    game = "Sokoban"
    rule = "No hints first, then fewest moves, then fewest pushes."
    scoring = "A Sokoban level is worth 100 points, or 50 with hints, and 25 more for each star."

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

    @property
    def contest(self) -> str:
        return self.level.key

    @property
    def contest_title(self) -> str:
        return f"{self.collection}, {self.level.label(self.number)}"

    @property
    def listing_order(self) -> tuple[str, int]:
        return self.collection, self.number

    def repeats(self, old: Self) -> bool:
        return self.moves == old.moves

    def own_record(self) -> Record:
        return {
            "collection": self.collection,
            "number": self.number,
            "hints": self.hints,
            "par": self.par,
            "level": level_record(self.level),
            "moves": self.moves,
        }

    @classmethod
    def read_own(cls, record: Record) -> dict[str, Any]:
        return {
            "level": read_playable_level(record),
            "collection": get_text(record, "collection"),
            "number": get_count(record, "number"),
            "moves": get_moves(record),
            "hints": get_count(record, "hints"),
            "par": get_optional_count(record, "par"),
        }

    @classmethod
    def still_needed(cls, entries: Sequence[Self]) -> Iterable[Self]:
        """The entry that earns each name its points on each level, in order of arrival."""
        best: dict[tuple[str, str], Self] = {}
        for entry in entries:
            if not entry.daily:
                old = best.get(key := (entry.name, entry.table))
                if old is None or (entry.points, -len(entry.moves)) > (old.points, -len(old.moves)):
                    best.pop(key, None)
                    best[key] = entry
        return best.values()

    @classmethod
    def front_tables(cls, entries: Sequence[Self]) -> list[Table]:
        totals: dict[str, Champion] = {}
        for entry in cls.still_needed(entries):
            old = totals.pop(entry.name, None) or Champion(entry.name, "", 0, 0, 0)
            totals[entry.name] = Champion(
                entry.name,
                entry.date,
                old.points + entry.points,
                old.levels + 1,
                old.stars + entry.stars,
            )
        rows: HighScores[Ranked] = HighScores()
        for champion in totals.values():
            rows.add_score(champion)
        rule = "Each level solved counts once, at its best."
        return [Table("champions", "Sokoban champions", rule, rows, "Win any Sokoban level")]
