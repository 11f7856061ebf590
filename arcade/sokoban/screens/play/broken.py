"""A level that cannot be played: it says why, and leads on to the others."""

from functools import cached_property

from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.rules.board import Board
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.play.level_scene import LevelScene


class BrokenLevelScene(LevelScene):
    def own_bindings(self) -> list[Binding]:
        return self.travel_bindings()

    @cached_property
    def _view(self) -> BoardView:
        return BoardView(self.app, Board(self.level.rows))

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.theme, self.levels.title, detail=self.label)
        self._view.draw(canvas, body(canvas), self._view.board.start)
        draw_message(canvas, self.level.problem(self.index + 1) or "", self.theme.bad)
