"""Runs a scene's slow work in another process, so that the scene still answers keys."""

from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeVar

from arcade.errors import ArcadeError
from arcade.screen.manager import Manager
from arcade.screen.scene import Scene

Answer = TypeVar("Answer")
Progress = TypeVar("Progress")

_POLL_SECONDS = 0.06


class Running(Protocol):
    def poll(self) -> tuple[bool, Any] | None: ...

    def close(self) -> None: ...


StartProcess = Callable[[Callable[[], object]], Running]


class BackgroundRunner:
    """Runs one job at a time. The job goes on under other scenes, and ends when its own closes."""

    def __init__(self, manager: Manager, scene: Scene | None, start: StartProcess) -> None:
        self._alerts = manager.alerts
        self._start = start
        self._process: Running | None = None
        self._timer = manager.timer(scene, lambda: None)
        manager.on_close(scene, self.cancel)

    @property
    def running(self) -> bool:
        return self._process is not None

    def start(
        self,
        work: Callable[[], Generator[Progress, None, Answer]] | Callable[[], Answer],
        done: Callable[[Answer], object],
        *,
        progress: Callable[[Progress], object] = lambda _: None,
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        """Cancels any running job and starts `work`, whose result is passed to `done`.

        If `work` is a generator, what it yields is passed to `progress`. If it fails, the player is
        shown the error and `failed` is called.
        """

        def fail(error: ArcadeError) -> None:
            self.cancel()
            self._alerts.append(str(error))
            failed()

        def poll() -> None:
            self._timer.start(_POLL_SECONDS)
            try:
                report = process.poll()
            except ArcadeError as error:
                fail(error)
                return
            if report:
                finished, value = report
                if finished:
                    self.cancel()
                (done if finished else progress)(value)

        self.cancel()
        try:
            self._process = process = self._start(work)
        except ArcadeError as error:
            fail(error)
            return
        self._timer.action = poll
        self._timer.start(_POLL_SECONDS)

    def cancel(self) -> None:
        self._timer.stop()
        if self._process:
            self._process.close()
            self._process = None
