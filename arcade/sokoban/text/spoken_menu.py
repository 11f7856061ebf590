"""Choosing a level, and going from one to the next."""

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
    _Journey(app, levels).run(where_to_start(app.profile, levels) if index is None else index)


class _Journey:
    def __init__(self, app: SpokenApp, levels: LevelSet) -> None:
        self._app = app
        self._levels = levels
        self._index = 0
        self._wanted: int | None = None

    def run(self, first: int) -> None:
        self._wanted = first
        if len(self._levels.keys) > 1:
            say(f"{self._levels.title}, {plural(len(self._levels.keys), 'level')}.")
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
            if level.is_won:  # and not undone
                return

    def _is_leaving(self) -> bool:
        return self._wanted is not None

    def _phrases(self) -> list[Phrase]:
        if len(self._levels.keys) == 1:
            return []
        return [
            Phrase(
                "next(?: level)?|n", partial(self._go_by, 1), "next, or previous: another level."
            ),
            Phrase("prev(?:ious)?(?: level)?", partial(self._go_by, -1)),
            Phrase(f"level ?{NUMBER}", self._go_to, "level 5: that level."),
        ]

    def _ask_where_next(self, won: SpokenLevel | None) -> None:
        has_next = self._index + 1 < len(self._levels.keys)
        choices = "Type next, again or back." if has_next else "Type again or back."
        again = Phrase("again|restart|a", partial(self._go_by, 0), "again: this level again.")
        undo = [Phrase("undo|z", won.undo, "undo: take back the winning move.")] if won else []
        say(choices)
        converse(
            lambda: "What now",
            [again, *undo, *self._phrases()],
            look=partial(say, choices),
            until=lambda: self._is_leaving() or (won and not won.is_won),
        )

    def _go_by(self, way: int) -> None:
        if not 0 <= self._index + way < len(self._levels.keys):
            raise ArcadeError(f"This is the {'last' if way > 0 else 'first'} level here.")
        self._wanted = self._index + way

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
        choices = [
            Choice(each.title + ", built in" * each.builtin, partial(play, app, each))
            for each in library.everything()
        ]
        choose("Which levels", choices)


def _resume(app: SpokenApp, mark: Bookmark) -> None:
    if not (place := level_at(app.store, app.profile, mark)):
        raise ArcadeError(f"That level of {mark.collection} is no longer there.")
    play(app, *place)


def _daily(app: SpokenApp, day: date) -> None:
    play(app, daily_level(day), 0)


SPOKEN = SpokenGame(_choose_collection, _unfinished, _daily)
