"""Small overlays that ask one thing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.keys import ERASERS, Command, Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding, key_label
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input
from arcade.screen.scene import Typing
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.screen.widgets import draw_panel
from arcade.text import fit, width, wrap


class Option(NamedTuple):
    label: str
    action: Callable[[], object]
    command: Command | None = None


class Question(ArcadeScene):
    """Offers a list of options. It closes itself before it runs the chosen one."""

    overlay = True

    def __init__(self, app: App, title: str, options: Sequence[Option]) -> None:
        super().__init__(app)
        self.title = title
        self._options = options
        self._selection = Selection(len(options))

    def own_bindings(self) -> list[Binding]:
        return [
            *(
                replace(
                    self.bind(
                        option.command or (), partial(self._choose, index), help=option.label
                    ),
                    keeps_keys=True,
                )
                for index, option in enumerate(self._options)
            ),
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._choose, help="Choose", footer="choose"),
        ]

    def draw(self, canvas: Canvas) -> None:
        keys = ["".join(map(key_label, each.keys[:1])) for each in self.bindings]
        keys = keys[: len(self._options)]
        room = max(map(width, keys))
        labels = [
            f" {fit(key, room)}{'  ' if room else ''}{option.label}"
            for key, option in zip(keys, self._options, strict=True)
        ]
        size = len(labels) + 4, max(width(self.title) + 2, *map(width, labels)) + 6
        area = canvas.area.inset(1, 0).centred(*size)
        inside = draw_panel(canvas, self.theme, area, self.title).inset(1, 0)
        for row, index in self._selection.rows(canvas, self.theme, inside):
            style = self.theme.selected if index == self._selection.index else self.theme.text
            canvas.write(row, inside.left, (fit(labels[index], inside.width), style))
            canvas.on_click(Area(row, inside.left, 1, inside.width), partial(self._choose, index))

    def _choose(self, index: int | None = None) -> None:
        self.manager.pop()
        self._options[self._selection.index if index is None else index].action()


class Prompt(ArcadeScene):
    """Asks for a line of text.

    If `accept` raises an `ArcadeError`, it shows that and asks again.
    """

    overlay = True

    def __init__(
        self, app: App, title: str, question: str, field: TextField, accept: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title = title
        self._question = question
        self.field = field
        self._accept = accept
        self._refused = self._error = ""

    def closing_bindings(self) -> list[Binding]:
        return [
            self.bind(Keys.ACCEPT, self.submit, help="Accept what is typed", footer="accept"),
            # The field is looked up each time, since a subclass may change it for another.
            self.bind(ERASERS, lambda: self.field.erase(), help="Erase"),
            self.bind(Keys.ERASE_ALL, lambda: self.field.clear(), help="Clear"),
            self.bind(
                (Keys.RIGHT, Keys.LAST),
                lambda: self.field.deselect(),
                help="Add to the suggested text",
            ),
            self.bind(Keys.COMMANDS, self.list_commands, help=""),
            self.bind(Keys.HELP, self.show_help, footer="help"),
            self.bind(Keys.CANCEL, self.back, help="Cancel", footer="cancel"),
        ]

    @property
    def typing(self) -> Typing:
        return self.field.typing

    def intercept(self, event: Input) -> bool:
        return self.field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self.draw_within(canvas, canvas.area)

    def draw_within(self, canvas: Canvas, room: Area, spare_rows: int = 0) -> Area:
        """Draws the prompt in `room`, and returns the area of the spare rows below the field."""
        columns = min(56, room.width)
        errors = wrap(self._error if self.field.text == self._refused else "", columns - 4)[:4]
        area = room.centred(6 + len(errors) + spare_rows, columns)
        inside = draw_panel(canvas, self.theme, area, self.title)
        canvas.write(
            inside.top + 1, inside.left, (fit(self._question, inside.width), self.theme.text)
        )
        self.field.draw(canvas, self.theme, inside._replace(top=inside.top + 2))
        for row, line in enumerate(errors, inside.top + 4):
            canvas.write(row, inside.left, (line, self.theme.bad))
        top = inside.top + 4 + len(errors)
        return Area(top, inside.left, inside.bottom - top, inside.width)

    def submit(self) -> None:
        self.manager.pop()
        try:
            self._accept(self.field.text)
        except ArcadeError as error:
            self._refused, self._error = self.field.text, str(error)
            self.manager.push(self)
