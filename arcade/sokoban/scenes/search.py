"""The solver at work in another process, while the scene that asked stays responsive."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade.errors import ArcadeError
from arcade.kit.app import App, Job
from arcade.screen.widgets import spinner
from arcade.sokoban.board import Board, Position
from arcade.sokoban.solver_job import solve_rows

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result

_POLL_SECONDS = 0.06


class Search:
    def __init__(self, app: App) -> None:
        self._app = app
        self._job: Job[Result] | None = None
        self._then: Callable[[Result], object] = lambda _: None
        self._polled_at = 0.0

    @property
    def running(self) -> bool:
        return self._job is not None

    @property
    def spinner(self) -> str:
        return spinner(self._app.manager.now())

    def start(
        self, board: Board, position: Position, seconds: float, then: Callable[["Result"], object]
    ) -> None:
        self.cancel()
        self._then, self._polled_at = then, self._app.manager.now()
        try:
            self._job = self._app.start_job(partial(solve_rows, board.rows, position, seconds))
        except ArcadeError as error:
            self._app.manager.alerts.append(str(error))

    def cancel(self) -> None:
        if self._job:
            self._job.close()
            self._job = None

    def wake_time(self) -> float | None:
        return self._polled_at + _POLL_SECONDS if self._job else None

    def poll(self) -> None:
        self._polled_at = self._app.manager.now()
        try:
            result = self._job.poll() if self._job else None
        except ArcadeError as error:
            self.cancel()
            self._app.manager.alerts.append(str(error))
            return
        if result:
            self.cancel()
            self._then(result)
