"""The main loop: terminal -> event -> top scene -> canvas -> terminal."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Protocol

from arcade.errors import OutOfReachError
from arcade.screen.bursts import Bursts
from arcade.screen.canvas import Area, Canvas, ClickTarget
from arcade.screen.copying import Clipboard
from arcade.screen.events import Button, Click, Event, Input, Key, Notice
from arcade.screen.footer import draw_footer
from arcade.screen.scene import Scene
from arcade.screen.theme import Abilities, Theme
from arcade.screen.timers import Timer, Timers
from arcade.text import wrap

# Waiting input is handled before the next frame, so that held keys never queue behind drawing,
# but not for longer than this.
_LONGEST_UNDRAWN = 0.03
_SECONDS_BETWEEN_TRIES = 0.5


class Terminal(Protocol):
    abilities: Abilities
    clipboard: Clipboard

    def size(self) -> tuple[int, int]:
        """Returns the number of rows and of columns."""

    def now(self) -> float:
        """Returns the time in seconds, on a clock that stops while the program is suspended."""

    def read(self, timeout: float | None) -> Event | None: ...

    def show(self, canvas: Canvas) -> None: ...

    def ring(self) -> None: ...

    def hold(self, *, held: bool) -> None:
        """While `held` is true, Ctrl-C is the only key that can return to the shell."""


class Manager:
    def __init__(self, terminal: Terminal, theme: Theme, alerts: list[str]) -> None:
        self.terminal = terminal
        self.theme = theme
        self.now = terminal.now
        self.stack: list[Scene] = []
        # Alerts are shown one at a time, each until the next key. Any left at exit were not seen.
        self.alerts = alerts
        self._alert: str | None = None
        self._active: Scene | None = None
        self._read_error = ""  # why the top scene cannot be shown, if saved data is out of reach
        self._canvas: Canvas | None = None  # the last frame, until an event makes it out of date
        self._clicked: Scene | None = None  # the scene that received the last click
        self._may_repeat = False  # whether that click's target accepts repeated clicks
        self._ignored_press: Click | None = None  # an ignored second press, which may start a drag
        self._input = Bursts(terminal.read, self.now)
        self._timers = Timers(self.now)
        self._next_frame = Timer(self._timers, lambda: None)
        self._cleanups: dict[Scene | None, list[Callable[[], object]]] = {}

    def on_close(self, scene: Scene | None, cleanup: Callable[[], object]) -> None:
        """Runs `cleanup` when the scene closes, or when the manager closes if `scene` is None."""
        self._cleanups.setdefault(scene, []).append(cleanup)

    def timer(self, scene: Scene | None, action: Callable[[], object]) -> Timer:
        """Returns a timer that runs even while the scene is covered, and stops when it closes."""
        timer = Timer(self._timers, action)
        self.on_close(scene, timer.stop)
        return timer

    def redraw_in(self, seconds: float) -> None:
        """Asks for another frame. Anything that moves must call this each time that it is drawn."""
        self._next_frame.start_by(seconds)

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)

    def pop(self) -> None:
        scene = self.stack.pop()
        with ExitStack() as closing:
            for cleanup in self._cleanups.pop(scene, ()):
                closing.callback(cleanup)
            closing.callback(scene.close)
            if scene is self._active:
                self._active = None
                scene.hidden()

    def uncover(self, scene: Scene) -> None:
        """Closes whatever lies on top of the scene."""
        while self.stack[-1] is not scene:
            self.pop()

    def replace(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def run(self) -> None:
        try:
            while self.stack:
                self.draw()
                self.step()
        finally:
            self.close()

    def close(self) -> None:
        """Closes every scene, so that each can save even if another fails to."""
        with ExitStack() as closing:
            for cleanup in self._cleanups.pop(None, ()):
                closing.callback(cleanup)
            for _ in self.stack:
                closing.callback(self.pop)

    def step(self) -> None:
        """Waits for input or for a timer, and handles what came."""
        self._activate()
        event = self._read(self._timers.seconds_to_next())
        deadline = self.now() + _LONGEST_UNDRAWN
        while event is not None:
            with self._alerting():
                self._dispatch(event)
            more = self.stack and self._input.is_waiting()
            event = self._read(0) if more and self.now() < deadline else None
        with self._alerting():
            self._timers.fire()
        self._activate()

    def draw(self) -> Canvas:
        self._next_frame.stop()
        canvas = self._canvas = self._compose()
        if self._read_error:
            self.redraw_in(_SECONDS_BETWEEN_TRIES)
        if self._alert is None and self.alerts and self._active:
            self._alert = self.alerts.pop(0)
        if self._alert:
            self._draw_alert(canvas, self._alert)
        self.terminal.show(canvas)
        return canvas

    def _read(self, timeout: float | None) -> Event | None:
        return self._input.read(timeout, self._active.typing if self._active else None)

    @contextmanager
    def _alerting(self) -> Iterator[None]:
        """Shows an alert if an action cannot read the saved data, and lets the game go on."""
        try:
            yield
        except OutOfReachError as error:
            if str(error) not in self.alerts:
                self.alerts.append(str(error))

    def _compose(self) -> Canvas:
        self._activate()
        if scene := self._active:
            try:
                return self._draw_scenes(scene)
            except OutOfReachError as error:
                self._active, self._read_error = None, str(error)
                scene.hidden()
        return self._draw_instead_of_scenes()

    def _new_canvas(self) -> Canvas:
        return Canvas(*self.terminal.size(), self.theme.text, unicode=self.theme.unicode)

    def _draw_scenes(self, active: Scene) -> Canvas:
        canvas = self._new_canvas()
        lowest = len(self.stack) - 1
        while lowest and self.stack[lowest].overlay:
            lowest -= 1
        for scene in self.stack[lowest:]:
            canvas.click_targets.clear()
            if self._fits(scene):
                scene.draw(canvas)
        draw_footer(canvas, self.theme, active.bindings)
        return canvas

    def _dispatch(self, event: Event) -> None:
        if isinstance(event, Key):
            event = _without_caps_lock(event, self.stack[-1])
        if event is Notice.QUIT:
            self.close()
        elif self._active and not isinstance(event, Notice):
            if not self._ignores_click(self._active, event):
                self._handle(self._active, event)
        elif isinstance(event, Key) and event.name in self.stack[-1].bindings[-1].keys:
            self.pop()  # the player can still leave a scene that cannot be shown
        self._activate()
        self._canvas = None

    def _ignores_click(self, scene: Scene, event: Input) -> bool:
        """Returns True for the second press of a double click, unless its target `repeats`.

        If an ignored press turns into a drag, the scene is given the press after all.
        """
        press, self._ignored_press = self._ignored_press, None
        if not isinstance(event, Click):
            return False
        if event.is_repeat:
            if scene is not self._clicked:
                return True
            if target := self._target_of(event):
                return not (target.repeats and self._may_repeat)
            self._ignored_press = event
            return True
        if event.button is Button.LEFT:
            self._clicked = scene
        elif press and event.button is Button.DRAG:
            if (event.row, event.column) == (press.row, press.column):
                self._ignored_press = press
                return True
            scene.intercept(press)
        return False

    def _target_of(self, click: Click) -> ClickTarget | None:
        targets = reversed((self._canvas or self._compose()).click_targets)
        return next((each for each in targets if each.area.holds(click.row, click.column)), None)

    def _handle(self, scene: Scene, event: Input) -> None:
        if isinstance(event, Key):
            self._alert = None
        elif isinstance(event, Click) and event.button is Button.LEFT:
            self._alert = None
            target = self._target_of(event)
            self._may_repeat = bool(target and target.repeats)
            if target:
                target.action()
                return
        if not scene.intercept(event) and isinstance(event, Key):
            for binding in scene.bindings:
                if event.name in binding.keys and binding.when():
                    binding.action()
                    return

    def _fits(self, scene: Scene) -> bool:
        rows, columns = self.terminal.size()
        return rows >= scene.smallest[0] and columns >= scene.smallest[1]

    def _usable_scene(self) -> Scene | None:
        return self.stack[-1] if self.stack and self._fits(self.stack[-1]) else None

    def _activate(self) -> None:
        """Calls `hidden` and `shown` if the top scene has changed.

        This runs only between events, so a scene that one event uncovers and covers again is not
        told.
        """
        while (scene := self._usable_scene()) is not self._active:
            covered, self._active, self._read_error = self._active, scene, ""
            if covered:
                covered.hidden()
            try:
                if scene:
                    scene.shown()
            except OutOfReachError as error:
                self._active, self._read_error = None, str(error)
                return

    def _draw_instead_of_scenes(self) -> Canvas:
        canvas, (rows, columns) = self._new_canvas(), self.stack[-1].smallest
        message = f"Window too small. Make it at least {columns}x{rows}; nothing is lost."
        if self._fits(self.stack[-1]):
            message = f"{self._read_error} The game goes on as soon as it can. Esc goes back."
        lines = wrap(message, canvas.width)
        for row, line in enumerate(lines, max(0, canvas.height - len(lines)) // 2):
            canvas.centre(row, (line, self.theme.accent))
        return canvas

    def _draw_alert(self, canvas: Canvas, message: str) -> None:
        lines = wrap(message, canvas.width - 2)
        top = canvas.height - 1 - len(lines)
        canvas.fill(Area(top, 0, len(lines), canvas.width), self.theme.alert)
        for row, line in enumerate(lines, top):
            canvas.write(row, 1, (line, self.theme.alert))


def _without_caps_lock(key: Key, scene: Scene) -> Key:
    """Turns a capital into its small letter, unless the scene has a use for the capital."""
    if not key.name.isupper() or scene.typing:
        return key
    has_meaning = any(key.name in binding.keys for binding in scene.bindings)
    return key if has_meaning else Key(key.name.lower())
