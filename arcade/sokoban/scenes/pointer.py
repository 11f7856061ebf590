"""Point and go: a square to walk to, or a box and then where to push it."""

from collections.abc import Callable

from arcade.sokoban.board import Square
from arcade.sokoban.game import Game
from arcade.sokoban.paths import BoxRoutes, walk
from arcade.sokoban.scenes.tiles import Layer
from arcade.sokoban.scenes.view import NO_MARKS, Marks


class Pointer:
    """Serves the mouse and the keyboard's cursor alike. It is no part of the game's state."""

    def __init__(self, game: Game, dead_squares: Callable[[], frozenset[Square]]) -> None:
        self._dead_squares = dead_squares
        self._game = game
        self.cursor: Square | None = None
        self.routes: BoxRoutes | None = None
        self.marks: Marks = NO_MARKS
        self.refusal = ""

    def has_cursor(self) -> bool:
        return self.cursor is not None

    def is_active(self) -> bool:
        return self.has_cursor() or self.routes is not None

    def drop_box(self) -> None:
        self.routes, self.marks, self.refusal = None, NO_MARKS, ""

    def cancel(self) -> None:
        if self.routes is None:
            self.cursor = None
        self.drop_box()

    def toggle_cursor(self) -> None:
        self.cursor = None if self.cursor else self._game.position.worker
        self.drop_box()

    def move_cursor(self, rows: int, columns: int) -> None:
        board = self._game.board
        row, column = board.locate(self.cursor or self._game.position.worker)
        row = max(0, min(row + rows, board.height - 1))
        self.cursor = board.square(row, max(0, min(column + columns, board.width - 1)))
        self.refusal = ""

    def point_at(self, square: Square) -> str:
        """The moves that this asks for, if any yet."""
        board, position, routes = self._game.board, self._game.position, self.routes
        self.drop_box()
        if routes and square == routes.box:
            return ""
        if square in position.boxes:
            self._take_box(BoxRoutes(board, position, square))
            return ""
        moves = routes.moves_to(square) if routes else walk(board, position, square)
        if moves is None:
            self.refusal = "The box cannot go there." if routes else "There is no way there."
        return moves or ""

    def _take_box(self, routes: BoxRoutes) -> None:
        if not routes.targets:
            self.refusal = "That box cannot be pushed from here."
            return
        self.routes = routes
        dead = dict.fromkeys(routes.targets & self._dead_squares(), Layer.REACH_DEAD)
        self.marks = dict.fromkeys(routes.targets, Layer.REACH) | dead | {routes.box: Layer.CHOSEN}
