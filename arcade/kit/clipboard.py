"""Sends text to the clipboard, and shows it for terminals that ignore the request."""

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Keys
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Input, Wheel
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.text import clip, plural


def copy(app: App, what: str, text: str) -> None:
    app.manager.terminal.copy(text)
    app.manager.push(CopiedText(app, what, text))


class CopiedText(ArcadeScene):
    """Bare and flush left, so that a selection takes nothing else."""

    about = ("A terminal cannot say whether it has taken the text, so it is always shown.",)

    def __init__(self, app: App, what: str, text: str) -> None:
        super().__init__(app)
        self.title = f"Copied: {what}"
        self._lines = text.splitlines()
        self._top = 0
        self._page = self._hidden_rows = 0

    def own_bindings(self) -> list[Binding]:
        def scrolls() -> int:
            return self._hidden_rows

        return [
            self.bind(Keys.SELECT, self.back, "Done", "done"),
            *self.bind_up_and_down(self._scroll, "Scroll", "scroll", scrolls),
            self.bind(
                Keys.PAGE_UP, lambda: self._scroll(-self._page), "Previous page", when=scrolls
            ),
            self.bind(Keys.PAGE_DOWN, lambda: self._scroll(self._page), "Next page", when=scrolls),
            self.bind(Keys.FIRST, lambda: self._scroll(-self._hidden_rows)),
            self.bind(Keys.LAST, lambda: self._scroll(self._hidden_rows)),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._scroll(event.rows)
        return False

    def draw(self, canvas: Canvas) -> None:
        theme, area = self.theme, body(canvas)
        self._page, self._hidden_rows = area.height, max(0, len(self._lines) - area.height)
        self._scroll(0)
        draw_header(canvas, theme, self.title, (plural(len(self._lines), "line"), theme.bar_dim))
        for row, line in enumerate(self._lines[self._top : self._top + area.height], area.top):
            canvas.write(row, 0, (clip(line, canvas.width), theme.text))
        advice = "Sent to the clipboard. If it is not there, select this text with Shift held."
        draw_message(canvas, advice, theme.accent)

    def _scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._hidden_rows))
