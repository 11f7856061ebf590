"""What a finished game leaves behind. The full-screen games and the line modes both come here."""

from datetime import datetime
from typing import NamedTuple

from arcade.pairs.coach import slips
from arcade.pairs.saves.progress import PastGame, SavedPairs
from arcade.sokoban.game import Game, Source
from arcade.sokoban.level import Level
from arcade.sokoban.points import stars
from arcade.sokoban.saves.library import LevelSet
from arcade.sokoban.saves.progress import Solution
from arcade.storage.entries import Entry, PairsEntry, SokobanEntry
from arcade.storage.profile import DailyFinish
from arcade.storage.store import Choice, Store
from arcade.text import clock_time, plural

LAST_TABLE = "last_table"

_HELP_TAKEN = {
    Source.BORROWED: "it used pasted or watched moves",
    Source.HINT: "more than half of the pushes came from hints",
}
_NOT_FIRST = "only the first finish of the day counts"


class Standing(NamedTuple):
    rank: int | None = None  # None if it did not reach the top ten, or was not ranked
    unranked_because: str = ""
    table: str = ""

    def __str__(self) -> str:
        if self.unranked_because:
            return f"Not ranked: {self.unranked_because}."
        return f"Number {self.rank} in the Hall of Fame." if self.rank else ""


class SokobanWin(NamedTuple):
    levels: LevelSet
    index_in_collection: int
    game: Game
    seconds: float
    par: int | None


def record_sokoban(store: Store, name: str, now: datetime, win: SokobanWin) -> Standing:
    levels, index, game, seconds, par = win
    level, help_taken = levels.levels[index], game.help_taken
    profile = store.profile(name)
    reason = _HELP_TAKEN[help_taken] if help_taken else ""
    if levels.daily:
        award = "(help)" if help_taken or game.hints else "*" * stars(game.moves, par)
        result = f"{plural(game.moves, 'move')} {award}"
        if not profile.finish_daily(DailyFinish(levels.daily, "Sokoban", result)):
            reason = _NOT_FIRST
    entry = SokobanEntry(
        profile.name,
        _stamp(now),
        seconds,
        levels.daily,
        level=Level(level.rows, level.title, level.author),
        collection=levels.title,
        number=index + 1,
        moves=game.recording,
        hints=game.hints,
        par=par,
    )
    standing = _rank(store, entry, reason)
    profile.sokoban.add_solution(level.key, Solution(game.recording, bool(help_taken)))
    return standing


def record_pairs(store: Store, now: datetime, finished: SavedPairs) -> Standing:
    game, seconds, practice, daily = finished
    if not game.setup.is_solo:
        return Standing()
    variant, attempts = game.setup.variant, len(game.attempts)
    profile = store.profile(game.player.name)
    reason = "a chosen seed is practice" if practice else ""
    if daily:
        result = f"{attempts} attempts {clock_time(seconds)}"
        if not profile.finish_daily(DailyFinish(daily, "Pairs", result)):
            reason = _NOT_FIRST
    standing = _rank(store, PairsEntry(profile.name, _stamp(now), seconds, daily, game), reason)
    past = PastGame(_stamp(now), variant, attempts, len(slips(game)), seconds)
    profile.pairs.history.update(lambda games: [*games, past])
    return standing


def _rank(store: Store, entry: Entry, unranked_because: str) -> Standing:
    rank = None if unranked_because else store.hall.add(entry)
    store.add_name(entry.name)
    if not unranked_because:
        store.remember(Choice(LAST_TABLE, entry.table))
    return Standing(rank, unranked_because, entry.table)


def _stamp(now: datetime) -> str:
    return now.isoformat(timespec="seconds")
