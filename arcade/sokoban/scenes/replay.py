"""Watching a Sokoban solution."""

from collections.abc import Callable

from arcade.kit.app import App
from arcade.kit.playback import PlaybackScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import body, draw_header
from arcade.sokoban.board import Board
from arcade.sokoban.game import Game
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.level import Level
from arcade.sokoban.scenes.status import counts
from arcade.sokoban.scenes.view import BoardView


class SokobanReplay(PlaybackScene):
    def __init__(
        self,
        app: App,
        level: Level,
        moves: str,
        heading: str,
        detail: str,
        start: int = 0,
        take_over: Callable[[str], object] | None = None,
    ) -> None:
        self._game = Game(board := Board(level.rows))
        _, self._moves = board.play(board.start, moves)
        super().__init__(app, len(self._moves), start)
        self._view = BoardView(app, board)
        self._heading, self._detail = heading, detail
        # Given the moves shown so far, where the player may carry on from them.
        self._take_over = take_over
        self.show_step(start)

    def own_bindings(self) -> list[Binding]:
        take_over = self.bind(
            SokobanKeys.TAKE_OVER, self._hand_over, "Play on from here", "take over"
        )
        return [*super().own_bindings(), *([take_over] if self._take_over else [])]

    def show_step(self, step: int) -> None:
        while self._game.moves > step:
            self._game.undo()
        for letter in self._moves[self._game.moves : step]:
            self._game.play(letter)

    def draw(self, canvas: Canvas) -> None:
        game, theme = self._game, self.theme
        draw_header(canvas, theme, self._heading, *counts(theme, game), detail=self._detail)
        self._view.draw(canvas, body(canvas), game.position, game.facing)
        self.draw_progress(canvas, canvas.height - 2)

    def _hand_over(self) -> None:
        if self._take_over:
            self._take_over(self._moves[: self.step])
