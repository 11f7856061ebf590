"""Lets the player choose a level in the spoken mode, and go from one to the next."""

from datetime import date
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.spoken import NUMBER, Choice, Phrase, SpokenApp, SpokenGame, choose, converse, say
from arcade.sokoban.library.built_in import CAMPAIGN
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import Bookmark, bookmark_of
from arcade.sokoban.progress.places import level_at, needs_only_the_campaign, where_to_start
from arcade.sokoban.text.spoken_level import SpokenLevel
from arcade.text import plural


def play(app: SpokenApp, levels: LevelSet, index: int | None = None) -> None:
    _LevelSequence(app, levels).run(where_to_start(app.profile, levels) if index is None else index)


class _LevelSequence:
    def __init__(self, app: SpokenApp, levels: LevelSet) -> None:
        self._app = app
        self._levels = levels
        self._index = 0
        self._wanted: int | None = None

    def run(self, first: int) -> None:
        self._wanted = first
        self._announce()
        while self._wanted is not None:
            self._index, self._wanted = self._wanted, None
            if problem := self._levels.levels[self._index].problem(self._index + 1):
                say(problem)
                self._ask_where_next(None)
            else:
                self._play(SpokenLevel(self._app, self._levels, self._index))

    def _play(self, level: SpokenLevel) -> None:
        level.introduce()
        while level.run(self._phrases(), until=self._is_leaving):
            self._ask_where_next(level)
            if level.is_won:  # The player did not undo the win.
                return

    def _announce(self) -> None:
        if len(self._levels.keys) > 1:
            say(f"{self._levels.title}, {plural(len(self._levels.keys), 'level')}.")

    def _is_leaving(self) -> bool:
        return self._wanted is not None

    def _phrases(self) -> list[Phrase]:
        if len(self._levels.keys) == 1:
            return []
        return [
            Phrase(
                "next(?: level)?|n",
                self._go_on,
                "next, or previous: go to the next or previous level.",
            ),
            Phrase("prev(?:ious)?(?: level)?", self._go_back),
            Phrase(f"level ?{NUMBER}", self._go_to, "level 5: go to level 5."),
        ]

    def _ask_where_next(self, won: SpokenLevel | None) -> None:
        has_next = self._levels.place_after(self._index)
        choices = "Type next, again or back." if has_next else "Type again or back."
        again = Phrase("again|restart|a", self._go_again, "again: play this level again.")
        undo = [Phrase("undo|z", won.undo, "undo: take back the winning move.")] if won else []
        say(choices)
        converse(
            lambda: "What now",
            [again, *undo, *self._phrases()],
            look=partial(say, choices),
            until=lambda: self._is_leaving() or (won and not won.is_won),
        )

    def _go_on(self) -> None:
        if not (place := self._levels.place_after(self._index)):
            raise ArcadeError("This is the last level here.")
        before, (self._levels, self._wanted) = self._levels, place
        if self._levels is not before:
            self._announce()

    def _go_back(self) -> None:
        if not self._index:
            raise ArcadeError("This is the first level here.")
        self._wanted = self._index - 1

    def _go_again(self) -> None:
        self._wanted = self._index

    def _go_to(self, number: str) -> None:
        self._wanted = self._levels.index_of(int(number))


def _unfinished(app: SpokenApp) -> Choice | None:
    mark = bookmark_of(app.profile)
    return mark and Choice("Continue Sokoban", partial(_resume, app, mark), mark.summary)


def _choose_collection(app: SpokenApp) -> None:
    library = Library(app.store)
    if needs_only_the_campaign(app.store, app.profile):
        play(app, library.named(CAMPAIGN))
    else:
        choose("Which levels", [_choice_of(app, each) for each in library.everything()])


def _choice_of(app: SpokenApp, levels: LevelSet) -> Choice:
    note = levels.how_hard and f"{levels.how_hard.capitalize()}."
    title = f"{levels.title}, built in" if levels.builtin else levels.title
    return Choice(title, partial(play, app, levels), note)


def _resume(app: SpokenApp, mark: Bookmark) -> None:
    if not (place := level_at(app.store, app.profile, mark)):
        raise ArcadeError(f"That level of {mark.collection} is no longer there.")
    play(app, *place)


def _daily(app: SpokenApp, day: date) -> None:
    play(app, daily_level(day), 0)


SPOKEN = SpokenGame(_choose_collection, _unfinished, _daily)
