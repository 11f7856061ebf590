"""Walks to a square that the player points at, or moves a chosen box there."""

from collections.abc import Callable

from arcade.sokoban.analysis.routes import BoxRoutes
from arcade.sokoban.rules.board import Board, Position, Square
from arcade.sokoban.rules.walking import Work, walking
from arcade.sokoban.screens.board.looks import NO_MARKS, Marks
from arcade.sokoban.screens.board.slices import Slices
from arcade.sokoban.screens.board.tiles import Layer


class Pointer:
    """Serves both the mouse and the keyboard's cursor. Nothing here is saved with the game."""

    def __init__(
        self,
        board: Board,
        slices: Slices,
        position: Callable[[], Position],
        dead_squares: Callable[[], frozenset[Square]],
        play: Callable[[str], object],
        *,
        pulls: bool,
    ) -> None:
        self._board = board
        self._slices = slices
        self._position = position
        self._dead_squares = dead_squares
        self._play = play
        self._pulls = pulls
        self._routes: BoxRoutes | None = None  # This is set when the search has finished.
        self._once_found: Callable[[BoxRoutes], Work[None]] | None = None
        self.box: Square | None = None
        self.marks: Marks = NO_MARKS
        self.refusal = ""

    def let_go(self) -> None:
        self._slices.cancel()
        self.box = self._routes = self._once_found = None
        self.marks, self.refusal = NO_MARKS, ""

    def point_at(self, square: Square) -> None:
        if square == self.box:
            self.let_go()
        elif square in self._position().boxes:
            self.let_go()
            self.box, self.marks = square, {square: Layer.CHOSEN}
            self._slices.start(self._finding_routes(square))
        elif self.box:
            self.send_box(square, keep_if_refused=False)
        else:
            self.let_go()
            self._slices.start(self._walking_to(square))

    def send_box(self, target: Square, *, keep_if_refused: bool) -> None:
        """Moves the chosen box to the target as soon as its routes are known."""

        def sending(routes: BoxRoutes) -> Work[None]:
            moves = yield from routes.moves_to(target)
            if moves or not keep_if_refused:
                self.let_go()
            self._play_or_refuse(moves, "The box cannot go there.")

        self.refusal = ""
        if self._routes:
            self._slices.start(sending(self._routes))
        else:
            self._once_found = sending

    def _walking_to(self, target: Square) -> Work[None]:
        moves = yield from walking(self._board, *self._position(), target)
        self._play_or_refuse(moves, "There is no way there.")

    def _finding_routes(self, box: Square) -> Work[None]:
        routes = BoxRoutes(self._board, self._position(), box, pulls=self._pulls)
        yield from routes.search()
        if not routes.targets:
            self.let_go()
            self.refusal = f"That box cannot be {'pulled' if self._pulls else 'pushed'} from here."
            return
        marks, dead = {box: Layer.CHOSEN}, self._dead_squares()
        for square in routes.targets:
            marks[square] = Layer.REACH_DEAD if square in dead else Layer.REACH
            yield
        self._routes, self.marks = routes, marks
        if self._once_found:
            yield from self._once_found(routes)

    def _play_or_refuse(self, moves: str | None, refusal: str) -> None:
        if moves is None:
            self.refusal = refusal
        elif moves:
            self._play(moves)
