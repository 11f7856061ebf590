"""The one loop: terminal -> event -> top scene -> canvas -> terminal."""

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
        """Rows and columns."""

    def now(self) -> float:
        """Seconds on a clock that stands still while the program is suspended."""

    def read(self, timeout: float | None) -> Event | None: ...

    def show(self, canvas: Canvas) -> None: ...

    def ring(self) -> None: ...

    def hold(self, *, held: bool) -> None:
        """While it is held, Ctrl-C is the only key that leads to the shell."""


class Manager:
    def __init__(self, terminal: Terminal, theme: Theme, alerts: list[str]) -> None:
        self.terminal = terminal
        self.theme = theme
        self.now = terminal.now
        self.stack: list[Scene] = []
        # Shown one at a time, each until the next key. Any still here at the end were never seen.
        self.alerts = alerts
        self._alert: str | None = None
        self._active: Scene | None = None
        self._trouble = ""  # why the top scene cannot be shown, if saved data is out of reach
        self._canvas: Canvas | None = None  # the last frame, while it still tells where things are
        self._clicked: Scene | None = None  # where the last click that counted fell
        self._may_repeat = False  # what it fell on
        self._passed_over: Click | None = None  # a second press, while it may yet begin a drag
        self._input = Bursts(terminal.read, self.now)
        self._timers = Timers(self.now)
        self._next_frame = Timer(self._timers, lambda: None)
        self._cleanups: dict[Scene | None, list[Callable[[], object]]] = {}

    def on_close(self, scene: Scene | None, cleanup: Callable[[], object]) -> None:
        """With no scene, it waits for the manager itself to close."""
        self._cleanups.setdefault(scene, []).append(cleanup)

    def timer(self, scene: Scene | None, action: Callable[[], object]) -> Timer:
        """It runs whether or not the scene is covered, and stops when the scene closes."""
        timer = Timer(self._timers, action)
        self.on_close(scene, timer.stop)
        return timer

    def redraw_in(self, seconds: float) -> None:
        """Asked by whatever moves, each time that it is drawn. At rest, nothing is."""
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
        """Every scene gets to save, even if another fails to."""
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
        if self._trouble:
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
        """An action that cannot read saved data is given up, and the game goes on."""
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
                self._active, self._trouble = None, str(error)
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
            if not self._passes_over(self._active, event):
                self._handle(self._active, event)
        elif isinstance(event, Key) and event.name in self.stack[-1].bindings[-1].keys:
            self.pop()  # a scene that cannot be shown still has its way back
        self._activate()
        self._canvas = None

    def _passes_over(self, scene: Scene, event: Input) -> bool:
        """A double click is one click, except on what is made to be clicked again and again."""
        press, self._passed_over = self._passed_over, None
        if not isinstance(event, Click):
            return False
        if event.is_repeat:
            if scene is not self._clicked:
                return True
            if target := self._target_of(event):
                return not (target.repeats and self._may_repeat)
            self._passed_over = event
            return True
        if event.button is Button.LEFT:
            self._clicked = scene
        elif press and event.button is Button.DRAG:
            if (event.row, event.column) == (press.row, press.column):
                self._passed_over = press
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
        """Runs between events, so a scene that is uncovered only in passing hears nothing."""
        while (scene := self._usable_scene()) is not self._active:
            covered, self._active, self._trouble = self._active, scene, ""
            if covered:
                covered.hidden()
            try:
                if scene:
                    scene.shown()
            except OutOfReachError as error:
                self._active, self._trouble = None, str(error)
                return

    def _draw_instead_of_scenes(self) -> Canvas:
        canvas, (rows, columns) = self._new_canvas(), self.stack[-1].smallest
        message = f"Window too small. Make it at least {columns}x{rows}; nothing is lost."
        if self._fits(self.stack[-1]):
            message = f"{self._trouble} The game goes on as soon as it can. Esc goes back."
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
    """A capital that has no meaning of its own in the scene stands for its small letter."""
    if not key.name.isupper() or scene.typing:
        return key
    has_meaning = any(key.name in binding.keys for binding in scene.bindings)
    return key if has_meaning else Key(key.name.lower())
