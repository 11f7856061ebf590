"""Draws a level's figures, its board with any marks, and one line of text."""

from collections.abc import Callable

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import body, draw_message, spinner
from arcade.sokoban.analysis.guide import HINT_SECONDS
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.credit.table import Best
from arcade.sokoban.play.deadlock_tracker import Loss
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.screens.board.looks import NO_MARKS, NO_SQUARES, Marks, trail_marks
from arcade.sokoban.screens.board.motion import Walk
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.play.legend import Legend
from arcade.sokoban.screens.workbench.timeline import Timeline
from arcade.sokoban.settings import SHADE_DEAD_SQUARES, WARNINGS
from arcade.sokoban.wording import describe_loss, going_back
from arcade.text import clip, plural

_WIDE = 80  # A narrower window has no room to label the player's best counts.


class Display:
    def __init__(
        self,
        app: App,
        play: LevelInPlay,
        key: Callable[[Command], str],
        *,
        view: BoardView,
        steering: Steering,
        timeline: Timeline,
    ) -> None:
        self.remark = ""
        self.walk: Walk | None = None
        self.legend = Legend(app, view)
        self._app = app
        self._play = play
        self._key = key
        self._chapter_or_author = play.level.note("Chapter") or play.level.author
        self._tip = play.level.tip
        is_new = not SokobanProgress(app.profile).count_won(at_most=1)
        self._what_par_is = " (the fewest moves known)" if is_new else ""
        self._view = view
        self._steering = steering
        self._timeline = timeline

    def say(self, remark: str) -> None:
        self.remark = remark

    def clear(self) -> None:
        self.remark, self.walk = "", None

    def offers_to_go_back(self) -> bool:
        play = self._play
        has_no_hint = play.hints.out_of_time or play.hints.is_searching
        return bool(self._loss()) or (has_no_hint and play.tracker.refuge is not None)

    def draw(self, canvas: Canvas, scene_tip: str) -> None:
        game, is_shaded = self._play.game, self._app.settings[SHADE_DEAD_SQUARES]
        self._draw_facts(canvas)
        on_the_way = self.walk and self.walk.on_the_way()
        self._view.draw(
            canvas,
            body(canvas),
            *(on_the_way or (game.position, game.facing)),
            marks=NO_MARKS if on_the_way else self._steering.marks or self._marks(),
            dead=self._play.tracker.detector.dead_squares if is_shaded else NO_SQUARES,
            cursor=self._steering.cursor,
        )
        text, style = self._message(scene_tip)
        if not text and self.legend.is_due():
            canvas.centre(body(canvas).bottom, *self.legend.show(canvas.width))
        else:
            draw_message(canvas, text, style)

    def _draw_facts(self, canvas: Canvas) -> None:
        hints, par = self._play.game.hints, self._play.hints.par
        facts = (
            f"Hints {hints}" if hints else "",
            self._best_fact(canvas.width),
            f"Par {par}{self._what_par_is}" if par else "",
        )
        text = "  ".join(filter(None, facts))
        room = canvas.write_right(1, canvas.width - 1, (text, self._app.theme.dim)) - 3
        if self._timeline.is_shown:
            self._timeline.draw(canvas, Area(1, 1, 1, room))
        else:
            canvas.write(1, 1, (clip(self._chapter_or_author, room), self._app.theme.dim))

    def _best_fact(self, width: int) -> str:
        if not (best := self._play.best):
            return ""
        counts = describe_best(best) if width >= _WIDE else f"{best.moves}/{best.pushes}"
        return f"Best {counts} with help" if best.with_help else f"Best {counts}"

    def _marks(self) -> Marks:
        """Chooses the marks. A warning comes first, then a box that is landing, then a hint."""
        loss, avoid, trail = self._loss(), self._play.tracker.push_to_avoid, self._play.hints.trail
        if loss and loss.deadlock:
            return dict.fromkeys(loss.deadlock.boxes, Layer.STUCK)
        if avoid and not trail:
            return {avoid.box: Layer.STUCK, avoid.target: Layer.TARGET}
        if landing := self.walk and self.walk.marks():
            return landing
        return trail_marks(trail)

    def _message(self, scene_tip: str) -> Span:
        theme, steering = self._app.theme, self._steering
        if said := self.remark or steering.message:
            return said, theme.accent
        if advice := self._advice():
            return advice
        if tip := steering.tip or self._ending_on_offer() or scene_tip:
            return tip, theme.accent
        return self._tip, theme.text

    def _advice(self) -> Span | None:
        theme, hints, tracker = self._app.theme, self._play.hints, self._play.tracker
        spin = f"{spinner(self._app.manager)} " if hints.is_searching else ""
        if loss := self._loss():
            and_see = " and see it" if loss.earlier_push else ""
            return spin + describe_loss(loss, f"{self._way_back()}{and_see}."), theme.bad
        if spin and tracker.refuge is not None:
            return f"{spin}Still thinking. {self._way_back()}, to a sure win.", theme.accent
        if spin:
            text = f"Thinking, for up to {HINT_SECONDS} seconds. Any move cancels."
            return spin + text, theme.accent
        if hints.out_of_time and tracker.refuge is None:
            return "The solver ran out of time. It may still be winnable.", theme.accent
        if hints.out_of_time:
            return f"The solver ran out of time. {self._way_back()}, to a sure win.", theme.accent
        if hints.trail:
            return self._about_the_hint()
        if tracker.push_to_avoid:
            text = "Pushing the marked box that way lost the level. It can be won from here."
            return text, theme.accent
        return None

    def _about_the_hint(self) -> Span:
        theme, again = self._app.theme, f"Press {self._key(SokobanKeys.HINT)} to play it"
        if self._play.hints.costs_the_stars and not self._play.levels.trial:
            away = f"{self._key(SokobanKeys.CANCEL)} to hide it"
            return f"A win with this hint earns no stars. {again}, or {away}.", theme.accent
        return f"Hint: push the marked box along its trail. {again}.", theme.good

    def _ending_on_offer(self) -> str:
        if not (ending := self._play.offer.ending):
            return ""
        saved, key = ending.moves_saved, self._key(SokobanKeys.TAKE_ENDING)
        gain = f"{plural(abs(saved), 'move')} {'sooner' if saved > 0 else 'later'}" if saved else ""
        unnamed = f"an old {'solution' if ending.wins else 'line'}"
        reached = f"{clip(ending.name, 15) or unnamed} {gain}".strip()
        if ending.rest.help_taken:
            return f"You have reached {reached}. Its ending ({key}) is not ranked."
        if key[1:] and key.startswith(":"):  # The command has no key, so `key` is its name.
            return f"You have reached {reached}. Type {key}."
        return f"You have reached {reached}. Press {key} to take its ending."

    def _way_back(self) -> str:
        return f"Press {self._key(SokobanKeys.GO_BACK)} to {going_back(self._play.tracker)}"

    def _loss(self) -> Loss | None:
        """Returns the loss to show. With warnings off, the player must have asked for help."""
        is_told = self._app.settings[WARNINGS] or self._play.hints.was_asked
        return self._play.tracker.loss if is_told else None


def describe_best(best: Best) -> str:
    return f"{plural(best.moves, 'move')}, {plural(best.pushes, 'push', 'pushes')}"
