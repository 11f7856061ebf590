"""Drawing squares with a brush, by the keys or the mouse."""

from arcade.screen.events import Button
from arcade.sokoban.rules.level import Tile
from arcade.sokoban.screens.editor.state import Desk


class Pen:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.brush = Tile.WALL
        self._stroke: Tile | None = None  # what the mouse is dragging

    def move(self, rows: int, columns: int) -> None:
        desk = self._desk
        desk.go(*desk.draft.reach(desk.row + rows, desk.column + columns))
        desk.refresh()

    def stamp(self, tile: Tile) -> None:
        desk = self._desk
        desk.draft.paint(desk.row, desk.column, tile)
        desk.refresh()

    def drag(self, rows: int, columns: int) -> None:
        self.stamp(self.brush)
        self.move(rows, columns)
        self.stamp(self.brush)

    def point(self, button: Button, place: tuple[int, int] | None) -> None:
        if button in (Button.LEFT, Button.RIGHT):
            brush = self.brush if button is Button.LEFT else Tile.FLOOR
            self._stroke = brush if place else None
            self._desk.draft.end_run()
            if place:
                self._desk.go(*place)
        if place and self._stroke:
            self._draw_line_to(*place, self._stroke)

    def end_stroke(self) -> None:
        self._stroke = None

    def _draw_line_to(self, row: int, column: int, tile: Tile) -> None:
        """A quick mouse skips squares. The whole stroke is one undo step."""
        desk = self._desk
        steps = max(abs(row - desk.row), abs(column - desk.column), 1)
        for step in range(1, steps + 1):
            desk.draft.paint(
                desk.row + round((row - desk.row) * step / steps),
                desk.column + round((column - desk.column) * step / steps),
                tile,
                "stroke",
            )
        desk.go(row, column)
        desk.refresh()
