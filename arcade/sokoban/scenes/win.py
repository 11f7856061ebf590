"""The win, shown over the final board. The result is stored before this is ever drawn."""

from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import draw_notice, panel_size
from arcade.sokoban.points import stars
from arcade.sokoban.saves.progress import fewest_moves, own_or_any
from arcade.sokoban.scenes.play import SokobanScene
from arcade.sokoban.scenes.status import star_row
from arcade.storage.results import SokobanWin, Standing, record_sokoban
from arcade.text import clock_time, plural

# How long the solver may look for a par that no file gave.
_PAR_SECONDS = 5


class WinScene(ArcadeScene):
    title = "Level won"
    about = ("Par earns three stars, a quarter more than par two, and any win one.",)
    overlay = True

    def __init__(self, level: SokobanScene) -> None:
        super().__init__(level.app)
        self._level = level
        self._game = level.game
        self._seconds = level.stopwatch.seconds
        self._standing = Standing(unranked_because="this is a test")
        self._old_best: int | None = None
        if not level.course.trial:
            self._record()

    def own_bindings(self) -> list[Binding]:
        level, bind, recorded = self._level, self.bind, self._is_recorded
        return [
            bind(Command.SELECT, level.next_level, "Next level", "next level", level.has_next),
            bind(Command.SELECT, self.back, footer="done"),
            bind(Command.RESTART, level.start_afresh, "Play again", "again"),
            bind(Command.UNDO, self._undo, "Undo"),
            bind(Command.WATCH, level.watch, "Watch a solution", "watch", recorded),
            bind(Command.HALL_OF_FAME, level.show_scores, "Hall of Fame", "scores", recorded),
            *(binding._replace(footer="") for binding in level.travel_bindings()),
        ]

    def back(self) -> None:
        self._level.back()

    def wake_time(self) -> float | None:
        return self._level.wake_time()

    def wake(self) -> None:
        self._level.wake()

    def draw(self, canvas: Canvas) -> None:
        lines = self._lines()
        # Keep clear of the last push, which is what the player is looking at.
        worker_row, _ = self._level.view.cell_of(self._game.position.worker)
        height, width = panel_size(lines)
        board = self._level.view.area
        above, below = max(2, board.top - height), min(board.bottom, canvas.height - 1 - height)
        top = above if below < board.bottom and worker_row >= canvas.height // 2 else below
        canvas.fill(Area(canvas.height - 2, 0, 1, canvas.width), self.theme.text)
        area = Area(top, 0, height, canvas.width).centred(height, width)
        draw_notice(canvas, self.theme, area, lines)

    def _lines(self) -> list[list[Span]]:
        theme, game, par = self.theme, self._game, self._level.adviser.par
        facts = [plural(game.pushes, "push", "pushes"), clock_time(self._seconds)]
        facts += [f"par {par}"] if par else []
        facts += [plural(game.hints, "hint")] if game.hints else []
        improved = self._old_best and game.moves < self._old_best and not game.help_taken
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
        if standing := str(self._standing):
            lines.append([(standing, theme.good if self._standing.rank else theme.dim)])
        return lines

    def _record(self) -> None:
        level, app, progress = self._level, self.app, self.app.profile.sokoban
        if earlier := own_or_any(progress.solutions(level.level.key)):
            self._old_best = len(fewest_moves(earlier).moves)
        win = SokobanWin(level.levels, level.index, self._game, self._seconds, level.adviser.par)
        self._standing = record_sokoban(app.store, app.profile.name, app.now(), win)
        progress.keep_unfinished(level.level.key, None)
        if level.adviser.par is None:
            level.adviser.find_way(self._game.board.start, lambda: None, _PAR_SECONDS)

    def _is_recorded(self) -> bool:
        return not self._level.course.trial

    def _undo(self) -> None:
        self.manager.pop()
        self._level.change(self._game.undo)
