"""What a level's screen shows below its header: the facts, the board, and one line of words."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.widgets import body, draw_message
from arcade.sokoban.rules.board import Square
from arcade.sokoban.rules.game import Game
from arcade.sokoban.rules.level import Level
from arcade.sokoban.saves.known import par_among
from arcade.sokoban.saves.solutions import Solution
from arcade.sokoban.screens.board.looks import NO_MARKS, Marks
from arcade.sokoban.screens.board.motion import Walk
from arcade.sokoban.screens.board.status import bests, facts
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.timeline import Timeline
from arcade.text import clip

if TYPE_CHECKING:
    from arcade.sokoban.screens.play.advice_display import AdviceDisplay


class Display:
    def __init__(
        self,
        app: App,
        level: Level,
        game: Game,
        own_solutions: list[Solution],
        known_solutions: Collection[str],
        *,
        view: BoardView,
        steering: Steering,
        timeline: Timeline,
    ) -> None:
        self.remark = ""
        self.walk: Walk | None = None
        self.advice: AdviceDisplay | None = None  # from just after the first frame
        self._app = app
        self._credit = level.note("Chapter") or level.author
        self._tip = level.tip
        self._game = game
        self._bests = bests(own_solutions)
        self._known_solutions = known_solutions  # the adviser adds to these
        self._view = view
        self._steering = steering
        self._timeline = timeline

    def say(self, remark: str) -> None:
        self.remark = remark

    def clear(self) -> None:
        self.remark, self.walk = "", None

    def draw(self, canvas: Canvas, shaded: frozenset[Square], invitation: str) -> None:
        self._draw_facts(canvas)
        on_the_way = self.walk and self.walk.on_the_way()
        self._view.draw(
            canvas,
            body(canvas),
            *(on_the_way or (self._game.position, self._game.facing)),
            marks=NO_MARKS if on_the_way else self._marks(),
            dead=shaded,
            cursor=self._steering.cursor,
        )
        draw_message(canvas, *self._message(invitation))

    def _draw_facts(self, canvas: Canvas) -> None:
        text = facts(self._game.hints, self._bests, par_among(self._known_solutions))
        room = canvas.write_right(1, canvas.width - 1, (text, self._app.theme.dim)) - 3
        if self._timeline.is_shown:
            self._timeline.draw(canvas, Area(1, 1, 1, room))
        else:
            canvas.write(1, 1, (clip(self._credit, room), self._app.theme.dim))

    def _marks(self) -> Marks:
        landing = self.walk.marks() if self.walk else NO_MARKS
        return self._steering.marks or (self.advice.marks(landing) if self.advice else landing)

    def _message(self, invitation: str) -> Span:
        theme, advice, steering = self._app.theme, self.advice, self._steering
        if said := self.remark or steering.message:
            return said, theme.accent
        if message := advice and advice.message():
            return message
        if tip := steering.tip or (advice and advice.invitation()) or invitation:
            return tip, theme.accent
        return self._tip, theme.text
