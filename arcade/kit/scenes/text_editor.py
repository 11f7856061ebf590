"""An overlay for typing several lines. Each change is reported at once, so leaving loses none."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.text_area import TextArea
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Button, Click, Input, Key, Paste, Wheel
from arcade.screen.scene import Typing
from arcade.screen.widgets import draw_panel

_SIZE = 16, 76


class TextEditor(ArcadeScene):
    overlay = True

    def __init__(
        self, app: App, title: str, lines: Sequence[str], changed: Callable[[list[str]], object]
    ) -> None:
        super().__init__(app)
        self.title = title
        self._text = TextArea(lines)
        self._changed = changed

    def own_bindings(self) -> list[Binding]:
        text = self._text
        return [
            *self.bind_steps(text.move, help="Move", footer="move"),
            self.bind(Keys.FIRST, text.to_line_start, help="Start of the line"),
            self.bind(Keys.LAST, text.to_line_end, help="End of the line"),
            self.bind(Keys.ACCEPT, lambda: self._type("\n"), help="New line", footer="new line"),
            self.bind(Keys.ERASE, partial(self._edit, text.erase), help="Erase"),
            self.bind(
                Keys.ERASE_NEXT,
                partial(self._edit, text.erase_next),
                help="Erase the next character",
            ),
            self.bind(Keys.ERASE_ALL, partial(self._edit, text.clear_line), help="Clear the line"),
        ]

    def closing_bindings(self) -> list[Binding]:
        return [
            self.bind(Keys.COMMANDS, self.list_commands, help=""),
            self.bind(Keys.HELP, self.show_help, footer="help"),
            self.bind(Keys.CANCEL, self.back, help="Done", footer="done"),
        ]

    @property
    def typing(self) -> Typing:
        return Typing.WORDS

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._text.move(event.rows, 0)
        elif isinstance(event, Click) and event.button is Button.LEFT:
            self._text.point(event)
        elif isinstance(event, Paste | Key) and event.text:
            self._type(event.text)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area.inset(1, 0).centred(*_SIZE)
        self._text.draw(canvas, self.theme, draw_panel(canvas, self.theme, area, self.title))

    def _type(self, text: str) -> None:
        self._edit(partial(self._text.type, text))

    def _edit(self, change: Callable[[], object]) -> None:
        change()
        self._changed(self._text.lines)
