"""One visit to a level, and all that it keeps: the game so far, the player's place, and a win."""

from typing import TYPE_CHECKING

from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import Game
from arcade.sokoban.saves.bookmark import Bookmark, endless_bookmark_of
from arcade.sokoban.saves.library import ENDLESS, LevelSet
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.sokoban.saves.solutions import fewest_moves, own_or_any
from arcade.sokoban.saves.twins import note_board
from arcade.sokoban.saves.unfinished import SavedLevel, Unfinished
from arcade.storage.profile import Profile
from arcade.storage.store import Store

if TYPE_CHECKING:
    from datetime import datetime

    from arcade.storage.results import Placing


class Sitting:
    def __init__(self, store: Store, profile: Profile, levels: LevelSet, index: int) -> None:
        self._store = store
        self._profile = profile
        self._levels = levels
        self._index = index
        self._level = levels.levels[index]
        progress = SokobanProgress(profile)
        self._bookmark = progress.bookmark
        # Format 1 kept a win without its board's shape, by which twins find it.
        self._may_be_unnoted = bool(progress.solutions(self._level.key))
        self._old_place = self._bookmark.read_one()
        self._place_kept = False
        self._unfinished = Unfinished(profile, self._level.key)
        saved = (None if levels.trial else self._unfinished.load()) or SavedLevel(self._level)
        self.game = Game(Board(self._level.rows), saved.forwards, saved.hints)
        self.backwards = saved.backwards  # the game in reverse
        self.seconds_before = saved.seconds
        self._kept = self._as_it_stands()

    def went_on_elsewhere(self) -> bool:
        return not self._levels.trial and self._unfinished.went_on_elsewhere()

    def save(self, seconds: float) -> None:
        """In the background, and only what has changed: a forgotten window writes nothing."""
        if self._levels.trial:
            return
        if self._may_be_unnoted:
            self._may_be_unnoted = False
            note_board(self._store.disk, self._level)
        now = self._as_it_stands()
        changed, self._kept = now != self._kept, now
        if self.game.won:
            if changed:
                self._unfinished.save(self._lines_after_a_win())
            return
        if changed:
            self._unfinished.save(now._replace(seconds=round(seconds, 3)))
        # A daily or endless level that is not begun is nothing to come back to.
        if (changed or not self._place_kept) and (len(self._levels.keys) > 1 or self._is_begun()):
            self._place_kept = True
            self._keep_place(Bookmark.at(self._levels, self._index))

    def best_so_far(self) -> int | None:
        """The player's fewest moves on this level."""
        progress = SokobanProgress(self._profile)
        earlier = [] if self._levels.trial else own_or_any(progress.solutions_for(self._level))
        return len(fewest_moves(earlier).moves) if earlier else None

    def record_win(self, now: "datetime", seconds: float, par: int | None) -> "Placing":
        """The saved game goes only as the win arrives."""
        from arcade.sokoban.saves.results import SokobanWin, record_sokoban  # slow to import
        from arcade.storage.results import Placing

        if self._levels.trial:
            return Placing(unranked_because="this is a test")
        win = SokobanWin(self._levels, self._index, self.game, seconds, par)
        self._kept = self._as_it_stands()
        with self._store.together():
            placing = record_sokoban(self._store, self._profile, now, win)
            self._unfinished.save(self._lines_after_a_win(), later=False)
            self._bookmark.write_one(self._place_after_a_win())
        return placing

    def _keep_place(self, mark: Bookmark) -> None:
        self._bookmark.write_one(mark, later=True)
        if (kind := mark.reference.removeprefix(ENDLESS)) != mark.reference:
            endless_bookmark_of(self._profile, kind).write_one(mark, later=True)

    def _is_begun(self) -> bool:
        return bool(self.game.moves or self.backwards.at)

    def _as_it_stands(self) -> SavedLevel:
        forwards, backwards = (
            each._replace(undone_restarts=()) for each in (self.game.history, self.backwards)
        )
        return SavedLevel(self._level, forwards, backwards, self.game.hints)

    def _lines_after_a_win(self) -> SavedLevel | None:
        """The level opens afresh. A win that was the only line is among the solutions already."""
        forwards, backwards = self.game.history, self.backwards
        if not (forwards.others or forwards.marks or forwards.line.name or backwards.lines):
            return None
        if self.game.hints:  # the count starts again, so the line has to remember them
            forwards = forwards._replace(line=forwards.line.coached())
        return SavedLevel(self._level, forwards.set_aside(), backwards.set_aside())

    def _place_after_a_win(self) -> Bookmark | None:
        keys = self._levels.keys
        if len(keys) > 1:
            following = min(self._index + 1, len(keys) - 1)
            return Bookmark.at(self._levels, following if keys[following] else self._index)
        places = self._bookmark.read_one(), self._old_place
        return next((place for place in places if place and place.key != self._level.key), None)
