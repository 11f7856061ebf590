"""Draws a board with the largest tiles that fit, and scrolls if even the smallest do not."""

from arcade.kit.app import App
from arcade.screen.canvas import Area, Canvas, Line
from arcade.sokoban.rules.board import Board, Direction, Position, Square
from arcade.sokoban.screens.board.looks import NO_MARKS, Looks, Marks
from arcade.sokoban.screens.board.orientation import UPRIGHT, Grid, Orientation
from arcade.sokoban.screens.board.overview import Overview
from arcade.sokoban.screens.board.tiles import CLASSIC, Layer, Look, Size, Tiles, sizes, tiles_for
from arcade.sokoban.settings import GLYPHS

# The view scrolls when the worker comes within this many squares of its edge.
_SCROLL_MARGIN = 3
# With more marks than this, repainting what is in view is quicker than finding what changed.
_MANY_MARKS = 500


class BoardView:
    def __init__(self, app: App, board: Board, *, all_floor: bool = False) -> None:
        self._app = app
        self._all_floor = all_floor
        self._tiles: Tiles | None = None
        self._room: Area | None = None
        self._window = Area(0, 0, 0, 0)  # This is the part of the board in view, in squares.
        self.area = Area(0, 0, 0, 0)  # This is where that part is on the canvas.
        self._orientation = UPRIGHT
        self._overview: Overview | None = None
        self.whole_level = False  # If set, a large level is shown in dots and does not scroll.
        self.dragged_to: Square | None = None  # It is drawn as a cursor, but never scrolled to.
        self.change_board(board)

    @property
    def orientation(self) -> Orientation:
        return self._orientation

    @orientation.setter
    def orientation(self, orientation: Orientation) -> None:
        self._orientation = orientation
        self.change_board(self.board)

    @property
    def is_too_large(self) -> bool:
        """Says whether the board was too large for the smallest tiles when it was last drawn."""
        return self._window.height < self.grid.height or self._window.width < self.grid.width

    @property
    def size(self) -> Size:
        """Returns the size that a square had when the board was last drawn."""
        return CLASSIC if self._tiles is None else self._tiles.size

    @property
    def overview_scale(self) -> int | None:
        """Returns how many squares a dot is across, or None if the level is not shown in dots."""
        return self._overview.scale if self._overview else None

    def similar_view(self, board: Board) -> "BoardView":
        """Returns a view of `board` with this view's orientation and whole-level setting."""
        view = BoardView(self._app, board)
        view.orientation, view.whole_level = self.orientation, self.whole_level
        return view

    def on_board(self, direction: Direction) -> Direction:
        """Turns a direction on the screen into the direction on the board."""
        return self._on_board[direction]

    def change_board(self, board: Board) -> None:
        self.board = board
        self.grid = Grid(board, self._orientation)
        self._on_board = self._orientation.on_board()
        self._faces = {
            self.on_board(Direction.LEFT): Layer.WORKER_LEFT,
            self.on_board(Direction.RIGHT): Layer.WORKER_RIGHT,
        }
        self._looks = Looks(board, self.grid.step_down, all_floor=self._all_floor)
        self._room = None
        # Painted bands are kept by their first row, until their boxes or marks change.
        self._bands: dict[int, list[Line]] = {}

    def square_at(self, row: int, column: int, *, dragged: Square | None = None) -> Square | None:
        """Returns the square in a cell. Of two, it picks the likelier target, or else the upper."""
        if self._tiles is None or not self.area.holds(row, column):
            return None
        if self._overview:
            return self._overview.square_at(row, column)
        window, size, pixel = self._window, self.size, 2 * (row - self.area.top)
        across = window.left + (column - self.area.left) // size.width
        upper, lower = (
            self.grid.square(min(window.top + half // size.height, window.bottom - 1), across)
            for half in (pixel, pixel + 1)
        )
        if self._all_floor:  # In the editor, painting must not change which square a cell means.
            return upper
        return max(upper, lower, key=lambda square: self._click_priority(square, dragged))

    def pixel_of(self, square: Square) -> tuple[int, int]:
        """Returns the top left of the square on the canvas, in half rows and in columns."""
        row, column = self.grid.locate(square)
        return (
            2 * self.area.top + (row - self._window.top) * self.size.height,
            self.area.left + (column - self._window.left) * self.size.width,
        )

    def cell_of(self, square: Square) -> tuple[int, int]:
        """Returns the square's first cell that is not shared with the square above."""
        if self._overview:
            return self._overview.cell_of(square)
        pixel, column = self.pixel_of(square)
        return (pixel + 1) // 2, column

    def draw(
        self,
        canvas: Canvas,
        room: Area,
        position: Position,
        facing: Direction = Direction.DOWN,
        *,
        marks: Marks = NO_MARKS,
        dead: frozenset[Square] = frozenset(),
        cursor: Square | None = None,
    ) -> None:
        tiles = self._fit(room)
        if self.whole_level and self.is_too_large:
            overview = self._fit_overview(room)
            overview.draw(canvas, position, marks, dead, self.dragged_to or cursor)
            return
        self._follow(tiles, cursor or position.worker)
        cursor = self.dragged_to or cursor
        self._note_changes(position.boxes, marks, dead)
        window = self._window
        lines: list[Line] = []
        for row in range(window.top, window.bottom, tiles.size.band):
            if row not in self._bands:
                self._bands[row] = self._paint(tiles, row, window.left, window.width)
            lines += self._bands[row]
        canvas.paste(self.area.top, self.area.left, lines)
        worker = (*self._looks.at(position.worker)[:1], self._faces.get(facing, Layer.WORKER))
        if position.worker in self.board.goals:
            worker += (Layer.ON_GOAL,)
        on_top = {position.worker: worker}
        if cursor:
            on_top[cursor] = (*on_top.get(cursor, self._looks.at(cursor)), Layer.CURSOR)
        self._draw_over(canvas, tiles, on_top)
        self._mark_hidden_edges(canvas)

    def _draw_over(self, canvas: Canvas, tiles: Tiles, looks: dict[Square, Look]) -> None:
        for row, column in map(self.grid.locate, looks):
            if self._window.holds(row, column):
                squares = [self.grid.square(each, column) for each in self._band_of(row)]
                picture = tiles[tuple(looks.get(each) or self._looks.at(each) for each in squares)]
                canvas.paste(*self.cell_of(squares[0]), picture)

    def _band_of(self, row: int) -> range:
        """Returns the rows of squares that are drawn together with this one."""
        first = row - row % self.size.band
        return range(first, min(first + self.size.band, self.grid.height))

    def _click_priority(self, square: Square, dragged: Square | None) -> tuple[bool, int]:
        """Prefers floor to wall. After that, a press prefers a box and a drag the nearer row."""
        is_floor = square in self.board.inside
        if dragged:
            return is_floor, -abs(self.grid.locate(square)[0] - self.grid.locate(dragged)[0])
        return is_floor, square in self._looks.boxes

    def _fit(self, room: Area) -> Tiles:
        theme, grid = self._app.theme, self.grid
        if self._overview and not self.whole_level:
            self._room = None
        if self._tiles is not None and room == self._room and self._tiles.theme is theme:
            return self._tiles
        self._overview = None
        options = sizes(theme)
        fitting = (
            size
            for size in options
            if size.rows(grid.height) <= room.height and grid.width * size.width <= room.width
        )
        size = next(fitting, options[-1])
        self._tiles = tiles_for(theme, tuple(self._app.settings[GLYPHS].items()), size)
        height = min(grid.height, 2 * room.height // size.height)
        width = min(grid.width, room.width // size.width)
        self._window = self._window._replace(height=height, width=width)
        self.area = room.centred(size.rows(height), width * size.width)
        self._room = room
        self._bands.clear()
        return self._tiles

    def _fit_overview(self, room: Area) -> Overview:
        if self._overview is None:
            glyphs = self._app.settings[GLYPHS]
            self._overview = Overview(self._app.theme, glyphs, self.board, self.grid, room)
            self.area = self._overview.area
        return self._overview

    def _follow(self, tiles: Tiles, square: Square) -> None:
        row, column = self.grid.locate(square)
        top, left, height, width = self._window
        new_left = _scrolled(left, width, self.grid.width, column)
        self._window = Area(_scrolled(top, height, self.grid.height, row), new_left, height, width)
        if new_left != left:
            self._slide(tiles, new_left - left)

    def _slide(self, tiles: Tiles, by: int) -> None:
        """Shifts the painted bands after a scroll of `by` squares right, and paints the rest."""
        window, painted, self._bands = self._window, self._bands, {}
        if abs(by) >= window.width:
            return
        first = window.right - by if by > 0 else window.left
        cells = by * tiles.size.width
        for row in painted.keys() & range(window.top, window.bottom):
            pairs = zip(painted[row], self._paint(tiles, row, first, abs(by)), strict=True)
            self._bands[row] = [_joined(old, new, cells) for old, new in pairs]

    def _note_changes(
        self, boxes: frozenset[Square], marks: Marks, dead: frozenset[Square]
    ) -> None:
        changed: set[Square] = set()
        looks = self._looks
        if boxes is not looks.boxes:
            changed |= boxes ^ looks.boxes
        if marks is not looks.marks and marks != looks.marks:
            if len(marks) + len(looks.marks) > _MANY_MARKS:
                self._bands.clear()
            else:
                changed |= {square for square, _ in marks.items() ^ looks.marks.items()}
        if dead is not looks.dead:
            changed |= dead ^ looks.dead
        for square in changed:
            self._bands.pop(self._band_of(self.grid.locate(square)[0]).start, None)
        looks.boxes, looks.marks, looks.dead = boxes, marks, dead

    def _paint(self, tiles: Tiles, row: int, first: int, count: int) -> list[Line]:
        band = self._band_of(row)
        looks = (self._looks.along(self.grid.squares(each, first, count)) for each in band)
        pictures = list(map(tiles.__getitem__, zip(*looks, strict=True)))
        lines = [Line([], []) for _ in range(tiles.size.rows(len(band)))]
        for index, (characters, styles) in enumerate(lines):
            for picture in pictures:
                characters += picture[index][0]
                styles += picture[index][1]
        return lines

    def _mark_hidden_edges(self, canvas: Canvas) -> None:
        area, window, style = self.area, self._window, self._app.theme.selected
        for hides, row, mark in (
            (window.top > 0, area.top, " ▲ "),
            (window.bottom < self.grid.height, area.bottom - 1, " ▼ "),
        ):
            if hides:
                canvas.centre(row, (mark, style), within=area)
        if window.left > 0:
            canvas.write(area.top + area.height // 2, area.left, ("◄ ", style))
        if window.right < self.grid.width:
            canvas.write(area.top + area.height // 2, area.right - 2, (" ►", style))


def _joined(old: Line, new: Line, cells: int) -> Line:
    if cells > 0:
        return Line(old.characters[cells:] + new.characters, old.styles[cells:] + new.styles)
    return Line(new.characters + old.characters[:cells], new.styles + old.styles[:cells])


def _scrolled(start: int, shown: int, total: int, focus: int) -> int:
    """Returns where the view starts on one axis. Near an edge, it jumps to centre the focus."""
    margin = min(_SCROLL_MARGIN, shown // 3)
    if not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(0, min(start, total - shown))
