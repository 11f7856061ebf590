"""What a level's screen shows below its header: the facts, the board, and one line of words."""

from collections.abc import Callable

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import body, draw_message, spinner
from arcade.sokoban.board import Square
from arcade.sokoban.game import Game
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.level import Level
from arcade.sokoban.lookout import Loss
from arcade.sokoban.saves.solutions import Solution
from arcade.sokoban.scenes.adviser import Adviser
from arcade.sokoban.scenes.motion import Walk
from arcade.sokoban.scenes.status import bests
from arcade.sokoban.scenes.steering import Steering
from arcade.sokoban.scenes.tiles import Layer
from arcade.sokoban.scenes.timeline import Timeline
from arcade.sokoban.scenes.view import NO_MARKS, BoardView, Marks
from arcade.sokoban.settings import SHADE_DEAD_SQUARES, WARNINGS
from arcade.text import clip

_NO_SQUARES: frozenset[Square] = frozenset()


class Display:
    def __init__(
        self,
        app: App,
        level: Level,
        game: Game,
        solutions: list[Solution],
        *,
        view: BoardView,
        adviser: Adviser,
        steering: Steering,
        timeline: Timeline,
        key: Callable[[Command], str],
    ) -> None:
        self.remark = ""
        self.walk: Walk | None = None
        self._app = app
        self._level = level
        self._tip = level.tip
        self._game = game
        self._bests = bests(solutions)
        self._view = view
        self._adviser = adviser
        self._steering = steering
        self._timeline = timeline
        self._key = key

    def say(self, remark: str) -> None:
        self.remark = remark

    def clear(self) -> None:
        self.remark, self.walk = "", None

    def draw(self, canvas: Canvas, invitation: str) -> None:
        game, lookout = self._game, self._adviser.lookout
        self._draw_facts(canvas)
        on_the_way = self.walk and self.walk.on_the_way()
        self._view.draw(
            canvas,
            body(canvas),
            *(on_the_way or (game.position, game.facing)),
            marks=NO_MARKS if on_the_way else self._marks(),
            dead=lookout.detector.dead_squares
            if self._app.settings[SHADE_DEAD_SQUARES]
            else _NO_SQUARES,
            cursor=self._steering.cursor,
        )
        draw_message(canvas, *self._message(invitation))

    def _draw_facts(self, canvas: Canvas) -> None:
        facts = {"Hints": self._game.hints, **self._bests, "Par": self._adviser.par}
        text = "  ".join(f"{name} {value}" for name, value in facts.items() if value)
        room = canvas.write_right(1, canvas.width - 1, (text, self._app.theme.dim)) - 3
        credit = self._level.note("Chapter") or self._level.author
        if self._timeline.is_shown:
            self._timeline.draw(canvas, Area(1, 1, 1, room))
        else:
            canvas.write(1, 1, (clip(credit, room), self._app.theme.dim))

    def _marks(self) -> Marks:
        if self._steering.marks:
            return self._steering.marks
        loss, avoid = self.loss(), self._adviser.lookout.push_to_avoid
        if loss and loss.deadlock:
            return dict.fromkeys(loss.deadlock.boxes, Layer.STUCK)
        if avoid and not self._adviser.marks:
            return {avoid.box: Layer.STUCK, avoid.target: Layer.TARGET}
        return (self.walk.marks() if self.walk else NO_MARKS) or self._adviser.marks

    def _message(self, invitation: str) -> Span:
        theme, adviser, steering = self._app.theme, self._adviser, self._steering
        if said := self.remark or steering.message:
            return said, theme.accent
        spin = f"{spinner(self._app.manager)} " if adviser.search.running else ""
        if loss := self.loss():
            and_see = " and see it" if loss.earlier_push else ""
            return spin + loss.message(f"{self._way_back()}{and_see}."), theme.bad
        if spin:
            return f"{spin}Thinking… any move cancels.", theme.accent
        if adviser.out_of_time:
            if adviser.lookout.refuge is None:
                return "The solver ran out of time. It may still be winnable.", theme.accent
            return f"The solver ran out of time. {self._way_back()}, to a sure win.", theme.accent
        if adviser.hint_path:
            again = self._key(SokobanKeys.HINT)
            return (
                f"Hint: push the marked box along its trail. Press {again} to play it.",
                theme.good,
            )
        if adviser.lookout.push_to_avoid:
            return (
                "Pushing the marked box that way lost the level. It can be won from here.",
                theme.accent,
            )
        if tip := steering.tip or invitation:
            return tip, theme.accent
        return self._tip, theme.text

    def _way_back(self) -> str:
        key = self._key(SokobanKeys.GO_BACK)
        return f"Press {key} to go back{self._adviser.lookout.how_far_back}"

    def offers_to_go_back(self) -> bool:
        adviser = self._adviser
        return bool(self.loss()) or (adviser.out_of_time and adviser.lookout.refuge is not None)

    def loss(self) -> Loss | None:
        """With warnings off, a loss is told only to a player who asks for a way on."""
        is_told = self._app.settings[WARNINGS] or self._adviser.was_asked
        return self._adviser.lookout.loss if is_told else None
