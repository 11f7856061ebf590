"""A grid of styled cells that clips whatever is drawn on it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple

from arcade.screen.charset import ascii_cell
from arcade.text import cells

DEFAULT_COLOUR = -1


class Style(NamedTuple):
    foreground: int = DEFAULT_COLOUR  # 0 to 255, in xterm's order
    background: int = DEFAULT_COLOUR
    bold: bool = False
    reverse: bool = False
    underline: bool = False


Span = tuple[str, Style]


class Line(NamedTuple):
    """A run of cells, ready for a canvas. Lines are shared, so none is changed once it is made."""

    characters: list[str]
    styles: list[Style]

    @classmethod
    @lru_cache(maxsize=256)  # most of a frame's words were in the frame before
    def of(cls, *spans: Span) -> "Line":
        characters: list[str] = []
        styles: list[Style] = []
        for text, style in spans:
            characters += cells(text)
            styles += [style] * (len(characters) - len(styles))
        return cls(characters, styles)

    @property
    def width(self) -> int:
        return len(self.characters)


class Area(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @property
    def bottom(self) -> int:
        """The first row below the area."""
        return self.top + self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row < self.bottom and self.left <= column < self.right

    def centred(self, height: int, width: int) -> "Area":
        """Returns a centred area of this size, made smaller if it does not fit in this one."""
        height, width = min(height, self.height), min(width, self.width)
        top, left = (self.height - height) // 2, (self.width - width) // 2
        return Area(self.top + top, self.left + left, height, width)

    def inset(self, rows: int, columns: int) -> "Area":
        height, width = max(0, self.height - 2 * rows), max(0, self.width - 2 * columns)
        return Area(self.top + rows, self.left + columns, height, width)


class ClickTarget(NamedTuple):
    area: Area
    action: Callable[[], object]
    repeats: bool = False  # the second press of a double click counts too


class Canvas:
    """Records which lines are put where, and works out a row's cells only when asked.

    That way, rows that are the same as in the last frame cost almost nothing.
    """

    def __init__(self, height: int, width: int, background: Style, *, unicode: bool = True) -> None:
        self.height = height
        self.width = width
        self.area = Area(0, 0, height, width)
        self.click_targets: list[ClickTarget] = []
        self._background = background
        self._unicode = unicode
        self._placed_lines: list[tuple[tuple[int, Line], ...]] = [()] * height

    def line(self, row: int) -> Line:
        """Returns a copy of the row's current cells."""
        whole = Line([" "] * self.width, [self._background] * self.width)
        for column, line in self._placed_lines[row]:
            _overwrite(whole, column, line)
        if self._unicode:
            return whole
        return Line(list(map(ascii_cell, whole.characters)), whole.styles)

    def lines(self) -> list[Line]:
        return list(map(self.line, range(self.height)))

    def changes_since(self, old: "Canvas | None") -> Iterator[tuple[int, int, int]]:
        """Yields `(row, start, end)` for each run of cells that may differ from the old canvas."""
        if old is None or old._conditions() != self._conditions():
            yield from ((row, 0, self.width) for row in range(self.height))
            return
        for row in compress(count(), map(ne, self._placed_lines, old._placed_lines)):
            start, end = self.width, 0
            for pair in zip_longest(self._placed_lines[row], old._placed_lines[row]):
                if pair[0] != pair[1]:
                    for column, (characters, _) in filter(None, pair):
                        start, end = min(start, column), max(end, column + len(characters))
            # One more cell on each side covers a wide character that was cut in half.
            if (start := max(start - 1, 0)) < (end := min(end + 1, self.width)):
                yield row, start, end

    def put(self, row: int, column: int, line: Line) -> int:
        """Draws the line, and returns the column after its end."""
        if 0 <= row < self.height:
            self._placed_lines[row] += ((column, line),)
        return column + len(line.characters)

    def write(self, row: int, column: int, *spans: Span) -> int:
        return self.put(row, column, Line.of(*spans))

    def centre(self, row: int, *spans: Span, within: Area | None = None) -> int:
        """Draws centred text, and returns the column where it starts."""
        area, line = within or self.area, Line.of(*spans)
        column = area.left + max(0, area.width - line.width) // 2
        self.put(row, column, line)
        return column

    def write_right(self, row: int, end: int, *spans: Span) -> int:
        """Draws up to the column before `end`, and returns the column where the text starts."""
        line = Line.of(*spans)
        self.put(row, end - line.width, line)
        return end - line.width

    def paste(self, top: int, left: int, lines: Iterable[Line]) -> None:
        for row, line in enumerate(lines, top):
            self.put(row, left, line)

    def fill(self, area: Area, style: Style) -> None:
        blank = Line.of((" " * area.width, style))
        self.paste(area.top, area.left, [blank] * area.height)

    def on_click(self, area: Area, action: Callable[[], object], *, repeats: bool = False) -> None:
        self.click_targets.append(ClickTarget(area, action, repeats))

    def text(self) -> str:
        return "\n".join("".join(line.characters).rstrip() for line in self.lines())

    def _conditions(self) -> object:
        """Returns everything that affects how a row looks, apart from the lines put on it."""
        return self.area, self._background, self._unicode


def _overwrite(target: Line, column: int, line: Line) -> None:
    (row, row_styles), (characters, styles) = target, line
    end, width = column + len(characters), len(row)
    if column < 0 or end > width:
        start, after, end = max(column, 0), end, min(end, width)
        if start >= end:
            return
        cut_short = end < after and not characters[end - column]
        characters = characters[start - column : end - column]
        styles = styles[start - column : end - column]
        characters[0] = characters[0] or " "
        characters[-1] = " " if cut_short else characters[-1]
        column = start
    if characters:
        # Half of a wide character cannot be shown.
        if not row[column]:
            row[column - 1] = " "
        if end < width and not row[end]:
            row[end] = " "
        row[column:end] = characters
        row_styles[column:end] = styles
