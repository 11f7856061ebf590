"""Sokoban in the Hall of Fame: a table for each level, and the champions over all of them."""

from collections.abc import Callable, Collection, Hashable, Sequence
from datetime import date
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta, Struct, field, json
from msgspec.structs import replace

from arcade.sokoban.library.built_in import built_in_by_key, built_in_place
from arcade.sokoban.library.credit.par import par_of, pars_of
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.stored import stored_place
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules import points as sokoban_points
from arcade.sokoban.rules.board import Board, count_pushes, describe_length
from arcade.sokoban.rules.level import Level, tidy_rows
from arcade.sokoban.rules.limits import MAX_MOVES, MAX_SIDE, TOO_LARGE, TOO_MANY_MOVES
from arcade.storage.database import Database
from arcade.storage.hall.entries import Count, DailyScore, Entry, Listing, Ranked, Table, table_key
from arcade.storage.profile import Profile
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

    @property
    def brief(self) -> str:
        return f"{self.points:,} points"


class EntryLevel(Struct, frozen=True):
    rows: tuple[str, ...]
    title: str
    author: str


_NO_BOARD = EntryLevel((), "", "")


class SokobanEntry(Entry, frozen=True, kw_only=True, tag="sokoban"):
    game = "Sokoban"
    rule = "No hints first, then fewest moves, then fewest pushes."
    scoring = "A Sokoban level is worth 100 points, or 50 with hints, and 25 more for each star."
    overall = "champions"

    key: Annotated[str, Meta(pattern="^([0-9a-f]{16})?$")] = ""  # the board's
    collection: str = ""
    number: Count = 0
    hints: Count
    board: EntryLevel = field(name="level", default=_NO_BOARD)
    moves: str
    par: int | None = None  # the board's, given by `with_current_par` and never stored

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
    def brief(self) -> str:
        return plural(len(self.moves), "move")

    @property
    def mark_to_beat(self) -> str:
        return plural(self.par, "move") if self.par else ""

    @property
    def contest(self) -> str:
        return self.key

    @property
    def search_text(self) -> str:
        return self.key

    @property
    def listing(self) -> Listing:
        return Listing(self.collection, self.number, self.level.label(self.number or 1))

    @property
    def repeat_key(self) -> str:
        return self.moves

    @property
    def daily_score(self) -> DailyScore:
        return DailyScore(len(self.moves), "move", self.par or len(self.moves), bool(self.hints))

    @property
    def needs(self) -> str:
        return "" if self.board.rows else self.key

    def for_others(self) -> Self:
        """Leaves out the board and the titles unless the level is built in, to keep it private."""
        if self.daily:
            return self
        level, collection, number = built_in_place(self.key) or (None, "", 0)
        board = EntryLevel(*level[:3]) if level else _NO_BOARD
        return replace(self, board=board, collection=collection, number=number)

    @classmethod
    def available_needs(cls, database: Database, needs: Collection[str]) -> Collection[str]:
        query = "SELECT 1 FROM board WHERE key = ? AND rows != ''"
        return [key for key in needs if key in built_in_by_key() or database.value(query, key)]

    def completed(self, database: Database) -> Self:
        level, collection, number = built_in_place(self.key) or stored_place(database, self.key)
        return replace(self, board=EntryLevel(*level[:3]), collection=collection, number=number)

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

    def restore_win(self, profile: Profile) -> None:
        solution = Solution(self.moves, hinted=bool(self.hints), date=self.date)
        SokobanProgress(profile).add_solution(self.level, solution)
        super().restore_win(profile)

    def as_line(self) -> bytes:
        return json.encode(replace(self, par=None))

    @classmethod
    def with_current_par(cls, database: Database, entries: Sequence[Self]) -> Sequence[Self]:
        pars = pars_of(database, {entry.key for entry in entries})
        for key, day in {(entry.key, entry.daily) for entry in entries if entry.daily}:
            pars[key] = par_of(database, daily_level(date.fromisoformat(day)).levels[0])
        return [replace(entry, par=pars.get(entry.key)) for entry in entries]

    @classmethod
    def front_tables(cls, entries: Callable[[], Sequence[Self]]) -> list[Table]:
        title, rule = "Sokoban champions", "Each level solved counts once, at its best."
        heading, invitation = (cls.game, "Champions"), "Win any Sokoban level"
        return [Table(cls.overall, title, rule, lambda: _champions(entries()), heading, invitation)]


def table_of_level(levels: LevelSet, index: int, par: int | None) -> Table:
    """Returns the empty table that is shown for a level without entries."""
    game, level = SokobanEntry.game, levels.levels[index]
    key, label = table_key(game, level.key, levels.daily), level.label(index + 1)
    title = f"Daily {game} {levels.daily}" if levels.daily else f"{game}: {levels.title}, {label}"
    beating = f", where par is {plural(par, 'move')}," if par else ""
    return Table(key, title, SokobanEntry.rule, list, (game, label), f"Win this level{beating}")


_board = lru_cache(1)(Board)  # a table's entries all have the same one


def _title(text: str) -> str:
    return printable(text[:_LONGEST_TITLE])


def _champions(oldest_first: Sequence[SokobanEntry]) -> list[Champion]:
    """Adds up each player's best results. They are listed in the order that they reached them."""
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
            player=last.player,
            imported=all(each.imported for each in bests[player].values()),
        )
        for player, last in latest.items()
    ]
