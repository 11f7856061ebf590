"""Draws a board: the largest tiles that fit, and scrolling when even the smallest do not."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.screen.canvas import Area, Canvas, Line
from arcade.sokoban.board import Board, Direction, Position, Square
from arcade.sokoban.scenes.orientation import UPRIGHT, Grid, Orientation
from arcade.sokoban.scenes.tiles import Layer, Look, Size, Tiles, sizes
from arcade.sokoban.settings import GLYPHS

if TYPE_CHECKING:
    from arcade.sokoban.scenes.overview import Overview

Marks = Mapping[Square, Layer]

NO_MARKS: Marks = {}
_ON_BOXES = (Layer.STUCK, Layer.CHOSEN, Layer.LANDED)
_ON_THE_FLOOR = (Layer.REACH, Layer.REACH_DEAD)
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
        self._floor = board.floor if self._all_floor else board.inside
        self._room = None
        # A frame repaints only the rows whose boxes or marks have changed.
        self._rows: dict[int, list[Line]] = {}
        self._boxes = board.start.boxes
        self._marks = NO_MARKS
        self._dead: frozenset[Square] = frozenset()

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
        self._follow(cursor or position.worker)
        cursor = self.dragged_to or cursor
        self._note_changes(position.boxes, marks, dead)
        window, top = self._window, self.area.top
        for row in range(window.top, window.bottom):
            if row not in self._rows:
                self._rows[row] = self._paint_row(tiles, row)
            for line in self._rows[row]:
                canvas.put(top, self.area.left, line)
                top += 1
        for square in {position.worker, cursor or position.worker}:
            if window.holds(*self.grid.locate(square)):
                look = self._look(square)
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
        if self._tiles is None or self._tiles.size != size or self._tiles.theme is not theme:
            self._tiles = Tiles(theme, self._app.settings[GLYPHS], size)
        height = min(grid.height, room.height // size.rows)
        width = min(grid.width, room.width // size.columns)
        self._window = self._window._replace(height=height, width=width)
        self.area = room.centred(height * size.rows, width * size.columns)
        self._room = room
        self._rows.clear()
        return self._tiles

    def _fit_overview(self, room: Area) -> "Overview":
        if self._overview is None:
            from arcade.sokoban.scenes.overview import Overview

            glyphs = self._app.settings[GLYPHS]
            self._overview = Overview(self._app.theme, glyphs, self.board, self.grid, room)
            self.area = self._overview.area
        return self._overview

    def _follow(self, square: Square) -> None:
        row, column = self.grid.locate(square)
        top, left, height, width = self._window
        new_left = _scrolled(left, width, self.grid.width, column)
        if new_left != left:
            self._rows.clear()
        self._window = Area(_scrolled(top, height, self.grid.height, row), new_left, height, width)

    def _note_changes(
        self, boxes: frozenset[Square], marks: Marks, dead: frozenset[Square]
    ) -> None:
        changed: set[Square] = set()
        if boxes is not self._boxes:
            changed |= boxes ^ self._boxes
        if marks is not self._marks and marks != self._marks:
            if len(marks) + len(self._marks) > _MANY_MARKS:
                self._rows.clear()
            else:
                changed |= {square for square, _ in marks.items() ^ self._marks.items()}
        if dead is not self._dead:
            changed |= dead ^ self._dead
        for square in changed:
            self._rows.pop(self.grid.locate(square)[0], None)
        self._boxes, self._marks, self._dead = boxes, marks, dead

    def _paint_row(self, tiles: Tiles, row: int) -> list[Line]:
        squares = self.grid.squares(row, self._window.left, self._window.width)
        pictures = [tiles[self._look(square)] for square in squares]
        lines = [Line([], []) for _ in range(tiles.size.rows)]
        for index, (characters, styles) in enumerate(lines):
            for picture in pictures:
                characters += picture[index][0]
                styles += picture[index][1]
        return lines

    def _look(self, square: Square) -> Look:
        board = self.board
        if square not in board.floor:
            if square not in board.walls:
                return ()
            return _WALL if square + self.grid.step_down in board.walls else _WALL_FRONT
        has_box, is_goal = square in self._boxes, square in board.goals
        if square not in self._floor and not has_box and not is_goal:
            return ()
        look = _FLOORS[sum(divmod(square, board.stride)) % 2]
        mark = self._marks.get(square)
        if mark and mark in _ON_THE_FLOOR:
            return (mark, *_GOAL) if is_goal else (mark,)
        if is_goal:
            look += _GOAL
        elif square in self._dead:
            look += (Layer.DEAD,)
        if has_box:
            return (*look, mark) if mark and mark in _ON_BOXES else look + _BOXES[is_goal]
        return (*look, mark) if mark and mark not in _ON_BOXES else look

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


# Looking a member up on its enum is slow, and a scroll asks for thousands of looks.
_WALL: Look = (Layer.WALL,)
_WALL_FRONT: Look = (Layer.WALL_FRONT,)
_GOAL: Look = (Layer.GOAL,)
_FLOORS: tuple[Look, Look] = (Layer.FLOOR,), (Layer.OTHER_FLOOR,)
_BOXES: tuple[Look, Look] = (Layer.BOX,), (Layer.PLACED,)


def _scrolled(start: int, shown: int, total: int, focus: int) -> int:
    """Where the view starts on one axis. It jumps to centre the focus, rather than creep."""
    margin = min(_SCROLL_MARGIN, shown // 3)
    if not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(0, min(start, total - shown))
