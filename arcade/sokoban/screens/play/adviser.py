"""Follows a game for all that can help in it: warnings, hints, par and old endings."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.background import Job
from arcade.sokoban.analysis.guide import Findings, Guide, Predicament, source_of
from arcade.sokoban.analysis.layouts import Layouts
from arcade.sokoban.play.deadlock_tracker import Lookout
from arcade.sokoban.rules.board import Position, Square
from arcade.sokoban.rules.game import Game, Source
from arcade.sokoban.rules.level import Level
from arcade.sokoban.saves.guides import guide_for
from arcade.sokoban.saves.known import par_among
from arcade.sokoban.screens.play.ending_offer import EndingOffer
from arcade.sokoban.solver.jobs import look_into, solve_rows

if TYPE_CHECKING:
    from arcade.sokoban.solver import Result


class Adviser:
    """`solutions` are the known ones, with their titles. It adds those that the solver finds."""

    def __init__(
        self,
        app: App,
        level: Level,
        game: Game,
        search: Job,
        solutions: dict[str, str],
        unaided_wins: dict[str, Source],
        *,
        is_trial: bool,
    ) -> None:
        self._is_trial = is_trial
        self._app = app
        self._level = level
        self._game = game
        self.lookout = Lookout(game)
        self.layouts = Layouts(game.board)
        self.offer = EndingOffer(game, self.layouts, unaided_wins, self.lookout.detector.check)
        self.search = search
        self.solutions = solutions
        self.out_of_time = False
        self.was_asked = False  # for a way on, in this position
        self.hint_path: tuple[Square, ...] = ()

    @property
    def par(self) -> int | None:
        return par_among(self.solutions)

    @cached_property
    def guide(self) -> Guide:
        return guide_for(self._app.profile, self._level, self._game.board, self.solutions)

    def find_way(self, then: Callable[[], object]) -> None:
        """Sets the solver to work. If it finds a way on, the guide learns it and `then` runs."""
        line, loss, self.was_asked = self._game.recording, self.lookout.loss, True

        def arrive(findings: Findings) -> None:
            self.lookout.note(findings)
            self._take_in(findings)
            self.out_of_time = findings.winnable != line and findings.lost is None
            if findings.winnable == line:
                then()

        asked = Predicament(self._game.board.rows, line, self.guide.ways, loss and loss.line)
        self.search.start(partial(look_into, asked), arrive, progress=self.lookout.note)

    def find_par(self, seconds: float, then: Callable[[], object] = lambda: None) -> None:
        """Has the level solved from its start, and calls `then` if it is."""

        def arrive(result: "Result") -> None:
            from arcade.sokoban.solver import Status

            self.out_of_time = result.status is Status.TIMEOUT
            if result.status is Status.UNSOLVABLE:
                self.was_asked = True
                self.lookout.note(Findings(lost=""))
            if result.status is Status.SOLVED:
                self._take_in(Findings("", result.moves))
                then()

        self.search.start(partial(solve_rows, self._game.board.rows, seconds), arrive)

    def show_hint(self) -> None:
        """At once on the path of a known solution, and otherwise when the solver has one.

        On a lost line, the solver looks for the push that lost it.
        """
        loss, self.was_asked = self.lookout.loss, True
        if hint := not loss and self.guide.hint(self._game.position):
            self._game.hints += 1
            self.hint_path = hint.path
        elif not (self.search.running or (loss and self.lookout.refuge is not None)):
            self.find_way(self.show_hint)

    def hinted_moves(self) -> str:
        hint = self.guide.hint(self._game.position)
        return hint.moves if hint else ""

    def source_of(self, moves: str) -> Source:
        return source_of(self._game.board, self._game.position, moves, self.hint_path)

    def follow(self, before: Position) -> None:
        """To be called whenever the position has changed."""
        self.search.cancel()
        self.out_of_time = self.was_asked = False
        self.lookout.update()
        self.offer.follow()
        if self.hint_path and self._game.position.boxes != before.boxes:
            hint = self.guide.hint(self._game.position)
            rest = hint.path if hint else ()
            still_on_trail = (
                0 < len(rest) < len(self.hint_path) and self.hint_path[-len(rest) :] == rest
            )
            self.hint_path = rest if still_on_trail else ()

    def _take_in(self, findings: Findings) -> None:
        self.guide.take_in(findings)
        board, (line, moves, _) = self._game.board, findings
        from_start = line is not None and board.play(board.start, line)[0] == board.start
        if from_start and (self.par is None or len(moves) < self.par):
            self.solutions[moves] = ""
            if not self._is_trial:
                from arcade.sokoban.saves.results import record_par  # slow to import

                record_par(self._app.store, self._level, moves)
