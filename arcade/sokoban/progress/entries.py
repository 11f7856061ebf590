"""Sokoban in the Hall of Fame: a table for each level, and the champions over all of them."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from functools import lru_cache
from typing import Self

from msgspec import Struct, field, json
from msgspec.structs import replace

from arcade.sokoban.library.boards import par_of, pars_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.rules import points as sokoban_points
from arcade.sokoban.rules.board import Board, count_pushes, describe_length
from arcade.sokoban.rules.level import Level, tidy_rows
from arcade.sokoban.rules.limits import MAX_MOVES, MAX_SIDE, TOO_LARGE, TOO_MANY_MOVES
from arcade.storage.database import Database
from arcade.storage.entries import Count, Entry, Ranked, Shelf, Table
from arcade.text import plural, printable

_LONGEST_TITLE = 200


class Champion(Ranked, frozen=True, kw_only=True):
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


class EntryLevel(Struct, frozen=True):
    rows: tuple[str, ...]
    title: str
    author: str


class SokobanEntry(Entry, frozen=True, kw_only=True, tag="sokoban"):
    game = "Sokoban"
    rule = "No hints first, then fewest moves, then fewest pushes."
    scoring = "A Sokoban level is worth 100 points, or 50 with hints, and 25 more for each star."

    key: str = ""  # the board's
    collection: str
    number: Count
    hints: Count
    board: EntryLevel = field(name="level")
    moves: str
    par: int | None = None  # the board's, given by `judged` and never stored

    @property
    def level(self) -> Level:
        return Level(self.board.rows, self.board.title, self.board.author)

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
        return self.key

    @property
    def telltale(self) -> str:
        return self.key

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.collection, self.number, self.level.label(self.number))

    @property
    def feat(self) -> str:
        return self.moves

    def replayed(self) -> Self:
        rows, moves = self.board.rows, self.moves
        if max(len(rows), *map(len, rows), 0) > MAX_SIDE:
            raise ValueError(f"its board {TOO_LARGE}")
        if len(moves) > MAX_MOVES:
            raise ValueError(f"it {TOO_MANY_MOVES}")
        level = Level(tidy_rows(rows), _title(self.board.title), _title(self.board.author))
        if level.fault:
            raise ValueError("its level cannot be played")
        solution = not moves.strip("lurdLURD") and _board(level.rows).solution(moves)
        if not solution or self.key not in ("", level.key):
            raise ValueError("its moves do not win")
        if self.daily and daily_level(date.fromisoformat(self.daily)).keys[0] != level.key:
            raise ValueError("that was not the day's level")
        board, collection = EntryLevel(*level[:3]), _title(self.collection)
        return replace(self, key=level.key, board=board, collection=collection, moves=solution)

    def as_line(self) -> bytes:
        return json.encode(replace(self, par=None))

    @classmethod
    def judged(cls, database: Database, entries: Sequence[Self]) -> Sequence[Self]:
        pars = pars_of(database, {entry.key for entry in entries})
        for key, day in {(entry.key, entry.daily) for entry in entries if entry.daily}:
            pars[key] = par_of(database, daily_level(date.fromisoformat(day)).levels[0])
        return [replace(entry, par=pars.get(entry.key)) for entry in entries]

    @classmethod
    def front_tables(cls, entries: Callable[[], Sequence[Self]]) -> list[Table]:
        title, rule = "Sokoban champions", "Each level solved counts once, at its best."
        heading, invitation = (cls.game, "Champions"), "Win any Sokoban level"
        return [Table("champions", title, rule, lambda: _champions(entries()), heading, invitation)]


_board = lru_cache(1)(Board)  # a table's entries all have the same one


def _title(text: str) -> str:
    return printable(text[:_LONGEST_TITLE])


def _champions(oldest_first: Sequence[SokobanEntry]) -> list[Champion]:
    """In the order in which they reached their totals."""
    bests: dict[Hashable, dict[str, SokobanEntry]] = {}
    latest: dict[Hashable, SokobanEntry] = {}
    for entry in oldest_first:
        own = bests.setdefault(player := entry.who, {})
        old = own.get(entry.key)
        if old is None or (entry.points, -len(entry.moves)) > (old.points, -len(old.moves)):
            own[entry.key] = entry
            latest.pop(player, None)
            latest[player] = entry
    return [
        Champion(
            name=printable(last.name),
            date=printable(last.date),
            points=sum(each.points for each in bests[player].values()),
            levels=len(bests[player]),
            stars=sum(each.stars for each in bests[player].values()),
            imported=all(each.imported for each in bests[player].values()),
        )
        for player, last in latest.items()
    ]
