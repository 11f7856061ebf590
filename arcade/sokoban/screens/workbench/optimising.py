"""Runs the optimiser on a solution, and shows its progress."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import draw_header, draw_message, progress_bar, spinner
from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.analysis.stretches import stretches_of
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.play.jobs import optimise_rows
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.optimised import as_far_as_optimised, keep_result, result_of
from arcade.sokoban.rules.board import describe_length
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.comparison import Comparison, ComparisonScene, describe_saving

_SECONDS = 30
_LONGEST_BAR = 80


class OptimisingScene(ArcadeScene):
    title = "Optimise"
    about = (
        f"The optimiser looks for short cuts near your solution, for up to {_SECONDS} seconds.",
        "If it shortens your own solution, that counts in your records as With help.",
    )

    def __init__(
        self, app: App, play: LevelInPlay, view: BoardView, measure: Measure, old: str
    ) -> None:
        super().__init__(app)
        self._play = play
        self._label = play.levels.label(play.index)
        self._new_view = partial(view.similar_view, play.game.board)
        self._view = self._new_view()
        self._view.whole_level = True
        self._measure = measure
        self._old = old
        earlier = as_far_as_optimised(app.profile, play.level, old, measure)
        self._best = Optimised(play.game.board.solution(earlier) or old)
        self._job = self.job()
        self._begun = self._stopped = False
        self._result: ComparisonScene | None = None

    def own_bindings(self) -> list[Binding]:
        def running() -> bool:
            return self._job.running

        stop = SokobanKeys.SELECT, SokobanKeys.BACK
        return [
            self.bind(
                stop, self._stop, help="Stop and see what was saved", footer="stop", when=running
            ),
            self.bind(SokobanKeys.SELECT, self.back),
        ]

    def shown(self) -> None:
        if self._result:
            self.manager.replace(self._result)
        elif not self._begun:
            self._begun, rows = True, self._view.board.rows
            work = partial(optimise_rows, rows, self._best.moves, self._measure, _SECONDS)
            self._job.start(work, self._finish, progress=self._note, failed=self._stop)

    def close(self) -> None:
        if self._has_gained() and not self._result:
            self._keep(self._best.moves)

    def draw(self, canvas: Canvas) -> None:
        theme, board = self.theme, self._view.board
        draw_header(
            canvas, theme, self.title, (f"by {self._measure}", theme.bar_dim), detail=self._label
        )
        self._view.draw(canvas, Area(2, 0, canvas.height - 8, canvas.width), board.start)
        canvas.centre(canvas.height - 5, *self._bar(canvas, "Your way", self._old))
        canvas.centre(canvas.height - 4, *self._bar(canvas, "Best yet", self._best.moves))
        if self._job.running:
            found = f"{describe_saving(self._old, self._best.moves)} so far."
            news = found if self._has_gained() else "Looking for short cuts."
            draw_message(canvas, f"{spinner(self.manager)} {news}", theme.accent)
        elif self._best.optimal:
            draw_message(canvas, f"Perfect! No solution has fewer {self._measure}.", theme.good)
        else:
            ending = " before it was stopped" if self._stopped else ", though there may be one"
            draw_message(canvas, f"It found no shorter way{ending}.", theme.text)

    def _bar(self, canvas: Canvas, name: str, moves: str) -> list[Span]:
        theme, count = self.theme, self._measure.count_of
        room = len(describe_length(self._old)) + 1
        cells = max(0, min(_LONGEST_BAR, canvas.width - len(name) - room - 8))
        return [
            (f"{name}  ", theme.dim),
            *progress_bar(theme, count(moves), count(self._old), cells),
            (
                f"  {describe_length(moves):<{room}}",
                theme.text if moves == self._old else theme.good,
            ),
        ]

    def _keep(self, moves: str) -> bool:
        play, app = self._play, self.app
        if not play.levels.trial:
            result = result_of(app.profile, play.level, self._old, moves, app.now())
            keep_result(app.profile, play.level, result)
            play.reread_solutions()
        return not play.levels.trial

    def _has_gained(self) -> bool:
        return self._measure.cost_of(self._best.moves) < self._measure.cost_of(self._old)

    def _note(self, best: Optimised) -> None:
        self._best = best

    def _stop(self) -> None:
        self._job.cancel()
        self._stopped = True
        self._finish(self._best)

    def _finish(self, best: Optimised) -> None:
        self._best = best
        if self._has_gained():
            stretches = stretches_of(self._view.board, self._old, best.moves, self._measure)
            kept = self._keep(best.moves)
            comparison = Comparison(self._label, self._measure, self._old, best, stretches, kept)
            views = self._new_view(), self._new_view()
            self._result = ComparisonScene(self.app, comparison, views)
            if self.is_on_top:  # If the help is open, `shown` runs when it closes.
                self.shown()
