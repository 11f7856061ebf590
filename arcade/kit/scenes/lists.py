"""A list that scrolls, and can be searched and arranged."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial

from arcade.kit.app import App
from arcade.kit.keys import ERASERS, Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.events import Input, Wheel
from arcade.screen.scene import Typing
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.text import folded


class ListScene(ArcadeScene):
    choose_word = "open"
    if_empty = "Nothing matches."

    def __init__(self, app: App, count: int, start: int = 0) -> None:
        super().__init__(app)
        self._count = count
        self._arranged: Sequence[int] = range(count)
        self._listed: Sequence[int] = self._arranged
        self._selection = Selection(count, start)
        self._search: TextField | None = None
        self.headings: Mapping[int, Callable[[int], Sequence[Span]]] = {}  # keyed by the next item
        self._headed = Selection(0)

    def search_texts(self) -> Iterable[str]:
        """Returns, for each item, the text that a search looks in."""
        raise NotImplementedError

    def choose(self, item: int) -> None:
        raise NotImplementedError

    @property
    def current(self) -> int | None:
        return self._listed[self._selection.index] if self._listed else None

    @property
    def listed(self) -> Sequence[int]:
        return self._listed

    def select(self, item: int) -> None:
        """Ends any search, and puts the cursor on the item if that is listed."""
        self._search = None
        self._listed = self._arranged
        self._selection.count = len(self._listed)
        self._selection.go(
            self._listed.index(item) if item in self._listed else self._selection.index
        )

    def arrange(self, items: Sequence[int] | None) -> None:
        """Lists only these items, in this order, or all if given None. Selects the first."""
        self._arranged = range(self._count) if items is None else items
        self.select(self._arranged[0] if self._arranged else 0)

    def recount(self, count: int) -> None:
        """Starts again with this many items. Call it when the items themselves have changed."""
        self._count = count
        vars(self).pop("_searchable", None)
        self.arrange(None)

    def begin_search(self) -> None:
        self._search = TextField()

    def matching(self, wanted: str) -> Sequence[int]:
        """Returns the items that match the typed text."""
        words = folded(wanted).split()
        matches = ((item, self._searchable[item]) for item in self._arranged)
        return [item for item, text in matches if all(map(text.__contains__, words))]

    def search_again(self) -> None:
        """Repeats the current search, and keeps the cursor on the same row."""
        if self._search:
            row = self._selection.index
            self._narrow(self._search.text)
            self._selection.go(row)

    def end_search(self) -> None:
        self.select(self.current or 0)

    def own_bindings(self) -> list[Binding]:
        selection, word = self._selection, self.choose_word
        return [
            *self.keymap.bind_up_and_down(selection.move),
            *(
                self.bind(
                    commands, partial(selection.turn_page, way), help="Turn the page", label=label
                )
                for commands, way, label in (
                    ((Keys.LEFT, Keys.PAGE_UP), -1, "Previous page"),
                    ((Keys.RIGHT, Keys.PAGE_DOWN), 1, "Next page"),
                )
            ),
            *self.bind_first_and_last(selection.first, selection.last),
            self.bind(Keys.SELECT, self._choose_current, help=word.capitalize(), footer=word),
            self.bind(
                Keys.SEARCH, self.begin_search, footer="search", when=lambda: not self._search
            ),
        ]

    def closing_bindings(self) -> list[Binding]:
        if not self._search:
            return super().closing_bindings()
        *others, _back = super().closing_bindings()
        end = self.bind(Keys.CANCEL, self.end_search, help="End the search", footer="end search")
        clear = self.bind(Keys.ERASE_ALL, self._clear, help="Clear")
        return [self.bind(ERASERS, self._erase, help="Erase"), clear, *others, end]

    @property
    def typing(self) -> Typing | None:
        return self._search.typing if self._search else None

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._selection.move(event.rows)
        if self._search and self._search.handle(event):
            self._narrow(self._search.text)
            return True
        return False

    def rows(self, canvas: Canvas, area: Area) -> Iterator[tuple[int, int, bool]]:
        """Yields each visible item as its canvas row, its index, and whether it is selected."""
        if self._search:
            end = canvas.write(area.top, area.left, ("Search ", self.theme.accent))
            self._search.draw(canvas, self.theme, Area(area.top, end, 1, area.right - end))
            area = Area(area.top + 1, area.left, area.height - 1, area.width)
        if not self._listed:
            canvas.centre(area.top + 1, (self.if_empty, self.theme.dim), within=area)
        if self.headings and self._listed == range(self._count):
            yield from self._headed_rows(canvas, area)
            return
        for row, index in self._selection.rows(canvas, self.theme, area, self._choose_current):
            yield row, self._listed[index], index == self._selection.index

    def _headed_rows(self, canvas: Canvas, area: Area) -> Iterator[tuple[int, int, bool]]:
        """Does the work of `rows` for a list with headings. The cursor skips the headings."""
        lines: list[tuple[int, bool]] = []
        for item in range(self._count):
            if item in self.headings:
                lines.append((item, True))
            lines.append((item, False))
        cursor, self._selection.page = self._selection.index, area.height
        self._headed.count = len(lines)
        self._headed.go(lines.index((cursor, False)))
        self._headed.reveal(self._headed.index - (cursor in self.headings))
        for row, index in self._headed.rows(canvas, self.theme, area):
            item, is_heading = lines[index]
            again = item == cursor and not is_heading
            click = self._choose_current if again else partial(self._selection.go, item)
            canvas.on_click(Area(row, area.left, 1, area.width), click, repeats=True)
            if is_heading:
                canvas.write(row, area.left, *self.headings[item](area.width))
            else:
                yield row, item, item == cursor

    @cached_property
    def _searchable(self) -> list[str]:
        return list(map(folded, self.search_texts()))

    def _choose_current(self) -> None:
        if (item := self.current) is not None:
            self.choose(item)

    def _erase(self) -> None:
        if self._search:
            self._search.erase()
            self._narrow(self._search.text)

    def _clear(self) -> None:
        self.begin_search()
        self._narrow("")

    def _narrow(self, wanted: str) -> None:
        self._listed = self.matching(wanted)
        self._selection.count = len(self._listed)
        self._selection.go(0)
