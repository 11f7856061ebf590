"""Plays a recording back, with pause, step and speed."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import progress_bar

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)
_SHORTEST_FRAME = 0.03


class PlaybackScene(ArcadeScene):
    title = "Replay"
    seconds_a_step = 0.2

    def __init__(self, app: App, steps: int, step: int = 0) -> None:
        super().__init__(app)
        self.steps = steps
        self.step = step
        self.playing = True
        self._speed = _SPEEDS.index(1)
        self._stepped_at = self.manager.now()

    def show_step(self, step: int) -> None:
        """Brings the game from `self.step` to this step."""
        raise NotImplementedError

    def own_bindings(self) -> list[Binding]:
        toggle = ("space", "p")
        return [
            Binding(toggle, self._toggle, "Pause or play", "pause", lambda: self.playing),
            Binding(toggle, self._toggle, footer="play"),
            *self.bind_both_ways(Command.LEFT, Command.RIGHT, self._nudge, "Step", "step"),
            *self.bind_both_ways(Command.DOWN, Command.UP, self._hurry, "Slower, faster", "speed"),
            Binding(("-",), partial(self._hurry, -1)),
            Binding(("+", "="), partial(self._hurry, 1)),
            Binding(("home",), partial(self.stop_at, 0), "Start or end"),
            Binding(("end",), partial(self.stop_at, self.steps), "Start or end"),
        ]

    def stop_at(self, step: int) -> None:
        self.playing = False
        self._go(step)

    def shown(self) -> None:
        self._stepped_at = self.manager.now()

    def wake_time(self) -> float | None:
        return self._stepped_at + max(self._interval, _SHORTEST_FRAME) if self.playing else None

    def wake(self) -> None:
        self._go(self.step + max(1, round(_SHORTEST_FRAME / self._interval)))
        self._stepped_at = self.manager.now()
        self.playing = self.step < self.steps

    def draw_progress(self, canvas: Canvas, row: int) -> None:
        theme = self.theme
        state = "Playing" if self.playing else "The end" if self.step == self.steps else "Paused "
        canvas.centre(
            row,
            (f"{state} ", theme.accent),
            *progress_bar(theme, self.step, self.steps, min(40, canvas.width - 30)),
            (f" {self.step:>{len(str(self.steps))}}/{self.steps}", theme.dim),
            (f"  ×{_SPEEDS[self._speed]:<4}", theme.accent),
        )

    @property
    def _interval(self) -> float:
        return self.seconds_a_step / _SPEEDS[self._speed]

    def _go(self, step: int) -> None:
        step = max(0, min(step, self.steps))
        self.show_step(step)
        self.step = step

    def _toggle(self) -> None:
        if self.step == self.steps and not self.playing:
            self._go(0)
        self.playing = not self.playing
        self._stepped_at = self.manager.now()

    def _nudge(self, way: int) -> None:
        self.stop_at(self.step + way)

    def _hurry(self, way: int) -> None:
        self._speed = max(0, min(self._speed + way, len(_SPEEDS) - 1))
