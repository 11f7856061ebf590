"""Draws squares with a brush, by the keys or the mouse."""

from arcade.screen.events import Button
from arcade.sokoban.rules.level import Tile
from arcade.sokoban.screens.editor.state import EditorState


class Pen:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self.brush = Tile.WALL
        self._stroke: Tile | None = None  # This is the tile that a mouse drag is painting.

    def move(self, rows: int, columns: int) -> None:
        state = self._state
        state.go(*state.draft.reach(state.row + rows, state.column + columns))
        state.refresh()

    def stamp(self, tile: Tile) -> None:
        state = self._state
        state.draft.paint(state.row, state.column, tile)
        state.refresh()

    def drag(self, rows: int, columns: int) -> None:
        self.stamp(self.brush)
        self.move(rows, columns)
        self.stamp(self.brush)

    def point(self, button: Button, place: tuple[int, int] | None) -> None:
        if button in (Button.LEFT, Button.RIGHT):
            brush = self.brush if button is Button.LEFT else Tile.FLOOR
            self._stroke = brush if place else None
            self._state.draft.end_run()
            if place:
                self._state.go(*place)
        if place and self._stroke:
            self._draw_line_to(*place, self._stroke)

    def end_stroke(self) -> None:
        self._stroke = None

    def _draw_line_to(self, row: int, column: int, tile: Tile) -> None:
        """Fills in the squares that a quick mouse skips. The whole stroke is one undo step."""
        state = self._state
        steps = max(abs(row - state.row), abs(column - state.column), 1)
        for step in range(1, steps + 1):
            state.draft.paint(
                state.row + round((row - state.row) * step / steps),
                state.column + round((column - state.column) * step / steps),
                tile,
                "stroke",
            )
        state.go(row, column)
        state.refresh()
