"""Records a won level."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from arcade.sokoban.library.credit.table import Credit, Solution
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.progress.changed_levels import note_in_file
from arcade.sokoban.progress.entries import EntryLevel, SokobanEntry
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import Source
from arcade.sokoban.rules.points import stars
from arcade.storage.hall.entries import new_identity, stamp
from arcade.storage.profile import Profile
from arcade.storage.results import Placing, record_result
from arcade.storage.sharing.daily import HIT, MISS
from arcade.storage.store import Store
from arcade.text import plural

_PICTURE_SQUARES = 10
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
    practice: bool = False


def record_sokoban(
    store: Store,
    profile: Profile,
    now: datetime,
    win: SokobanWin,
    also: Callable[[], object] = lambda: None,
) -> Placing:
    """Saves a win and returns its placing. `also` is a change that is saved with it."""
    levels, index, game, seconds, par, practice = win
    level, help_taken = levels.levels[index], game.help_taken
    entry = SokobanEntry(
        identity=new_identity(now),
        name=profile.name,
        date=stamp(now),
        seconds=seconds,
        daily=levels.daily,
        key=level.key,
        board=EntryLevel(level.rows, level.title, level.author),
        collection=levels.title,
        number=index + 1,
        moves=game.recording,
        hints=game.hints,
        par=par,
    )
    solution = Solution.of_win(game, entry.date, had_help=practice)

    def keep_solution(_placing: Placing) -> None:
        progress, kept = SokobanProgress(profile), solution
        # Replaying an imported solution counts as With help, so that undoing the import still
        # takes its stars away.
        if kept.credit is Credit.IMPORTED and any(
            each.moves == kept.moves for each in progress.solutions_for(level)
        ):
            kept = kept._replace(credit=Credit.WITH_HELP)
        progress.add_solution(level, kept)
        note_in_file(store.database, levels, index)
        also()

    unranked_because = "it was practice" if practice else ""
    if help_taken:
        unranked_because = _HELP_TAKEN[help_taken]
    award = "(help)" if help_taken or game.hints else "*" * stars(game.moves, par)
    return record_result(
        store,
        profile,
        entry,
        keep_solution,
        unranked_because=unranked_because,
        to_share=f"{plural(game.moves, 'move')}, par {par} {award}",
        picture=_picture(game.moves, par or game.moves),
    )


def _picture(moves: int, par: int) -> str:
    """Draws a bar that is full at par, and emptier the more moves were taken beyond it."""
    needed = _PICTURE_SQUARES * min(par, moves) // moves
    return HIT * needed + MISS * (_PICTURE_SQUARES - needed)
