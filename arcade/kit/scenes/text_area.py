"""Holds several lines of text being typed, with a caret that can move anywhere in them."""

import re
from collections.abc import Sequence

from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Click
from arcade.screen.theme import Theme
from arcade.text import clip, printable, width

_LINE_END = re.compile(r"\r\n?|\n")


class TextArea:
    """Lines are never wrapped. Instead, the line with the caret scrolls sideways."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = list(lines) or [""]
        self._row = len(self.lines) - 1
        self._column = len(self.lines[-1])
        self._top = 0
        self._area = Area(0, 0, 0, 0)

    def type(self, text: str) -> None:
        line = self.lines[self._row]
        new = [printable(each) for each in _LINE_END.split(text)]
        new[0] = line[: self._column] + new[0]
        rest, self._column = line[self._column :], len(new[-1])
        self.lines[self._row : self._row + 1] = [*new[:-1], new[-1] + rest]
        self._row += len(new) - 1

    def erase(self) -> None:
        if self._row or self._column:
            self.move(0, -1)
            self.erase_next()

    def erase_next(self) -> None:
        row, column, line = self._row, self._column, self.lines[self._row]
        if column < len(line):
            self.lines[row] = line[:column] + line[column + 1 :]
        else:
            self.lines[row : row + 2] = ["".join(self.lines[row : row + 2])]

    def clear_line(self) -> None:
        self.lines[self._row], self._column = "", 0

    def move(self, rows: int, columns: int) -> None:
        """Moves the caret. Moving past either end of a line goes on to the neighbouring line."""
        row, column = self._row + rows, self._column + columns
        if columns < 0 and column < 0 < row:
            row, column = row - 1, len(self.lines[row - 1])
        elif columns > 0 and column > len(self.lines[row]) and row + 1 < len(self.lines):
            row, column = row + 1, 0
        self._go(row, column)

    def to_line_start(self) -> None:
        self._column = 0

    def to_line_end(self) -> None:
        self._column = len(self.lines[self._row])

    def point(self, click: Click) -> None:
        if self._area.holds(click.row, click.column):
            self._go(self._top + click.row - self._area.top, click.column - self._area.left)

    def draw(self, canvas: Canvas, theme: Theme, area: Area) -> None:
        self._area = area
        self._top = min(max(self._top, self._row - area.height + 1), self._row)
        for row, line in enumerate(self.lines[self._top : self._top + area.height], self._top):
            spans = [(clip(line, area.width), theme.text)]
            if row == self._row:
                before = line[: self._column][-area.width :]
                under, after = line[self._column :][:1] or " ", line[self._column + 1 :]
                while before and width(before + under) > area.width:
                    before = before[1:]
                after = clip(after, area.width - width(before + under))
                spans = [(before, theme.text), (under, theme["caret"]), (after, theme.text)]
            canvas.write(area.top + row - self._top, area.left, *spans)
        if self._top:
            canvas.write(area.top, area.right, ("▲", theme.dim))
        if self._top + area.height < len(self.lines):
            canvas.write(area.bottom - 1, area.right, ("▼", theme.dim))

    def _go(self, row: int, column: int) -> None:
        self._row = max(0, min(row, len(self.lines) - 1))
        self._column = max(0, min(column, len(self.lines[self._row])))
