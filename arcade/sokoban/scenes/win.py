"""The win, shown over the final board."""

from collections.abc import Callable
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import draw_notice, panel_size
from arcade.sokoban.game import Game
from arcade.sokoban.points import stars
from arcade.sokoban.scenes.status import star_row
from arcade.sokoban.scenes.view import BoardView
from arcade.storage.results import Placing
from arcade.text import clock_time, plural


class Win(NamedTuple):
    game: Game
    seconds: float
    placing: Placing
    old_best: int | None
    par: Callable[[], int | None]  # the solver may find one while the win is shown


class WinScene(ArcadeScene):
    title = "Level won"
    about = ("Par earns three stars, a quarter more than par two, and any win one.",)
    overlay = True

    def __init__(
        self, app: App, win: Win, view: BoardView, choices: list[Binding], leave: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._win = win
        self._view = view
        self._choices = choices
        self._leave = leave

    def own_bindings(self) -> list[Binding]:
        return self._choices

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        lines = self._lines()
        # Keep clear of the last push, which is what the player is looking at.
        worker_row, _ = self._view.cell_of(self._win.game.position.worker)
        height, width = panel_size(lines)
        board = self._view.area
        above, below = max(2, board.top - height), min(board.bottom, canvas.height - 1 - height)
        top = above if below < board.bottom and worker_row >= canvas.height // 2 else below
        canvas.fill(Area(canvas.height - 2, 0, 1, canvas.width), self.theme.text)
        area = Area(top, 0, height, canvas.width).centred(height, width)
        draw_notice(canvas, self.theme, area, lines)

    def _lines(self) -> list[list[Span]]:
        theme, (game, seconds, placing, old_best, _), par = self.theme, self._win, self._win.par()
        facts = [plural(game.pushes, "push", "pushes"), clock_time(seconds)]
        facts += [f"par {par}"] if par else []
        facts += [plural(game.hints, "hint")] if game.hints else []
        improved = old_best and game.moves < old_best and not game.help_taken
        facts += ["a new best!"] if improved else []
        award = (
            []
            if game.help_taken
            else [*star_row(theme, stars(game.moves, par)), ("  ", theme.text)]
        )
        lines = [
            [(f"Congratulations! You won in {game.moves} moves!", theme.title)],
            [*award, (" · ".join(facts), theme.text)],
        ]
        if str(placing):
            lines.append([(str(placing), theme.good if placing.rank else theme.dim)])
        return lines
