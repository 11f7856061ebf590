"""Asks who is playing."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import draw_banner
from arcade.kit.scenes.dialogs import Option, Question
from arcade.kit.scenes.name_prompt import NamePrompt
from arcade.lobby.players import PlayersScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.text import clip

_PROMPT_ROWS = 8


class ChoosePlayerScene(NamePrompt):
    overlay = False

    def __init__(self, app: App, title: str, then: Callable[[], object] = lambda: None) -> None:
        def become(name: str) -> None:
            app.change_player(name)
            then()

        def accept(name: str) -> None:
            """Confirms a new player, because a mistyped name would look like lost progress."""
            if app.store.profile(name).id or not self.known:
                become(name)
                return
            options = [
                Option(f"Yes, begin as {clip(name, 30)}", partial(answer, name), Keys.YES),
                Option("No, change the name", lambda: None, Keys.NO),
            ]
            app.manager.push(self)
            app.manager.push(Question(app, "New player?", options))

        def answer(name: str) -> None:
            app.manager.pop()
            become(name)

        super().__init__(app, title, "What is your name?", app.profile.name, accept)
        self._suggested = app.profile.name

    def own_bindings(self) -> list[Binding]:
        manage = self.bind(
            Keys.PLAYERS, self._manage, footer="rename or remove", when=lambda: self.known
        )
        return [*super().own_bindings(), manage]

    def shown(self) -> None:
        if self._suggested != self.app.profile.name:  # renamed or removed meanwhile
            self._suggested = self.field.text = self.app.profile.name
        super().shown()

    def draw(self, canvas: Canvas) -> None:
        rows = _PROMPT_ROWS + self.spare_rows
        top = draw_banner(canvas, self.theme, rows_below=rows)
        self.draw_with_names(canvas, Area(top, 0, min(rows, canvas.height - 1 - top), canvas.width))

    def _manage(self) -> None:
        self.manager.push(PlayersScene(self.app))
