"""Sends text to the clipboard, and shows it for terminals that ignore the request."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.copying import Copying
from arcade.screen.events import Input, Wheel
from arcade.screen.selection import Scroll
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.text import clip, plural

_POLL_SECONDS = 0.05
_ADVICE = {
    Copying.UNDER_WAY: "Copying…",
    Copying.DONE: "It is on the clipboard.",
    Copying.ASKED_THE_TERMINAL: (
        "Sent to the terminal. If it does not paste, select it with Shift or Option."
    ),
    Copying.FAILED: "Could not copy. Hold Shift or Option, and select the text with the mouse.",
}


def send(app: App, text: str, report: Callable[[Copying], object]) -> None:
    """Copies the text, and reports its state until the copy ends, even if the scene has closed."""
    clipboard = app.manager.terminal.clipboard

    def follow() -> None:
        report(state := clipboard.poll())
        if state is Copying.UNDER_WAY:
            timer.start_by(_POLL_SECONDS)

    timer = app.manager.timer(None, follow)
    clipboard.copy(text)
    follow()


def copy(app: App, what: str, text: str) -> None:
    app.manager.push(scene := CopiedText(app, what, text))
    send(app, text, scene.report)


class CopiedText(ArcadeScene):
    """Shows the copied text with no frame or margin, so that the mouse can select just the text."""

    about = ("A terminal cannot say whether it has taken the text, so it is always shown.",)

    def __init__(self, app: App, what: str, text: str) -> None:
        super().__init__(app)
        self.title = f"Copy: {what}"
        self._lines = text.splitlines()
        self._scroll = Scroll()
        self._state = Copying.UNDER_WAY

    def report(self, state: Copying) -> None:
        self._state = state

    def own_bindings(self) -> list[Binding]:
        bind, scroll, scrolls = self.bind, self._scroll, self._scroll.is_needed
        return [
            bind(Keys.SELECT, self.back, help="Done", footer="done"),
            *self.keymap.bind_up_and_down(
                scroll.move, help="Scroll", footer="scroll", when=scrolls
            ),
            bind(Keys.PAGE_UP, partial(scroll.turn_page, -1), help="Previous page", when=scrolls),
            bind(Keys.PAGE_DOWN, partial(scroll.turn_page, 1), help="Next page", when=scrolls),
            bind(Keys.FIRST, scroll.first),
            bind(Keys.LAST, scroll.last),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._scroll.move(event.rows)
        return False

    def draw(self, canvas: Canvas) -> None:
        theme, area = self.theme, body(canvas)
        in_view = self._lines[self._scroll.fit(len(self._lines), area.height)]
        draw_header(canvas, theme, self.title, (plural(len(self._lines), "line"), theme.bar_dim))
        for row, line in enumerate(in_view, area.top):
            canvas.write(row, 0, (clip(line, canvas.width), theme.text))
        draw_message(canvas, _ADVICE[self._state], theme.accent)
