"""A form with one choice on each row, which the left and right keys change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from arcade.kit.app import App
from arcade.kit.scenes.banner import room_for
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel
from arcade.text import fit

Value = TypeVar("Value")

_LABEL_WIDTH = 21
_WIDTH = 50


class Field(NamedTuple):
    label: str
    value: str
    change: Callable[[int], object]
    note: str


def cycled(values: Sequence[Value], current: Value, way: int) -> Value:
    return values[(values.index(current) + way) % len(values) if current in values else 0]


def on_or_off(value: bool) -> str:
    return "on" if value else "off"


class FormScene(ArcadeScene):
    smallest = (14, 44)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.selection = Selection(0)
        self.error = ""

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def rows_below(self, canvas: Canvas) -> int:
        """Returns the height of a preview to draw below the form, if the window has room for it."""
        return 0

    def draw_below(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def shown(self) -> None:
        self.selection.count = len(self.fields())

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self.selection.cycle),
            *self.bind_left_and_right(self.change, help="Change", footer="change", thing="choice"),
            *self.bind_first_and_last(self.selection.first, self.selection.last),
        ]

    def change(self, way: int, index: int | None = None) -> None:
        self.error = ""
        self.selection.go(self.selection.index if index is None else index)
        self.fields()[self.selection.index].change(way)

    def draw(self, canvas: Canvas) -> None:
        theme, fields = self.theme, self.fields()
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        below = self.rows_below(canvas)
        spacing = 2 if body(canvas).height >= 2 * len(fields) + 3 + below else 1
        height = spacing * (len(fields) + 1) + 1
        if body(canvas).height < height + below:
            below = 0
        room = room_for(canvas, theme, height + below)
        area = room._replace(height=height).centred(height, _WIDTH)
        if below:
            self.draw_below(canvas, Area(area.bottom, 0, below, canvas.width))
        inside = draw_panel(canvas, theme, area).inset(spacing - 1, 0)
        for index, field in enumerate(fields):
            row, selected = inside.top + spacing * index, index == self.selection.index
            value = fit(f" {field.value}", inside.width - _LABEL_WIDTH - 4)
            canvas.write(
                row,
                inside.left,
                (fit(field.label, _LABEL_WIDTH), theme.title if selected else theme.text),
                ("◄ " if selected else "  ", theme.title),
                (value, theme.selected if selected else theme.accent),
                (" ►" if selected else "", theme.title),
            )
            canvas.on_click(Area(row, inside.left, 1, inside.width), partial(self.change, 1, index))
            for left, way in ((inside.left + _LABEL_WIDTH, -1), (inside.right - 2, 1)):
                step = partial(self.change, way, index)
                canvas.on_click(Area(row, left, 1, 2), step, repeats=selected)
        note = fields[self.selection.index].note
        draw_message(canvas, self.error or note, theme.bad if self.error else theme.dim)
