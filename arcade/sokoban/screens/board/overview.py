"""Draws a large level in dots. A dot is half a cell, and stands for one or more squares."""

from collections.abc import Mapping
from functools import lru_cache

from arcade.screen.canvas import Area, Canvas, Line, Style
from arcade.screen.theme import Theme
from arcade.sokoban.rules.board import Board, Position, Square
from arcade.sokoban.rules.level import Tile
from arcade.sokoban.screens.board.orientation import Grid
from arcade.sokoban.screens.board.tiles import Layer

# A dot shows one of these kinds. If its squares hold several, it shows the last in this list.
(
    _NOTHING,
    _FLOOR,
    _DEAD,
    _SOME_WALL,
    _WALL,
    _REACH_DEAD,
    _REACH,
    _GOAL,
    _TRAIL,
    _PLACED,
    _BOX,
    _STUCK,
    _CHOSEN,
    _WORKER,
    _CURSOR,
) = range(15)
_MARKS = {
    Layer.REACH_DEAD: _REACH_DEAD,
    Layer.REACH: _REACH,
    Layer.TRAIL: _TRAIL,
    Layer.TARGET: _TRAIL,
    Layer.STUCK: _STUCK,
    Layer.CHOSEN: _CHOSEN,
}
# Each kind has a palette letter, a glyph and a role. With no letter, the role gives its colour.
_LOOKS: dict[int, tuple[str, Tile | str, str]] = {
    _NOTHING: ("", " ", "text"),
    _FLOOR: ("f", Tile.FLOOR, "tile_floor"),
    _DEAD: ("d", ",", "tile_dead"),
    _SOME_WALL: ("w", ":", "dim"),
    _WALL: ("W", Tile.WALL, "dim"),
    _REACH_DEAD: ("R", "x", "tile_reach_dead"),
    _REACH: ("r", "o", "tile_reach"),
    _GOAL: ("g", Tile.GOAL, "tile_goal"),
    _TRAIL: ("v", "~", "tile_trail"),
    _PLACED: ("p", Tile.BOX_ON_GOAL, "tile_placed"),
    _BOX: ("b", Tile.BOX, "tile_box"),
    _STUCK: ("x", Tile.BOX, "tile_stuck"),
    _CHOSEN: ("c", Tile.BOX, "tile_chosen"),
    _WORKER: ("", Tile.WORKER, "tile_worker"),
    _CURSOR: ("h", "X", "caret"),
}
# These draw a wall in the upper half of a cell, in the lower half, and in both.
_HALF_BLOCKS, _ASCII_HALVES = "▀▄█", '"_'


