"""Checks the level as it is drawn, and says what is wrong with it or whether it can be won."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.background import BackgroundRunner
from arcade.screen.canvas import Span
from arcade.screen.timers import Timer
from arcade.screen.widgets import spinner
from arcade.sokoban.editing.draft import is_open, why_unplayable
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.credit.arrivals import known_solutions
from arcade.sokoban.play.jobs import Answer, solve_rows
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.rules.level import Level, MoveBlock
from arcade.text import plural

_QUIET_SECONDS = 0.6  # The solver starts after this long a pause in the drawing.
_QUICK_SECONDS = 5
_LONG_SECONDS = 60


class Verdict:
    def __init__(
        self, app: App, search: BackgroundRunner, timer: Callable[[Callable[[], object]], Timer]
    ) -> None:
        self._app = app
        self._search = search
        self._pause_timer = timer(partial(self.ask, _QUICK_SECONDS))
        self._level: Level | None = None
        self._fault: str | None = None
        self._is_open = False
        self._result: Answer | None = None
        self._shortest = ""  # This is the shortest solution known, from the solver or elsewhere.

    @property
    def solution(self) -> str:
        return self._result.moves if self._result else ""

    def with_par(self, level: Level) -> Level:
        """Returns the level with the shortest known solution added, so that a test has a par."""
        shown = (MoveBlock(self._shortest),) if self._shortest else ()
        return level._replace(move_blocks=level.move_blocks + shown)

    def follow(self, level: Level) -> None:
        if self._level and level.rows == self._level.rows:
            if level.move_blocks != self._level.move_blocks:
                self._level = level
                self._take_shortest(*solutions_of(level))
            return
        self._search.cancel()
        self._pause_timer.stop()
        self._level, self._fault, self._result = level, why_unplayable(level), None
        self._shortest = ""
        self._is_open = not self._fault and is_open(level)
        if not self._fault:
            self._pause_timer.start(_QUIET_SECONDS)

    def ask(self, seconds: float = _LONG_SECONDS) -> None:
        self._pause_timer.stop()
        if self._level and not self._fault:
            self._search.start(partial(solve_rows, self._level.rows, seconds), self._receive)

    def is_asking_again(self) -> bool:
        return self._search.running and self._result is not None

    def stop_asking(self) -> None:
        self._search.cancel()

    def message(self, ask_key: str) -> Span:
        theme, result = self._app.theme, self._result
        if self._fault:
            return self._fault, theme.bad
        gap = " The outer wall has a gap." if self._is_open else ""
        if result is None and self._shortest:  # A test was won before the solver answered.
            result = Answer()
        elif self._search.running or result is None:
            return f"{spinner(self._app.manager)} Asking the solver…{gap}", theme.accent
        if result.unsolvable:
            return f"This level cannot be won.{gap}", theme.bad
        if result.out_of_time and not self._shortest:
            return f"The solver ran out of time. Press {ask_key} to give it a minute.", theme.accent
        pushes = plural(count_pushes(self._shortest), "push", "pushes")
        fewest = " at best" if result.optimal else ""
        return (
            f"It can be won in {plural(len(self._shortest), 'move')}{fewest}, {pushes}.{gap}",
            theme.good,
        )

    def _receive(self, result: Answer) -> None:
        assert self._level
        self._result = result
        self._take_shortest(result.moves, *known_solutions(self._app.store.database, self._level))

    def _take_shortest(self, *found: str) -> None:
        self._shortest = min(filter(None, (*found, self._shortest)), key=len, default="")
