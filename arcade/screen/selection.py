"""The cursor in a list, and the part of the list that is in view."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import Theme


class Selection:
    def __init__(self, count: int, index: int = 0) -> None:
        self.count = count
        self.index = 0
        self.page = 10
        self._top: int | None = None
        self.go(index)

    def go(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))

    def move(self, rows: int) -> None:
        self.go(self.index + rows)

    def reveal(self, index: int) -> None:
        """Scrolls up as far as this item, if that keeps the cursor in view."""
        if self._top is not None:
            self._top = min(self._top, index)

    def turn_page(self, way: int) -> None:
        self.move(way * self.page)

    def first(self) -> None:
        self.go(0)

    def last(self) -> None:
        self.go(self.count)

    def cycle(self, rows: int) -> None:
        self.index = (self.index + rows) % max(self.count, 1)

    def rows(
        self, canvas: Canvas, theme: Theme, area: Area, choose: Callable[[], object] | None = None
    ) -> Iterator[tuple[int, int]]:
        """Yields the canvas row and the index of each item in view.

        A click selects an item, and a click on the selected one chooses it.
        """
        self.page = max(1, area.height)
        top = self.index - self.page // 2 if self._top is None else self._top
        top = min(max(top, self.index - self.page + 1), self.index)
        self._top = top = max(0, min(top, self.count - self.page))
        if self.count > self.page:
            thumb = (self.page - 1) * self.index // (self.count - 1)
            for row in range(self.page):
                mark = ("█", theme.dim) if row == thumb else ("│", theme.border)
                canvas.write(area.top + row, area.right, mark)
        for row, index in enumerate(range(top, min(top + self.page, self.count)), area.top):
            action = choose if choose and index == self.index else partial(self.go, index)
            canvas.on_click(Area(row, area.left, 1, area.width), action, repeats=True)
            yield row, index


class Scroll:
    """Tracks which part of a text is in view, for a text that has no cursor."""

    def __init__(self) -> None:
        self.top = self.page = self.hidden = 0

    def fit(self, rows: int, page: int) -> slice:
        """Returns which of a text's `rows` to show in a space that is `page` rows high."""
        self.page, self.hidden = page, max(0, rows - page)
        self.move(0)
        return slice(self.top, self.top + page)

    def is_needed(self) -> bool:
        return self.hidden > 0

    def move(self, rows: int) -> None:
        self.top = max(0, min(self.top + rows, self.hidden))

    def turn_page(self, way: int) -> None:
        self.move(way * self.page)

    def first(self) -> None:
        self.top = 0

    def last(self) -> None:
        self.top = self.hidden
