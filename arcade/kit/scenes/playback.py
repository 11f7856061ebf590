"""Plays a recording back, with pause, step and speed."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.timeline import ask_for_step, make_clickable
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input, Wheel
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
        self._next_step = self.timer(self._advance)

    def show_step(self, step: int) -> None:
        """Brings the game from `self.step` to this step."""
        raise NotImplementedError

    def own_bindings(self) -> list[Binding]:
        bind = self.bind
        return [
            bind(
                Keys.PLAY_OR_PAUSE,
                self._toggle,
                footer="pause",
                when=lambda: self.playing,
                label="Pause",
            ),
            bind(Keys.PLAY_OR_PAUSE, self._toggle, help="", footer="play"),
            *self.bind_left_and_right(self._step_by, help="Step", footer="step", thing="step"),
            bind(
                (Keys.DOWN, Keys.SLOWER),
                partial(self._change_speed, -1),
                help="Slower, faster",
                footer="speed",
                label="Slower",
            ),
            bind(
                (Keys.UP, Keys.FASTER),
                partial(self._change_speed, 1),
                help="Slower, faster",
                footer="speed",
                label="Faster",
            ),
            bind(Keys.FIRST, partial(self.stop_at, 0), help="Start or end", label="To the start"),
            bind(
                Keys.LAST,
                partial(self.stop_at, self.steps),
                help="Start or end",
                label="To the end",
            ),
            bind(
                Keys.GO_TO_MOVE,
                partial(ask_for_step, self.app, self.steps, self.stop_at),
                help="Go to a move",
            ),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._step_by(1 if event.rows > 0 else -1)
        return False

    def stop_at(self, step: int) -> None:
        self._set_playing(False)
        self._go(step)

    def shown(self) -> None:
        self._set_playing(self.playing)

    def hidden(self) -> None:
        self._next_step.stop()

    def draw_progress(self, canvas: Canvas, row: int) -> None:
        theme = self.theme
        state = "Playing" if self.playing else "The end" if self.step == self.steps else "Paused "
        cells = min(40, canvas.width - 30)
        left = canvas.centre(
            row,
            (f"{state} ", theme.accent),
            *progress_bar(theme, self.step, self.steps, cells),
            (f" {self.step:>{len(str(self.steps))}}/{self.steps}", theme.dim),
            (f"  ×{_SPEEDS[self._speed]:<4}", theme.accent),
        )
        make_clickable(canvas, Area(row, left + len(state) + 1, 1, cells), self.steps, self.stop_at)

    @property
    def _interval(self) -> float:
        return self.seconds_a_step / _SPEEDS[self._speed]

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        if playing:
            self._next_step.start(max(self._interval, _SHORTEST_FRAME))
        else:
            self._next_step.stop()

    def _advance(self) -> None:
        self._go(self.step + max(1, round(_SHORTEST_FRAME / self._interval)))
        self._set_playing(self.step < self.steps)

    def _go(self, step: int) -> None:
        step = max(0, min(step, self.steps))
        self.show_step(step)
        self.step = step

    def _toggle(self) -> None:
        if self.step == self.steps and not self.playing:
            self._go(0)
        self._set_playing(not self.playing)

    def _step_by(self, way: int) -> None:
        self.stop_at(self.step + way)

    def _change_speed(self, way: int) -> None:
        self._speed = max(0, min(self._speed + way, len(_SPEEDS) - 1))
        self._set_playing(self.playing)
