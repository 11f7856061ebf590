"""Shows a level's notes over the board."""

from functools import lru_cache, partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Input, Wheel
from arcade.screen.selection import Scroll
from arcade.screen.widgets import draw_panel
from arcade.text import wrap

_WIDEST = 84


class NotesScene(ArcadeScene):
    title = "Notes"
    overlay = True

    def __init__(self, app: App, notes: list[str]) -> None:
        super().__init__(app)
        self._scroll = Scroll()
        self._wrapped = lru_cache(1)(partial(_wrapped, notes))

    def own_bindings(self) -> list[Binding]:
        bind, scroll, scrolls = self.bind, self._scroll, self._scroll.is_needed
        return [
            *self.keymap.bind_up_and_down(
                scroll.move, help="Scroll", footer="scroll", when=scrolls
            ),
            bind(Keys.PAGE_UP, partial(scroll.turn_page, -1), help="Previous page", when=scrolls),
            bind(Keys.PAGE_DOWN, partial(scroll.turn_page, 1), help="Next page", when=scrolls),
            *self.bind_first_and_last(scroll.first, scroll.last),
            bind(Keys.SELECT, self.back, help="Done", footer="done"),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._scroll.move(event.rows)
        return False

    def draw(self, canvas: Canvas) -> None:
        theme, scroll, columns = self.theme, self._scroll, min(_WIDEST, canvas.width - 2)
        lines = self._wrapped(columns - 4)
        area = canvas.area.inset(1, 0).centred(len(lines) + 4, columns)
        inside = draw_panel(canvas, theme, area, self.title).inset(1, 0)
        for row, line in enumerate(lines[scroll.fit(len(lines), inside.height)], inside.top):
            canvas.write(row, inside.left, (line, theme.text))
        if scroll.top < scroll.hidden:
            canvas.centre(area.bottom - 1, (" ▼ more ", theme.accent))


def _wrapped(notes: list[str], room: int) -> list[str]:
    return [line for note in notes for line in wrap(note.expandtabs(), room)]
