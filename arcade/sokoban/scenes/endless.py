"""Endless Sokoban: levels made to order, the next one while this one is played."""

from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App, Job
from arcade.kit.base import ArcadeScene
from arcade.kit.dialogs import Option, Question
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import SPINNER_STEP, draw_header, spinner
from arcade.sokoban.generator import Difficulty, generate
from arcade.sokoban.level import Collection, Level
from arcade.sokoban.saves.library import ENDLESS, LevelSet
from arcade.sokoban.scenes.level_scene import Course, open_level


def choose_difficulty(app: App) -> None:
    options = [Option(each.title(), partial(_begin, app, each)) for each in Difficulty]
    app.manager.push(Question(app, "Endless Sokoban", options))


def _begin(app: App, difficulty: Difficulty) -> None:
    app.manager.push(EndlessScene(app, difficulty))


class EndlessScene(ArcadeScene):
    """Lies below the level being played, and shows only while the player waits for one."""

    title = "Endless Sokoban"

    def __init__(self, app: App, difficulty: Difficulty) -> None:
        super().__init__(app)
        self._difficulty = difficulty
        self._job: Job[Level] | None = None
        self._waiting = True
        self._polled_at = self.manager.now() - SPINNER_STEP

    def play(self, level: Level) -> None:
        self._waiting = False
        levels = Collection((level,), f"Endless, {self._difficulty}")
        course = Course(LevelSet.of(f"{ENDLESS}{self._difficulty}", levels), supply_next=self._ask)
        open_level(self.app, course, 0)
        self._order()

    def wake_time(self) -> float | None:
        return self._polled_at + SPINNER_STEP * self._waiting

    def wake(self) -> None:
        if not self._waiting:  # the player left the level without asking for another
            self.back()
            return
        self._polled_at = self.manager.now()
        try:
            if self._job is None:
                self._order()
            level = self._job.poll() if self._job else None
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
            self.back()
            return
        if level:
            self.play(level)
        elif self._job is None:
            self.back()

    def close(self) -> None:
        if self._job:
            self._job.close()
            self._job = None

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.theme, self.title, detail=self._difficulty)
        text = f"{spinner(self.manager.now())} Making a new level…"
        canvas.centre(canvas.height // 2, (text, self.theme.accent))

    def _ask(self) -> None:
        self._waiting = True

    def _order(self) -> None:
        self.close()
        seed = self.app.random.getrandbits(48)
        try:
            self._job = self.app.start_job(partial(generate, self._difficulty, seed))
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
