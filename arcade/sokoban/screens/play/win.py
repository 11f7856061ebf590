"""Shows the win over the final board."""

from collections.abc import Callable
from contextlib import suppress

from arcade.errors import OutOfReachError
from arcade.kit.app import App
from arcade.kit.scenes.celebration import Celebration, Confetti
from arcade.kit.scenes.effects import Effect
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import body, draw_notice, panel_size
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.chapters import chapters_of
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.points import stars
from arcade.sokoban.screens.board.motion import LANDING_SECONDS
from arcade.sokoban.screens.board.view import BoardView
from arcade.storage.sharing.daily import day_and_streak
from arcade.text import clip, clock_time, plural

_ROWS_FOR_A_TROPHY, _ROWS_FOR_LARGE_STARS = 20, 34
_LONGEST_AFTERWORD = 70


class WinScene(Celebration):
    title = "Level won"
    about = (
        "Match par for three stars. Up to a quarter more moves earns two stars.",
        "Any longer win earns one star.",
    )
    overlay = True

    def __init__(
        self,
        app: App,
        play: LevelInPlay,
        view: BoardView,
        choices: list[Binding],
        leave: Callable[[], None],
        delay: float,
    ) -> None:
        assert play.win
        self._play = play
        self._win = win = play.win
        self._chapter, self._daily = [], ""
        day, today = play.levels.daily, app.now().date()
        with suppress(OutOfReachError):  # The win is shown even if these reads fail.
            self._chapter = _chapter_finished_by(app, play) if win.old_best is None else []
            self._daily = day and day_and_streak(app.profile.dailies(), day, today)
        grand = win.is_new_best or win.placing.rank == 1 or bool(self._chapter)
        super().__init__(app, Confetti.HEAVY if grand else Confetti.LIGHT, delay=delay)
        self._view = view
        self._moved_up = view.similar_view(view.board)
        self._arriving = Effect(app, delay + LANDING_SECONDS)
        self._choices = choices
        self._leave = leave
        self._afterword = clip(play.level.note("Afterword"), _LONGEST_AFTERWORD)

    def own_bindings(self) -> list[Binding]:
        return self._choices

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(Area(canvas.height - 2, 0, 1, canvas.width), self.theme.text)
        is_roomy = canvas.height >= _ROWS_FOR_LARGE_STARS
        lines = self._lines(large_stars=is_roomy)
        needed = _ROWS_FOR_A_TROPHY
        if self._afterword:
            needed += self._view.grid.height
        if self._chapter and canvas.height >= needed:
            lines += [[], *self.trophy_lines(), []]
        lines += [[(text, self.theme.accent)] for text in self._chapter]
        height, width = panel_size(lines)
        top = self._make_room(canvas, height) or self._row_clear_of_the_worker(canvas, height)
        self.draw_confetti(canvas, body(canvas))
        area = Area(top, 0, height, canvas.width).centred(height, width)
        title = "Chapter complete!" if self._chapter else ""
        draw_notice(canvas, self.theme, area, lines, title)

    def _make_room(self, canvas: Canvas, height: int) -> int | None:
        """Moves the board up if the panel would cover it while an afterword describes it.

        Returns the panel's top row, or None if the board stays where it is.
        """
        top = canvas.height - 1 - height
        room = body(canvas)._replace(height=top - body(canvas).top)
        is_in_the_way = self._view.area.bottom > top
        if not (self._afterword and is_in_the_way and self._view.grid.height <= room.height):
            return None
        if not self._arriving.running:
            canvas.fill(body(canvas), self.theme.text)
            self._moved_up.draw(canvas, room, self._play.game.position, self._play.game.facing)
        return top

    def _row_clear_of_the_worker(self, canvas: Canvas, height: int) -> int:
        """Returns a top row for the panel that leaves the last push in view."""
        worker_row, _ = self._view.cell_of(self._play.game.position.worker)
        board = self._view.area
        above, below = max(2, board.top - height), min(board.bottom, canvas.height - 1 - height)
        return max(0, above if below < board.bottom and worker_row >= canvas.height // 2 else below)

    def _lines(self, *, large_stars: bool) -> list[list[Span]]:
        theme, win, game, par = self.theme, self._win, self._play.game, self._play.hints.par
        facts = [plural(game.pushes, "push", "pushes"), clock_time(win.seconds)]
        facts += [f"par {par}"] if par else []
        facts += [plural(game.hints, "hint")] if game.hints else []
        facts += ["a new best!"] if win.is_new_best else []
        summary = [(" · ".join(facts), theme.text)]
        earns_stars = not (game.help_taken or self._play.levels.trial)
        award = self.star_lines(stars(game.moves, par), large=large_stars) if earns_stars else []
        if len(award) > 1:
            award = [[], *award, []]
        elif award:
            award, summary = [], [*award[0], ("  ", theme.text), *summary]
        lines = [
            *award,
            [(f"Congratulations! You won in {game.moves} moves!", theme.title)],
            summary,
        ]
        if self._afterword:
            lines.append([(self._afterword, theme.accent)])
        if str(win.placing):
            lines.append([(str(win.placing), theme.good if win.placing.rank else theme.dim)])
        if self._daily:
            lines.append([(self._daily, theme.accent)])
        return lines


def _chapter_finished_by(app: App, play: LevelInPlay) -> list[str]:
    """Returns the lines to show if this level was the last unsolved one in its chapter."""
    chapters = chapters_of(play.levels)
    solved = SokobanProgress(app.profile).solved_in(play.levels) if chapters else set()
    for chapter in chapters:
        if play.level.key in chapter.keys and chapter.is_solved(solved):
            earned = chapter.stars(app.profile.stars())
            waiting = [each for each in chapters if not each.is_solved(solved)]
            onward = next((each for each in waiting if each.first > chapter.first), None)
            ending = "" if waiting else f"You have finished the whole {play.levels.title}!"
            return [
                f"You have finished {chapter.name}, with {earned}.",
                *filter(None, [f"Next chapter: {onward.name}" if onward else ending]),
            ]
    return []
