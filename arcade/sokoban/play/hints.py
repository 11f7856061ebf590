"""Hints and par for a level in play: from known solutions at once, and otherwise by the solver."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from arcade.jobs import JobRunner
from arcade.sokoban.analysis.guide import Findings, Guide, Hint, HintRequest
from arcade.sokoban.play.deadlock_tracker import DeadlockTracker
from arcade.sokoban.play.jobs import Answer, advise, solve_rows
from arcade.sokoban.rules.board import Position, Square
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.line import LineOfPlay, Source


class Hints:
    """`known` has the moves of the supplied solutions. What the solver finds is added to it."""

    def __init__(
        self,
        game: SokobanGame,
        tracker: DeadlockTracker,
        runner: JobRunner,
        known: list[str],
        par: int | None,
        own: Callable[[], Iterable[str]],
        *,
        on_shown: Callable[[], object],
        on_new_par: Callable[[str], int | None],
    ) -> None:
        self._game = game
        self._tracker = tracker
        self._runner = runner
        self._own = own
        self._on_shown = on_shown
        self._on_new_par = on_new_par
        self.known = known
        self.par = par
        self.trail: tuple[Square, ...] = ()  # of the box that a hint has marked
        self.costs_the_stars = False  # following that trail would make the win one With help
        self.out_of_time = False
        self.was_asked = False  # for a way on, in this position

    @property
    def is_searching(self) -> bool:
        return self._runner.running

    @cached_property
    def guide(self) -> Guide:
        board = self._game.board
        guide = Guide(board)
        for moves in {*self.known, *filter(None, map(board.solution, self._own()))}:
            guide.learn(board.start, moves)
        return guide

    def at_hand(self) -> Hint | None:
        """One that needs no search."""
        return None if self._tracker.loss else self.guide.hint(self._game.position)

    def show(self) -> None:
        """On a lost line, the solver looks for the push that lost it."""
        tracker, self.was_asked = self._tracker, True
        if hint := self.at_hand():
            self._game.hints += 1
            self._mark(hint)
            self._on_shown()
        elif not (self.is_searching or (tracker.loss and tracker.refuge is not None)):
            self.find_way(self.show)

    def put_away(self) -> None:
        """The hint stays counted, but the pushes that follow are the player's own."""
        self.trail = ()

    def stop_searching(self) -> None:
        self._runner.cancel()

    def source_of(self, moves: str) -> Source:
        """Pushing the marked box along its trail is taking the hint, however it is done."""
        if not self.trail:
            return Source.PLAYER
        before = self._game.position
        moved = before.boxes ^ self._game.board.play(before, moves)[0].boxes
        return Source.HINT if self.trail[0] in moved and moved <= set(self.trail) else Source.PLAYER

    def follow(self, before: Position) -> None:
        """To be called whenever the game has changed. A trail stays while its box keeps to it."""
        self._runner.cancel()
        self.out_of_time = self.was_asked = False
        if self.trail and self._game.position.boxes != before.boxes:
            hint = self.guide.hint(self._game.position)
            rest = hint.path if hint else ()
            is_on_it = 0 < len(rest) < len(self.trail) and self.trail[-len(rest) :] == rest
            if hint and is_on_it:
                self._mark(hint)
            else:
                self.put_away()

    def find_way(self, then: Callable[[], object]) -> None:
        """Sets the solver to work. If it finds a way on, the guide learns it and `then` runs."""
        line, loss, self.was_asked = self._game.recording, self._tracker.loss, True

        def note(findings: Findings) -> None:
            self._tracker.note(findings)
            self._take_in(findings)

        def arrive(findings: Findings) -> None:
            note(findings)
            self.out_of_time = findings.winnable != line and findings.lost is None
            if findings.winnable == line:
                then()

        request = HintRequest(self._game.board.rows, line, self.guide.ways, loss and loss.line)
        self._runner.start(partial(advise, request), arrive, progress=note)

    def find_par(self, seconds: float, then: Callable[[], object] = lambda: None) -> None:
        """Has the level solved from its start, and calls `then` if it is."""

        def arrive(result: Answer) -> None:
            self.out_of_time = result.out_of_time
            if result.unsolvable:
                self.was_asked = True
                self._tracker.note(Findings(lost=""))
            if result.moves:
                self._take_in(Findings("", result.moves))
                then()

        self._runner.start(partial(solve_rows, self._game.board.rows, seconds), arrive)

    def _mark(self, hint: Hint) -> None:
        """The cost supposes that the player finishes the known solution with no more hints."""
        self.trail = hint.path
        rest = (self.guide.rest_of_solution(self._game.position) or "").removeprefix(hint.moves)
        hinted = self._game.history.played.then(LineOfPlay.of(hint.moves, Source.HINT))
        won = hinted.then(LineOfPlay.of(rest, Source.PLAYER))
        self.costs_the_stars = won.help_taken is Source.HINT

    def _take_in(self, findings: Findings) -> None:
        self.guide.take_in(findings)
        board, (line, moves, _) = self._game.board, findings
        from_start = line is not None and board.play(board.start, line)[0] == board.start
        if from_start and (self.par is None or len(moves) < self.par):
            self.known.append(moves)
            self.par = self._on_new_par(moves)
