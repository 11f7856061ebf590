"""The screen on which players are renamed and removed."""

from collections.abc import Callable
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel
from arcade.text import LONGEST_NAME, clean_name, clip, fit

_NOBODY_LEFT = "Player"


class PlayersScene(ArcadeScene):
    title = "Players"
    about = ("Before a player is removed, a copy of everything is put aside in the data folder.",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names: list[str] = []
        self._selection = Selection(0)

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind((Keys.RENAME, Keys.SELECT), self._ask_new_name, footer="rename"),
            self.bind(Keys.REMOVE, self._ask_to_remove, footer="remove"),
        ]

    def shown(self) -> None:
        self._names = sorted(self.app.store.names(), key=str.casefold)
        self._selection.count = len(self._names)
        self._selection.move(0)
        if not self._names:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        inside = draw_panel(canvas, theme, body(canvas).centred(max(8, len(self._names) + 2), 48))
        for row, index in self._selection.rows(canvas, theme, inside, self._ask_new_name):
            style = theme.selected if index == self._selection.index else theme.text
            canvas.write(row, inside.left, (fit(f" {self._names[index]}", inside.width), style))
        draw_message(
            canvas,
            "Renaming keeps a player's progress and scores. Removing deletes them.",
            theme.dim,
        )

    def _ask_new_name(self) -> None:
        old = self._names[self._selection.index]

        def accept(text: str) -> None:
            new = clean_name(text)
            self.app.store.check_free(new, old)
            if new != old:
                title = f"Rename {clip(old, 20)} to {clip(new, 20)}?"
                self._confirm(title, "Yes, rename", partial(self._rename, old, new))

        field = TextField(old, LONGEST_NAME)
        self.manager.push(Prompt(self.app, "Rename", "The new name:", field, accept))

    def _ask_to_remove(self) -> None:
        name = self._names[self._selection.index]
        answer = "Yes, with their progress and scores"
        self._confirm(f"Remove {name}?", answer, partial(self._remove, name))

    def _confirm(self, title: str, yes: str, action: Callable[[], None]) -> None:
        def act() -> None:
            try:
                action()
            except ArcadeError as error:
                self.manager.alerts.append(str(error))

        options = [Option("No", lambda: None, Keys.NO), Option(yes, act, Keys.YES)]
        self.manager.push(Question(self.app, title, options))

    def _rename(self, old: str, new: str) -> None:
        self.app.store.rename_player(old, new)
        if self._is_playing(old):
            self.app.change_player(new)

    def _remove(self, name: str) -> None:
        self.app.store.remove_player(name)
        if self._is_playing(name):
            children = self.app.store.names_by_animal().values()
            others = [each for each in self.app.store.names() if each not in children]
            self.app.change_player(others[0] if others else _NOBODY_LEFT)

    def _is_playing(self, name: str) -> bool:
        return name.casefold() == self.app.profile.name.casefold()
