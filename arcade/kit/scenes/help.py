"""The help overlay, made from the bindings of the scene below it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.command_list import CommandList
from arcade.screen.bindings import Binding, help_rows
from arcade.screen.canvas import Canvas, Line
from arcade.screen.events import Input, Wheel
from arcade.screen.scene import Scene
from arcade.screen.selection import Scroll
from arcade.screen.widgets import draw_panel
from arcade.text import fit, width, wrap

_GAP = 3
_MOST_AT_FIRST = 6  # rows shown until the player asks for all keys
_MANY = 10


class HelpScene(Scene):
    overlay = True

    def __init__(
        self, app: App, title: str, about: Sequence[str], bindings: Sequence[Binding]
    ) -> None:
        self._app = app
        self.theme = app.theme
        self._title = title
        self._about = about
        self._explained = bindings
        self._scroll = Scroll()
        self._is_brief = len(help_rows(bindings)) > _MANY

    @cached_property
    def bindings(self) -> Sequence[Binding]:
        keymap, close, scroll = self._app.keymap, self._app.manager.pop, self._scroll
        return keymap.resolve_clashes(
            [
                *keymap.bind_up_and_down(
                    scroll.move, help="", footer="scroll", when=scroll.is_needed
                ),
                keymap.bind(Keys.FIRST, scroll.first),
                keymap.bind(Keys.LAST, scroll.last),
                keymap.bind((Keys.HELP, Keys.SELECT), close, help=""),
                keymap.bind(
                    Keys.ALL_KEYS, self._show_all, footer="all keys", when=lambda: self._is_brief
                ),
                keymap.bind(Keys.COMMANDS, self._list_commands, help=""),
                keymap.bind(Keys.BACK, close, footer="close"),
            ]
        )

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._scroll.move(event.rows)
        return False

    def draw(self, canvas: Canvas) -> None:
        lines = self._lines(canvas.width - 4)
        height = min(len(lines) + 2, canvas.height - 1)  # the footer stays
        area = canvas.area.centred(height, max(line.width for line in lines) + 4)
        inside = draw_panel(canvas, self.theme, area, f"Help: {self._title}")
        canvas.paste(inside.top, inside.left, lines[self._scroll.fit(len(lines), inside.height)])
        if self._scroll.top < self._scroll.hidden:
            canvas.centre(area.bottom - 1, (" ▼ more ", self.theme.accent))

    def _list_commands(self) -> None:
        self._app.manager.replace(CommandList(self._app, self._explained))

    def _show_all(self) -> None:
        self._is_brief = False

    def _main_rows(self) -> list[tuple[str, str]]:
        """Returns the rows of the short help: the footer's commands, each with its first key."""
        main = (each for each in self._explained if each.footer and each.when())
        rows = help_rows(replace(each, keys=each.keys[:1]) for each in main)
        return [*rows[:-3][: _MOST_AT_FIRST - 1], *rows[-1:]]  # the last three are on every screen

    def _lines(self, room: int) -> list[Line]:
        rows = self._main_rows() if self._is_brief else help_rows(self._explained)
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
        about = [line for text in self._about for line in wrap(text, text_room)]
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
