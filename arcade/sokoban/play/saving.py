"""Saves the unfinished game, the player's bookmark and the win of a level in play."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from arcade.errors import OutOfReachError
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.table import fewest_moves
from arcade.sokoban.library.level_set import ENDLESS, LevelSet
from arcade.sokoban.progress.bookmark import Bookmark, bookmark_of, keep_bookmark
from arcade.sokoban.progress.changed_levels import note_in_file
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.results import SokobanWin, record_sokoban
from arcade.sokoban.progress.unfinished import SavedLevel, Unfinished, set_aside
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.carrying import is_replayable, replayable
from arcade.storage.profile import Profile
from arcade.storage.results import Placing
from arcade.storage.store import Store


class LevelSaver:
    def __init__(
        self, store: Store, profile: Profile, levels: LevelSet, index: int, *, afresh: bool
    ) -> None:
        self._store = store
        self._profile = profile
        self._levels = levels
        self._index = index
        self._level = levels.levels[index]
        self._keeps_game = not (afresh or levels.trial)
        self._old_place = bookmark_of(profile)
        self._place_kept = False
        self._unfinished = Unfinished(profile, self._level.key, (levels.reference, index + 1))
        self._kept = SavedLevel(self._level)

    def load(self) -> SavedLevel:
        if self._levels.trial:
            return SavedLevel(self._level, *self._levels.trial.load())
        saved = (self._keeps_game and self._unfinished.load()) or SavedLevel(self._level)
        saved = self._without_damage(saved._replace(level=self._level))
        self._kept = _without_time(saved)
        return saved

    def newer_game(self) -> SavedLevel | None:
        """Returns the saved game if another window has changed it, and otherwise None."""
        return self.load() if self._keeps_game and self._unfinished.went_on_elsewhere() else None

    def save(self, now: SavedLevel, *, is_won: bool) -> None:
        """Saves in the background, and only what has changed, so an idle window writes nothing."""
        if self._levels.trial:
            self._levels.trial.keep(now.forwards, now.backwards, is_won=is_won)
        if not self._keeps_game:
            return
        changed, self._kept = _without_time(now) != self._kept, _without_time(now)
        if changed:
            game = self._kept._replace(seconds=now.seconds)
            self._unfinished.save(_after_a_win(game) if is_won else game)
        # A daily or endless level gets a bookmark only once it is begun.
        needs_bookmark = len(self._levels.keys) > 1 or now.forwards.at or now.backwards.at
        if needs_bookmark and not is_won and (changed or not self._place_kept):
            self._keep_place(Bookmark.at(self._levels, self._index), is_first=not self._place_kept)
            self._place_kept = True

    def best_so_far(self) -> int | None:
        """Returns the player's fewest moves on this level."""
        progress, earlier = SokobanProgress(self._profile), []
        with suppress(OutOfReachError):  # The win must be recorded even if this read fails.
            earlier = [] if self._levels.trial else progress.solutions_for(self._level)
        return len(fewest_moves(earlier).moves) if earlier else None

    def record_win(self, win: SokobanWin, game: SavedLevel, now: datetime) -> Placing:
        """Records the win, and clears the saved game in the same transaction."""
        if self._levels.trial:
            self.save(game, is_won=True)
            return Placing(unranked_because="this is a test")
        self._kept = _without_time(game)

        def leave_the_level() -> None:
            if self._keeps_game:
                self._unfinished.save(_after_a_win(game))
                keep_bookmark(self._profile, self._place_after_a_win())

        return record_sokoban(self._store, self._profile, now, win, leave_the_level)

    def _without_damage(self, saved: SavedLevel) -> SavedLevel:
        """Replays the saved lines, and cuts each short at its first impossible move."""
        board, (_, forwards, backwards, *_) = Board(self._level.rows), saved
        if is_replayable(board, forwards) and is_replayable(board, backwards, in_reverse=True):
            return saved
        self._store.database.report("A line of this game was damaged, and is cut short there.")
        return saved._replace(
            forwards=replayable(board, forwards),
            backwards=replayable(board, backwards, in_reverse=True),
        )

    def _keep_place(self, mark: Bookmark, *, is_first: bool) -> None:
        keep_bookmark(self._profile, mark)
        database, level = self._store.database, self._level
        if is_first and self._levels.is_a_file:
            database.write(partial(note_in_file, database, self._levels, self._index), later=mark)
        if is_first and (kind := mark.reference.removeprefix(ENDLESS)) != mark.reference:
            keep_bookmark(self._profile, mark, kind)
            for moves in solutions_of(level):  # No file holds a generated level's solution.
                database.write(
                    partial(arrivals.add_from_solver, database, level, moves), later=moves
                )

    def _place_after_a_win(self) -> Bookmark | None:
        if len(self._levels.keys) > 1:
            here = self._levels, self._index
            levels, index = self._levels.place_after(self._index) or here
            return Bookmark.at(levels, index) if levels.keys[index] else Bookmark.at(*here)
        places = bookmark_of(self._profile), self._old_place
        return next((place for place in places if place and place.key != self._level.key), None)


def _without_time(game: SavedLevel) -> SavedLevel:
    """Strips the clock and the undone restarts, since a change in those is not worth a save."""
    forwards, backwards = (
        each._replace(undone_restarts=()) for each in (game.forwards, game.backwards)
    )
    return game._replace(forwards=forwards, backwards=backwards, seconds=0)


def _after_a_win(game: SavedLevel) -> SavedLevel | None:
    """Returns what stays saved after a win, so that the level next opens at its start.

    If the winning line was the only one, nothing stays, because it is stored as a solution.
    """
    forwards, backwards = game.forwards, game.backwards
    if not (forwards.others or forwards.marks or forwards.line.name or backwards.lines):
        return None
    return set_aside(game)
