"""The help overlay, made from the bindings of the scene below it."""

from collections.abc import Sequence
from functools import cached_property

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding, help_rows
from arcade.screen.canvas import Area, Canvas, Line
from arcade.screen.events import Input, Wheel
from arcade.screen.widgets import draw_panel
from arcade.text import fit, width, wrap

_GAP = 3


class HelpScene(ArcadeScene):
    overlay = True

    def __init__(self, app: App, subject: ArcadeScene) -> None:
        super().__init__(app)
        self._subject = subject
        self._top = 0
        self._hidden_rows = 0

    @cached_property
    def bindings(self) -> Sequence[Binding]:
        scrolling = self.bind_both_ways(Command.UP, Command.DOWN, self._scroll, "", "scroll")
        return [
            *(binding._replace(when=lambda: self._hidden_rows) for binding in scrolling),
            self.bind(Command.BACK, self.back, footer="close"),
            self.bind(Command.HELP, self.back),
            self.bind(Command.SELECT, self.back),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._scroll(event.rows)
        return False

    def draw(self, canvas: Canvas) -> None:
        lines = self._lines(canvas.width - 4)
        room = Area(0, 0, canvas.height - 1, canvas.width)
        area = room.centred(len(lines) + 2, max(line.width for line in lines) + 4)
        inside = draw_panel(canvas, self.theme, area, f"Help: {self._subject.title}")
        self._hidden_rows = len(lines) - inside.height
        self._scroll(0)
        canvas.paste(inside.top, inside.left, lines[self._top : self._top + inside.height])
        if self._top < self._hidden_rows:
            canvas.centre(area.bottom - 1, (" ▼ more ", self.theme.accent))

    def _scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._hidden_rows))

    def _lines(self, room: int) -> list[Line]:
        rows = help_rows(self._subject.bindings)
        columns = [self._column(rows)]
        if len(rows) > 12:
            half = (len(rows) + 1) // 2
            halves = [self._column(rows[:half]), self._column(rows[half:])]
            columns = halves if halves[0][0].width + halves[1][0].width + _GAP <= room else columns
        keys = columns[0]
        for row, line in enumerate(columns[1] if len(columns) > 1 else ()):
            left, gap = keys[row], Line.of((" " * _GAP, self.theme.text))
            keys[row] = Line(
                left.characters + gap.characters + line.characters,
                left.styles + gap.styles + line.styles,
            )
        text_room = min(room, max(keys[0].width, 72))
        about = [line for text in self._subject.about for line in wrap(text, text_room)]
        return [Line.of((line, self.theme.dim)) for line in [*about, ""]] + keys + [Line([], [])]

    def _column(self, rows: list[tuple[str, str]]) -> list[Line]:
        keys_width, text_width = (max(map(width, column)) for column in zip(*rows, strict=True))
        return [
            Line.of(
                (fit(keys, keys_width + 2), self.theme.accent),
                (fit(text, text_width), self.theme.text),
            )
            for keys, text in rows
        ]
