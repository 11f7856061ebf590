"""The list of the Hall of Fame's tables, by game and collection."""

from collections.abc import Callable, Iterable, Sequence

from arcade.kit.app import App
from arcade.kit.scenes.lists import ListScene
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import body, draw_header, draw_panel
from arcade.storage.hall.entries import Table
from arcade.text import fit


class TableList(ListScene):
    title = "Hall of Fame"

    def __init__(
        self, app: App, tables: Sequence[Table], start: int, show: Callable[[int], None]
    ) -> None:
        super().__init__(app, len(tables), start)
        self._tables = tables
        self._show = show

    def search_texts(self) -> Iterable[str]:
        return (f"{table.group} {table.title}" for table in self._tables)

    def choose(self, item: int) -> None:
        self.manager.pop()
        self._show(item)

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, detail="All tables")
        inside = draw_panel(canvas, theme, body(canvas).centred(max(8, len(self._tables) + 3), 72))
        group_width, above = inside.width * 2 // 5, ""
        for row, index, selected in self.rows(canvas, inside):
            table = self._tables[index]
            group = fit(table.group if table.group != above else "", group_width - 1) + " "
            label = fit(f" {table.label}", inside.width - group_width)
            style = theme.selected if selected else theme.text
            canvas.write(row, inside.left, (group, theme.accent), (label, style))
            above = table.group
