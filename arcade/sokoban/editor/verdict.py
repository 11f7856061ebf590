"""The editor's running opinion of a level: what is invalid, and whether it can be won."""

from arcade.kit.app import App
from arcade.screen.canvas import Span
from arcade.sokoban.board import Board, count_pushes
from arcade.sokoban.draft import advice, is_open
from arcade.sokoban.level import Level
from arcade.sokoban.scenes.search import Search
from arcade.sokoban.solver import Result, Status
from arcade.text import plural

_QUIET_SECONDS = 0.6  # the solver waits for a pause in the drawing
_QUICK_SECONDS = 5
_LONG_SECONDS = 60


class Verdict:
    def __init__(self, app: App) -> None:
        self._app = app
        self._search = Search(app)
        self._level: Level | None = None
        self._advice: str | None = None
        self._is_open = False
        self._ask_at: float | None = None
        self._result: Result | None = None

    @property
    def solution(self) -> str:
        return self._result.moves if self._result else ""

    def follow(self, level: Level) -> None:
        if self._level and level.rows == self._level.rows:
            return
        self.cancel()
        self._level, self._advice, self._result = level, advice(level), None
        self._is_open = not self._advice and is_open(level)
        self._ask_at = None if self._advice else self._app.manager.now() + _QUIET_SECONDS

    def ask(self, seconds: float = _LONG_SECONDS) -> None:
        self._ask_at = None
        if self._level and not self._advice:
            board = Board(self._level.rows)
            self._search.start(board, board.start, seconds, self._hear)

    def cancel(self) -> None:
        self._search.cancel()

    def wake_time(self) -> float | None:
        return self._search.wake_time() if self._ask_at is None else self._ask_at

    def wake(self) -> None:
        if self._ask_at is None:
            self._search.poll()
        else:
            self.ask(_QUICK_SECONDS)

    def message(self, ask_key: str) -> Span:
        theme, result = self._app.theme, self._result
        if self._advice:
            return self._advice, theme.bad
        gap = " The outer wall has a gap." * self._is_open
        if self._search.running or result is None:
            return f"{self._search.spinner} Asking the solver…{gap}", theme.accent
        if result.status is Status.UNSOLVABLE:
            return f"This level cannot be won.{gap}", theme.bad
        if result.status is Status.TIMEOUT:
            return f"The solver ran out of time. Press {ask_key} to give it a minute.", theme.accent
        pushes = plural(count_pushes(result.moves), "push", "pushes")
        fewest = " at best" * result.optimal
        return (
            f"It can be won in {plural(len(result.moves), 'move')}{fewest}, {pushes}.{gap}",
            theme.good,
        )

    def _hear(self, result: Result) -> None:
        self._result = result
