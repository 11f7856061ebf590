"""Draws a board: the largest tiles that fit, and scrolling when even the smallest do not."""

from arcade.kit.app import App
from arcade.screen.canvas import Area, Canvas, Line
from arcade.sokoban.rules.board import Board, Direction, Position, Square
from arcade.sokoban.screens.board.looks import NO_MARKS, Looks, Marks
from arcade.sokoban.screens.board.orientation import UPRIGHT, Grid, Orientation
from arcade.sokoban.screens.board.overview import Overview
from arcade.sokoban.screens.board.tiles import Layer, Size, Tiles, sizes, tiles_for
from arcade.sokoban.settings import GLYPHS

# How near the worker may come to an edge that hides more, before the view jumps.
_SCROLL_MARGIN = 3
# With more marks than this, repainting what is in view is quicker than finding what changed.
_MANY_MARKS = 500


class BoardView:
    def __init__(self, app: App, board: Board, *, all_floor: bool = False) -> None:
        self._app = app
        self._all_floor = all_floor
        self._tiles: Tiles | None = None
        self._room: Area | None = None
        self._window = Area(0, 0, 0, 0)  # the part of the board in view, in squares
        self.area = Area(0, 0, 0, 0)  # where that is on the canvas
        self._orientation = UPRIGHT
        self._overview: Overview | None = None
        self.whole_level = False  # rather than scroll
        self.dragged_to: Square | None = None  # shown like the cursor, but never scrolled to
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
        """Whether even the smallest tiles did not fit when it was last drawn."""
        return self._window.height < self.grid.height or self._window.width < self.grid.width

    @property
    def overview_scale(self) -> int | None:
        """How many squares a dot is across, while the level is shown in dots."""
        return self._overview.scale if self._overview else None

    def turned_alike(self, board: Board) -> "BoardView":
        view = BoardView(self._app, board)
        view.orientation, view.whole_level = self.orientation, self.whole_level
        return view

    def on_board(self, direction: Direction) -> Direction:
        """The board's name for a direction on the screen."""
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
        # A frame repaints only the rows whose boxes or marks have changed.
        self._rows: dict[int, list[Line]] = {}

    def square_at(self, row: int, column: int) -> Square | None:
        if self._tiles is None or not self.area.holds(row, column):
            return None
        if self._overview:
            return self._overview.square_at(row, column)
        size = self._tiles.size
        return self.grid.square(
            self._window.top + (row - self.area.top) // size.rows,
            self._window.left + (column - self.area.left) // size.columns,
        )

    def cell_of(self, square: Square) -> tuple[int, int]:
        """The top left of the square on the canvas."""
        if self._overview:
            return self._overview.cell_of(square)
        row, column = self.grid.locate(square)
        size = self._tiles.size if self._tiles is not None else Size(1, 1)
        return (
            self.area.top + (row - self._window.top) * size.rows,
            self.area.left + (column - self._window.left) * size.columns,
        )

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
        for row in range(window.top, window.bottom):
            if row not in self._rows:
                self._rows[row] = self._paint(tiles, row, window.left, window.width)
            lines += self._rows[row]
        canvas.paste(self.area.top, self.area.left, lines)
        for square in {position.worker, cursor or position.worker}:
            if window.holds(*self.grid.locate(square)):
                look = self._looks.at(square)
                if square == position.worker:
                    look = (*look[:1], self._faces.get(facing, Layer.WORKER))
                    look += (Layer.ON_GOAL,) * (square in self.board.goals)
                canvas.paste(
                    *self.cell_of(square), tiles[look + (Layer.CURSOR,) * (square == cursor)]
                )
        self._mark_hidden_edges(canvas)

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
            if grid.height * size.rows <= room.height and grid.width * size.columns <= room.width
        )
        size = next(fitting, options[-1])
        self._tiles = tiles_for(theme, tuple(self._app.settings[GLYPHS].items()), size)
        height = min(grid.height, room.height // size.rows)
        width = min(grid.width, room.width // size.columns)
        self._window = self._window._replace(height=height, width=width)
        self.area = room.centred(height * size.rows, width * size.columns)
        self._room = room
        self._rows.clear()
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
        """After the window has gone so many squares right, paints only what has come into it."""
        window, painted, self._rows = self._window, self._rows, {}
        if abs(by) >= window.width:
            return
        first = window.right - by if by > 0 else window.left
        cells = by * tiles.size.columns
        for row in painted.keys() & range(window.top, window.bottom):
            pairs = zip(painted[row], self._paint(tiles, row, first, abs(by)), strict=True)
            self._rows[row] = [_joined(old, new, cells) for old, new in pairs]

    def _note_changes(
        self, boxes: frozenset[Square], marks: Marks, dead: frozenset[Square]
    ) -> None:
        changed: set[Square] = set()
        looks = self._looks
        if boxes is not looks.boxes:
            changed |= boxes ^ looks.boxes
        if marks is not looks.marks and marks != looks.marks:
            if len(marks) + len(looks.marks) > _MANY_MARKS:
                self._rows.clear()
            else:
                changed |= {square for square, _ in marks.items() ^ looks.marks.items()}
        if dead is not looks.dead:
            changed |= dead ^ looks.dead
        for square in changed:
            self._rows.pop(self.grid.locate(square)[0], None)
        looks.boxes, looks.marks, looks.dead = boxes, marks, dead

    def _paint(self, tiles: Tiles, row: int, first: int, count: int) -> list[Line]:
        looks = self._looks.along(self.grid.squares(row, first, count))
        pictures = list(map(tiles.__getitem__, looks))
        lines = [Line([], []) for _ in range(tiles.size.rows)]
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
    """Where the view starts on one axis. It jumps to centre the focus, rather than creep."""
    margin = min(_SCROLL_MARGIN, shown // 3)
    if not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(0, min(start, total - shown))
