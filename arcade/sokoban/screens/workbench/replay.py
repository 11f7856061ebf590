"""Plays back a Sokoban solution."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.playback import PlaybackScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import body, draw_header, figure
from arcade.sokoban.keys import BY_PUSHES, SokobanKeys
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.line import Source
from arcade.sokoban.screens.board.view import BoardView


class SokobanReplay(PlaybackScene):
    def __init__(
        self,
        app: App,
        level: Level,
        moves: str,
        heading: str,
        detail: str,
        start: int = 0,
        take_over: Callable[[int], object] | None = None,
        view: BoardView | None = None,
    ) -> None:
        self._game = SokobanGame(board := Board(level.rows))
        _, self._moves = board.play(board.start, moves)
        super().__init__(app, len(self._moves), start)
        self._view = view or BoardView(app, board)
        self._heading, self._detail = heading, detail
        # If the player may play on from the replay, this is called with the current step.
        self._take_over = take_over
        self._game.take_over(self._moves, start, Source.PLAYER)

    def own_bindings(self) -> list[Binding]:
        take_over = self.bind(SokobanKeys.TAKE_OVER, self._hand_over, footer="take over")
        by_pushes = [
            self.bind(command, partial(self._go_by_pushes, count), help=words)
            for command, count, words in BY_PUSHES
        ]
        return [*super().own_bindings(), *by_pushes, *([take_over] if self._take_over else [])]

    def show_step(self, step: int) -> None:
        self._game.go_to(step)

    def draw(self, canvas: Canvas) -> None:
        game, theme = self._game, self.theme
        draw_header(canvas, theme, self._heading, *counts(theme, game), detail=self._detail)
        self._view.draw(canvas, body(canvas), game.position, game.facing)
        self.draw_progress(canvas, canvas.height - 2)

    def _hand_over(self) -> None:
        if self._take_over:
            self._take_over(self.step)

    def _go_by_pushes(self, count: int) -> None:
        self.stop_at(self._game.history.line.after_pushes(self.step, count))


def counts(theme: Theme, game: SokobanGame) -> list[Span]:
    """Returns the counts of moves and pushes for the header."""
    return [*figure(theme, "Moves", game.moves, 3), *figure(theme, "Pushes", game.pushes, 3)]
