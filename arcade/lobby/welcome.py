"""Asks who is playing."""

from collections.abc import Callable

from arcade.kit.app import App
from arcade.kit.banner import draw_banner
from arcade.kit.dialogs import Prompt
from arcade.screen.canvas import Area, Canvas
from arcade.screen.text_field import TextField
from arcade.text import LONGEST_NAME, clean_name

_PROMPT_ROWS = 8


class WelcomeScene(Prompt):
    overlay = False

    def __init__(self, app: App, title: str, then: Callable[[], object] = lambda: None) -> None:
        def accept(text: str) -> None:
            app.change_player(clean_name(text))
            then()

        field = TextField(app.profile.name, LONGEST_NAME)
        super().__init__(app, title, "What is your name?", field, accept)

    def draw(self, canvas: Canvas) -> None:
        top = draw_banner(canvas, self.theme, rows_below=_PROMPT_ROWS)
        self.draw_within(canvas, Area(top, 0, _PROMPT_ROWS, canvas.width))