class Overview:
    def __init__(
        self, theme: Theme, glyphs: Mapping[Tile, str], board: Board, grid: Grid, room: Area
    ) -> None:
        self._theme = theme
        self._glyphs = glyphs
        self._board = board
        self._grid = grid
        # A dot is this many squares across.
        self.scale = max(
            _divide_up(grid.height, 2 * room.height), _divide_up(grid.width, room.width)
        )
        self.area = room.centred(
            _divide_up(grid.height, 2 * self.scale), _divide_up(grid.width, self.scale)
        )
        self._ground = bytearray(board.square(board.height + 1, 0))
        for kind, squares in (_FLOOR, board.inside), (_WALL, board.walls), (_GOAL, board.goals):
            for square in squares:
                self._ground[square] = kind
        self._kinds = self._ground
        self._boxes: frozenset[Square] = frozenset()
        self._marks: Mapping[Square, Layer] = {}
        self._dead: frozenset[Square] = frozenset()
        # Each line is kept with the squares that it shows, and is repainted only if they change.
        self._lines: dict[int, tuple[list[bytearray], Line]] = {}
        self._cell = lru_cache(None)(self._in_colour if theme.palette else self._as_text)

    def cell_of(self, square: Square) -> tuple[int, int]:
        row, column = self._grid.locate(square)
        return self.area.top + row // (2 * self.scale), self.area.left + column // self.scale

    def square_at(self, row: int, column: int) -> Square:
        """Returns the square in this cell that a click most likely means."""
        grid, scale = self._grid, self.scale
        top, left = (row - self.area.top) * 2 * scale, (column - self.area.left) * scale
        rows, width = range(top, min(top + 2 * scale, grid.height)), min(scale, grid.width - left)
        squares = (square for each in rows for square in grid.squares(each, left, width))
        return max(squares, key=self._click_priority)

    def draw(
        self,
        canvas: Canvas,
        position: Position,
        marks: Mapping[Square, Layer],
        dead: frozenset[Square],
        cursor: Square | None,
    ) -> None:
        same_marks = marks is self._marks or marks == self._marks
        if position.boxes is not self._boxes or dead is not self._dead or not same_marks:
            self._boxes, self._marks, self._dead = position.boxes, marks, dead
            self._kinds = self._without_the_worker()
        kinds = self._kinds.copy()
        kinds[position.worker] = _WORKER
        if cursor:
            kinds[cursor] = _CURSOR
        rows = 2 * self.scale
        for index in range(self.area.height):
            strips = [self._strip(kinds, index * rows + row) for row in range(rows)]
            if index not in self._lines or self._lines[index][0] != strips:
                self._lines[index] = strips, self._paint(strips)
            canvas.put(self.area.top + index, self.area.left, self._lines[index][1])

    def _click_priority(self, square: Square) -> tuple[bool, ...]:
        in_reach = self._marks.get(square) in (Layer.REACH, Layer.REACH_DEAD)
        is_goal, has_box = square in self._board.goals, square in self._boxes
        is_inside = square in self._board.inside
        return in_reach and is_goal, has_box and not is_goal, has_box, in_reach, is_goal, is_inside

    def _without_the_worker(self) -> bytearray:
        kinds = self._ground.copy()
        for square in self._dead:
            kinds[square] = _DEAD
        for square in self._boxes:
            kinds[square] = _PLACED if kinds[square] == _GOAL else _BOX
        for square, mark in self._marks.items():
            if (kind := _MARKS.get(mark, _NOTHING)) > kinds[square]:
                kinds[square] = kind
        return kinds

    def _strip(self, kinds: bytearray, row: int) -> bytearray:
        """Returns the kinds along a row of squares, padded to a whole number of dots."""
        squares = self._grid.squares(row, 0, self._grid.width if row < self._grid.height else 0)
        strip = kinds[squares.start : squares.stop : squares.step]
        return strip.ljust(self.area.width * self.scale, b"\0")

    def _paint(self, strips: list[bytearray]) -> Line:
        scale = self.scale
        slices = [strip[column::scale] for strip in strips for column in range(scale)]
        upper, lower = (
            map(_dot, zip(*half, strict=True))
            for half in (slices[: scale * scale], slices[scale * scale :])
        )
        characters, styles = zip(*map(self._cell, upper, lower), strict=True)
        return Line(list(characters), list(styles))

    def _in_colour(self, upper: int, lower: int) -> tuple[str, Style]:
        top, bottom = self._colour(upper), self._colour(lower)
        return " " if top == bottom else "▄", Style(bottom, top)

    def _colour(self, kind: int) -> int:
        letter, _, role = _LOOKS[kind]
        return self._theme.palette[letter] if letter else self._theme[role].background

    def _as_text(self, upper: int, lower: int) -> tuple[str, Style]:
        """One character cannot show two pieces, so it shows the one that matters more."""
        kind, theme = max(upper, lower), self._theme
        _, glyph, role = _LOOKS[kind]
        glyph = self._glyphs[glyph] if isinstance(glyph, Tile) else glyph
        if kind == _WALL:
            walls = _HALF_BLOCKS if theme.unicode and not theme.classic else _ASCII_HALVES + glyph
            if lower != _WALL:
                glyph = walls[0]
            elif upper != _WALL:
                glyph = walls[1]
            else:
                glyph = walls[2]
        return glyph, theme[role]


@lru_cache(4096)
def _dot(kinds: tuple[int, ...]) -> int:
    # A dot that is less than half wall looks different, or a maze would be one solid block.
    kind = max(kinds)
    return _SOME_WALL if kind == _WALL and 2 * kinds.count(_WALL) < len(kinds) else kind


def _divide_up(total: int, size: int) -> int:
    return -(-total // max(1, size))
