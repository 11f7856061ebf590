"""Turns keys and clicks into moves on the board, however the view is rotated or mirrored."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import STEPS
from arcade.screen.bindings import Binding
from arcade.screen.events import Button, Click
from arcade.screen.widgets import spinner
from arcade.sokoban.analysis.routes import run
from arcade.sokoban.keys import DIRECTIONS, PAD, RUNS, ViewKeys
from arcade.sokoban.rules.board import Direction, Position, Square
from arcade.sokoban.screens.board.looks import Marks
from arcade.sokoban.screens.board.pointer import Pointer
from arcade.sokoban.screens.board.slices import Slices, TimerFactory
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.board.view import BoardView


class Steering:
    """The scene calls `let_go` whenever the position changes, and passes on `shown` and `hidden`.

    `play` is given LURD in the board's directions. With `pulls`, a chosen box is pulled, and a
    capital letter means a pull. `on_use` is called when the player points or changes the view,
    so that the scene can clear any message that would hide the reply.
    """

    def __init__(
        self,
        app: App,
        view: BoardView,
        timer: TimerFactory,
        position: Callable[[], Position],
        dead_squares: Callable[[], frozenset[Square]],
        play: Callable[[str], object],
        *,
        on_use: Callable[[], object] = lambda: None,
        pulls: bool = False,
    ) -> None:
        self._app = app
        self._view = view
        self._position = position
        self._play = play
        self._on_use = on_use
        self._verb = "pull" if pulls else "push"
        self._slices = Slices(timer)
        self._pointer = Pointer(view.board, self._slices, position, dead_squares, play, pulls=pulls)
        self._pressed_box: tuple[Square, Click] | None = None
        self._remark = ""
        self.cursor: Square | None = None

    @property
    def marks(self) -> Marks:
        """Marks the chosen box and the squares that it can reach, if a box is chosen."""
        return self._pointer.marks

    @property
    def message(self) -> str:
        """Returns the reply to what the player has just done."""
        if said := self._remark or self._pointer.refusal:
            return said
        if self._slices.running:
            return f"{spinner(self._app.manager)} Finding the way… any move cancels."
        if not self._pointer.box:
            return ""
        if Layer.REACH_DEAD in self.marks.values():
            return "Now choose where the box should go. On a cross it would be stuck."
        return "Now choose where the box should go."

    @property
    def tip(self) -> str:
        """Returns a tip for the scene to show when it has no other message."""
        if self.cursor:
            return f"Choose a square to walk to, or a box to {self._verb}."
        if scale := self._view.overview_scale:
            if not self._app.theme.palette:
                return f"Whole level: a character is {scale}×{2 * scale} squares."
            return (
                f"Whole level: a dot is {f'{scale}×{scale} squares' if scale > 1 else 'a square'}."
            )
        return ""

    def pointing_bindings(self) -> list[Binding]:
        """List these first, so that they override other bindings while the player is pointing."""
        bind, has_cursor = self._app.keymap.bind, lambda: self.cursor
        return [
            *(
                bind(
                    key,
                    partial(self._aim, *step),
                    footer="aim",
                    when=has_cursor,
                    label=f"Aim {key.name}",
                )
                for key, step in STEPS.items()
            ),
            bind(Keys.SELECT, self._point_with_cursor, footer="choose", when=has_cursor),
            bind(Keys.CANCEL, self._cancel, footer="cancel", when=self._is_pointing),
        ]

    def moving_bindings(self) -> list[Binding]:
        bind = self._app.keymap.bind
        return [
            *(
                bind(
                    (key, pad),
                    partial(self._step, way),
                    help="Move",
                    footer="move",
                    label=f"Move {key.name}",
                )
                for way, key, pad in zip(DIRECTIONS, STEPS, PAD, strict=True)
            ),
            *(
                bind(key, partial(self._run, way), help="Run", label=f"Run {way.name.lower()}")
                for way, key in zip(DIRECTIONS, RUNS, strict=True)
            ),
        ]

    def view_bindings(self) -> list[Binding]:
        bind = self._app.keymap.bind
        return [
            bind(ViewKeys.ROTATE, self._rotate),
            bind(ViewKeys.MIRROR, self._mirror),
            bind(ViewKeys.WHOLE_LEVEL, self._toggle_whole_level),
        ]

    def toggle_cursor(self) -> None:
        self.cursor = None if self.cursor else self._position().worker
        self.let_go()

    def click(self, event: Click) -> None:
        if event.button is Button.LEFT:
            self._press(event)
        elif event.button is Button.RIGHT:
            self._cancel()
        elif self._pressed_box:
            self._drag(*self._pressed_box, event)

    def let_go(self) -> None:
        """Forgets the chosen box and any search. The cursor stays."""
        self._pointer.let_go()
        self._end_drag()
        self._remark = ""

    def shown(self) -> None:
        self._slices.resume()

    def hidden(self) -> None:
        """Pauses any search, so that its moves are not played behind a dialog."""
        self._slices.pause()
        self._end_drag()

    def _step(self, way: Direction) -> None:
        self._play(self._view.on_board(way))

    def _run(self, way: Direction) -> None:
        self._play(run(self._view.board, self._position(), self._view.on_board(way)))

    def _is_pointing(self) -> bool:
        pointer = self._pointer
        return bool(self.cursor or pointer.box or pointer.refusal or self._slices.running)

    def _cancel(self) -> None:
        if not (self._pointer.box or self._pointer.refusal or self._slices.running):
            self.cursor = None
        self.let_go()

    def _aim(self, rows: int, columns: int) -> None:
        grid = self._view.grid
        row, column = grid.locate(self.cursor or self._position().worker)
        row = max(0, min(row + rows, grid.height - 1))
        self.cursor = grid.square(row, max(0, min(column + columns, grid.width - 1)))
        self._remark = self._pointer.refusal = ""

    def _point_with_cursor(self) -> None:
        self._begin()
        self._pointer.point_at(self.cursor or self._position().worker)

    def _press(self, event: Click) -> None:
        self._end_drag()
        if square := self._view.square_at(event.row, event.column):
            self._begin()
            self.cursor = None
            if square in self._position().boxes:
                self._pressed_box = square, event
            self._pointer.point_at(square)

    def _drag(self, box: Square, press: Click, event: Click) -> None:
        pointer, square = self._pointer, self._view.square_at(event.row, event.column, dragged=box)
        # In the whole-level view one cell holds several squares, so the cell must change too.
        has_left = square != box and (event.row, event.column) != (press.row, press.column)
        if has_left and not (pointer.box or pointer.refusal):
            pointer.point_at(box)  # The box was already chosen, so the press deselected it.
        target = square if has_left and pointer.box else None
        self._view.dragged_to = target
        if event.button is Button.RELEASE:
            self._end_drag()
            if target:
                pointer.send_box(target, keep_if_refused=True)

    def _end_drag(self) -> None:
        self._pressed_box = self._view.dragged_to = None

    def _begin(self) -> None:
        self._on_use()
        self._end_drag()
        self._remark = self._pointer.refusal = ""

    def _rotate(self) -> None:
        self._begin()
        self._view.orientation = self._view.orientation.rotated()

    def _mirror(self) -> None:
        self._begin()
        self._view.orientation = self._view.orientation.mirrored()

    def _toggle_whole_level(self) -> None:
        self._begin()
        if self._view.is_too_large:
            self._view.whole_level = not self._view.whole_level
        else:
            self._view.whole_level = False
            self._remark = "The whole level is already in view."
