"""Keeps the moves of a test play with the drawing that was tested."""

from collections.abc import Callable

from arcade.sokoban.editing.draft import Draft
from arcade.sokoban.editing.play_record import after_playing, histories_of
from arcade.sokoban.rules.history import History


class DraftTrial:
    def __init__(self, draft: Draft, changed: Callable[[], object]) -> None:
        self._draft = draft
        self._changed = changed
        self._seen = History(), History()

    def load(self) -> tuple[History, History]:
        self._seen = histories_of(self._draft.level)
        return self._seen

    def keep(self, forwards: History, backwards: History, *, is_won: bool) -> None:
        if (forwards, backwards) != self._seen:
            self._seen = forwards, backwards
            win = forwards.played.moves if is_won else ""
            self._draft.keep_moves(after_playing(self._draft.level, forwards, backwards, win))
            self._changed()
