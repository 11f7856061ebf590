"""Knows a level's solutions and its par, and finds the next hint."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.background import Job
from arcade.sokoban.board import Position, Square
from arcade.sokoban.game import Game, Source
from arcade.sokoban.hints import HINT_SECONDS, Guide, source_of
from arcade.sokoban.level import Level
from arcade.sokoban.lookout import Lookout
from arcade.sokoban.saves.guides import guide_for
from arcade.sokoban.saves.known import titled_solutions
from arcade.sokoban.scenes.tiles import Layer
from arcade.sokoban.scenes.view import NO_MARKS, Marks
from arcade.sokoban.solver_job import solve_rows

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result


class Adviser:
    def __init__(self, app: App, level: Level, game: Game, search: Job) -> None:
        self._app = app
        self._level = level
        self._game = game
        self.lookout = Lookout(game)
        self.search = search
        self.titles = titled_solutions(app.store, level)
        self.solutions = list(self.titles)
        self.out_of_time = False
        self.hint_path: tuple[Square, ...] = ()
        self.marks: Marks = NO_MARKS

    @property
    def par(self) -> int | None:
        return min(map(len, self.solutions), default=None)

    @cached_property
    def guide(self) -> Guide:
        return guide_for(self._app.profile, self._level, self._game.board, self.solutions)

    def find_way(self, position: Position, then: Callable[[], object], seconds: float) -> None:
        """Sets the solver to work. If it finds a way, the guide learns it and `then` is called."""
        from_start = position == self._game.board.start

        def arrive(result: "Result") -> None:
            from arcade.sokoban.solver import Status

            self.out_of_time = result.status is Status.TIMEOUT
            if result.status is Status.UNSOLVABLE and position == self._game.position:
                self.lookout.note_proof()
            if result.status is Status.SOLVED:
                self.guide.learn(position, result.moves)
                if from_start:
                    self._learn_par(result.moves)
                then()

        self.search.start(partial(solve_rows, self._game.board.rows, position, seconds), arrive)

    def show_hint(self) -> None:
        """At once on the path of a known solution, and otherwise when the solver has one."""
        hint = self.guide.hint(self._game.position)
        if hint:
            self._game.hints += 1
            self._mark(hint.path)
        elif not self.search.running:
            self.find_way(self._game.position, self.show_hint, HINT_SECONDS)

    def hinted_moves(self) -> str:
        hint = self.guide.hint(self._game.position)
        return hint.moves if hint else ""

    def source_of(self, moves: str) -> Source:
        return source_of(self._game.board, self._game.position, moves, self.hint_path)

    def follow(self, before: Position) -> None:
        """To be called whenever the position has changed."""
        self.search.cancel()
        self.out_of_time = False
        self.lookout.update()
        if self.hint_path and self._game.position.boxes != before.boxes:
            hint = self.guide.hint(self._game.position)
            rest = hint.path if hint else ()
            still_on_trail = (
                0 < len(rest) < len(self.hint_path) and self.hint_path[-len(rest) :] == rest
            )
            self._mark(rest if still_on_trail else ())

    def _mark(self, path: tuple[Square, ...]) -> None:
        self.hint_path, self.marks = path, NO_MARKS
        if path:
            trail = dict.fromkeys(path, Layer.TRAIL)
            self.marks = trail | {path[-1]: Layer.TARGET, path[0]: Layer.CHOSEN}

    def _learn_par(self, moves: str) -> None:
        if self.par is None or len(moves) < self.par:
            self.solutions.append(moves)
            from arcade.sokoban.saves.results import record_par  # slow to import

            record_par(self._app.store, self._level, moves)
