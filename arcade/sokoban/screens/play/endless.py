"""Runs Endless Sokoban, which generates the next level while the current one is played."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.dialogs import Option, Question
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import draw_header, spinner
from arcade.sokoban.library.level_set import ENDLESS, LevelSet
from arcade.sokoban.play.jobs import generate
from arcade.sokoban.rules.kinds import Difficulty, LevelStyle, describe_kind
from arcade.sokoban.rules.level import Collection, Level

_KINDS = {
    describe_kind(difficulty, style): (difficulty, style)
    for style in LevelStyle
    for difficulty in Difficulty
}


def ask_kind(app: App, then: Callable[[str], object]) -> None:
    options = [Option(kind.capitalize(), partial(then, kind)) for kind in _KINDS]
    app.manager.push(Question(app, EndlessScene.title, options))


class EndlessScene(ArcadeScene):
    """Stays below the level being played, and shows only while the player waits for a level."""

    title = "Endless Sokoban"

    def __init__(
        self,
        app: App,
        kind: str,
        first: Level | None,
        play: Callable[[LevelSet, int, Callable[[], object]], object],
    ) -> None:
        super().__init__(app)
        self._kind = kind if kind in _KINDS else Difficulty.EASY
        self._play = play
        self._ready = first
        self._job = self.job()
        self._wanted = True
        self._in_view = False

    def shown(self) -> None:
        self._in_view = True
        if not self._wanted:  # The player left the level without asking for another.
            self.back()
        elif self._ready:
            self._open(self._ready)
        elif not self._job.running:
            self._generate_next()

    def hidden(self) -> None:
        self._in_view = False

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.theme, self.title, detail=self._kind)
        text = f"{spinner(self.manager)} Making a new level…"
        canvas.centre(canvas.height // 2, (text, self.theme.accent))

    def _generate_next(self) -> None:
        difficulty, style = _KINDS[self._kind]
        work = partial(generate, difficulty, self.app.random.getrandbits(48), style)
        self._job.start(work, self._receive, failed=self._give_up)

    def _receive(self, level: Level) -> None:
        self._ready = level
        if self._in_view:
            self._open(level)

    def _give_up(self) -> None:
        if self._in_view and self._wanted:
            self.back()

    def _open(self, level: Level) -> None:
        self._ready, self._wanted = None, False
        levels = Collection((level,), f"Endless, {self._kind}")
        self._play(LevelSet.of(f"{ENDLESS}{self._kind}", levels), 0, self._ask_for_next)
        self._generate_next()

    def _ask_for_next(self) -> None:
        self._wanted = True
