"""Sokoban in the Hall of Fame: a table for each level, and the champions over all of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import Any, Self, TypeVar

from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.level_records import get_moves, level_record, read_playable_level
from arcade.sokoban.rules import points as sokoban_points
from arcade.sokoban.rules.board import Board, count_pushes, describe_length
from arcade.sokoban.rules.level import Level, tidy_rows
from arcade.sokoban.rules.limits import MAX_MOVES, MAX_SIDE, TOO_LARGE, TOO_MANY_MOVES
from arcade.storage.entries import Entry, Ranked, Shelf, Summary, Table
from arcade.storage.records import Record, get_count, get_optional_count, get_text
from arcade.text import plural

_LONGEST_TITLE = 200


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
    def shelf(self) -> Shelf:
        return Shelf(self.collection, self.number, self.level.label(self.number))

    @property
    def facts(self) -> list[Any]:
        return [len(self.moves), self.par, self.hints]

    @property
    def feat(self) -> str:
        return self.moves

    def with_facts_from(self, copy: Self) -> Self:
        is_kinder = (copy.par or 0) > (self.par or 0) and (self.imported or not self.par)
        return replace(self, par=copy.par) if is_kinder else self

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
        rows, title, author, *_ = read_playable_level(record)
        if max(len(rows), *map(len, rows)) > MAX_SIDE:
            raise ValueError(f"its board {TOO_LARGE}")
        if len(moves := get_moves(record)) > MAX_MOVES:
            raise ValueError(f"it {TOO_MANY_MOVES}")
        level = Level(tidy_rows(rows), title[:_LONGEST_TITLE], author[:_LONGEST_TITLE])
        if (solution := _board(level.rows).solution(moves)) is None:
            raise ValueError("its moves do not win")
        day = get_text(record, "daily")
        if day and daily_level(date.fromisoformat(day)).keys[0] != level.key:
            raise ValueError("that was not the day's level")
        return {
            "level": level,
            "collection": get_text(record, "collection")[:_LONGEST_TITLE],
            "number": get_count(record, "number"),
            "moves": solution,
            "hints": get_count(record, "hints"),
            "par": get_optional_count(record, "par"),
        }

    @classmethod
    def still_needed(cls, entries: Sequence[Self]) -> Iterable[Self]:
        """The entry that earns each player's points."""
        return _best_by_points(entries)

    @classmethod
    def front_tables(cls, summaries: Callable[[], list[Summary]]) -> list[Table]:
        title, rule = "Sokoban champions", "Each level solved counts once, at its best."
        heading, invitation = (cls.game, "Champions"), "Win any Sokoban level"
        return [
            Table("champions", title, rule, lambda: _champions(summaries()), heading, invitation)
        ]


_Result = TypeVar("_Result", bound=SokobanEntry | Summary)
_board = lru_cache(1)(Board)  # a table's entries all have the same one


def _best_by_points(oldest_first: Iterable[_Result]) -> list[_Result]:
    """One for each player and level, still oldest first."""
    best: dict[tuple[str, str], tuple[tuple[int, int], _Result]] = {}
    for each in oldest_first:
        moves, par, hints = each.facts
        worth = sokoban_points.points(moves, par, hints), -moves
        key = each.name.casefold(), each.table
        if key not in best or worth > best[key][0]:
            best.pop(key, None)
            best[key] = worth, each
    return [each for _, each in best.values()]


def _champions(summaries: list[Summary]) -> list[Champion]:
    """In the order in which they reached their totals."""
    bests: dict[str, list[Summary]] = {}
    for each in _best_by_points(summaries):
        player = each.name.casefold()
        bests[player] = bests.pop(player, [])
        bests[player].append(each)
    return [
        Champion(
            own[-1].name,
            own[-1].date,
            points=sum(sokoban_points.points(*each.facts) for each in own),
            levels=len(own),
            stars=sum(sokoban_points.stars(*each.facts[:2]) for each in own),
            imported=all(each.imported for each in own),
        )
        for own in bests.values()
    ]
