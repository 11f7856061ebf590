"""What a won level leaves behind."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from arcade.sokoban.library.known import keep_solver_solution
from arcade.sokoban.library.library import LevelSet
from arcade.sokoban.library.twins import note_board
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.solutions import Solution
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.line import Source
from arcade.sokoban.rules.points import stars
from arcade.storage.entries import Entry
from arcade.storage.profile import Profile
from arcade.storage.results import Placing, record_result, stamp
from arcade.storage.stars import award_stars
from arcade.storage.store import Store
from arcade.storage.tables import table_key
from arcade.text import plural

_HELP_TAKEN = {
    Source.BORROWED: "it used pasted or watched moves",
    Source.HINT: "more than half of the pushes came from hints",
    Source.IMPORTED: "it used imported moves",
}


class SokobanWin(NamedTuple):
    levels: LevelSet
    index_in_collection: int
    game: SokobanGame
    seconds: float
    par: int | None


def record_sokoban(store: Store, profile: Profile, now: datetime, win: SokobanWin) -> Placing:
    levels, index, game, seconds, par = win
    level, help_taken = levels.levels[index], game.help_taken
    entry = SokobanEntry(
        profile.name,
        stamp(now),
        seconds,
        levels.daily,
        level=Level(level.rows, level.title, level.author),
        collection=levels.title,
        number=index + 1,
        moves=game.recording,
        hints=game.hints,
        par=par,
    )
    award = "(help)" if help_taken or game.hints else "*" * stars(game.moves, par)
    with store.together():
        if par:
            _award_stars(store, level, par)
        placing = record_result(
            store,
            profile,
            entry,
            unranked_because=_HELP_TAKEN[help_taken] if help_taken else "",
            to_share=f"{plural(game.moves, 'move')} {award}",
        )
        SokobanProgress(profile).add_solution(level.key, Solution.of_win(game))
        note_board(store.disk, level)
    return placing


def record_par(store: Store, level: Level, moves: str) -> None:
    """Keeps a solution that the solver found."""
    with store.together():
        keep_solver_solution(store, level, moves)
        _award_stars(store, level, len(moves))


def _award_stars(store: Store, level: Level, par: int) -> None:
    """Stars once earned stay: a par is filled in where it was missing, and never tightened."""

    def with_par(entry: Entry) -> Entry:
        if isinstance(entry, SokobanEntry) and not entry.par:
            entry = replace(entry, par=par)
            if entry.name in store.players.names():
                award_stars(store.profile(entry.name), entry.table, entry.stars)
        return entry

    store.hall.amend(table_key(SokobanEntry.game, level.key), with_par)
