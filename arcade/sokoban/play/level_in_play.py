"""Runs one level. Every front end gives its commands here, and shows the result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from arcade.clocks import Clocks, Stopwatch
from arcade.jobs import JobRunner
from arcade.sokoban.analysis.layouts import Layouts
from arcade.sokoban.library.credit.arrivals import add_from_solver, known_solutions, refresh
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.credit.table import Solution, best_of, bests_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.play.deadlock_tracker import DeadlockTracker
from arcade.sokoban.play.endings import EndingOffer
from arcade.sokoban.play.hints import Hints
from arcade.sokoban.play.meeting import join_into_solution
from arcade.sokoban.play.saving import LevelSaver
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.results import SokobanWin
from arcade.sokoban.progress.unfinished import SavedLevel
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.line import Source
from arcade.sokoban.rules.points import stars
from arcade.storage.profile import Profile
from arcade.storage.results import Placing
from arcade.storage.store import Store


@dataclass(frozen=True)
class Change:
    """Describes what a command did to the position."""

    before: Position
    steps: str = ""  # These are the steps that the command took.
    elsewhere: bool = False  # The command was ignored, because another window had played on.


@dataclass(frozen=True)
class Win:
    placing: Placing
    seconds: float
    old_best: int | None  # This counts moves.
    is_new_best: bool


class LevelInPlay:
    """A front end sets `on_change` to show a change, and `on_unsaved` to say when to `save`.

    With `afresh`, any saved game is neither loaded nor changed. With `practice`, a win
    is kept as a solution but is not ranked.
    """

    def __init__(
        self,
        store: Store,
        profile: Profile,
        levels: LevelSet,
        index: int,
        clocks: Clocks,
        runner: JobRunner,
        *,
        afresh: bool = False,
        practice: bool = False,
    ) -> None:
        self.levels = levels
        self.index = index
        self.level = level = levels.levels[index]
        self.on_change: Callable[[Change], object] = lambda _: None
        self.on_unsaved: Callable[[], object] = self.save
        self.win: Win | None = None
        self._store = store
        self._profile = profile
        self._clocks = clocks
        self._practice = practice
        self._saver = LevelSaver(store, profile, levels, index, afresh=afresh)
        self.game = game = SokobanGame(Board(level.rows))
        self._resume(self._saver.load())
        self._layouts = Layouts(game.board)
        self.tracker = DeadlockTracker(game)
        self._read_own_solutions()
        self.hints = Hints(
            game,
            self.tracker,
            runner,
            known_solutions(store.database, level),
            par_of(store.database, level),
            lambda: [each.moves for each in bests_of(self.own_solutions())],
            on_shown=lambda: self.on_unsaved(),
            on_new_par=self._keep_par,
        )

    @property
    def is_secret(self) -> bool:
        """Says whether this is a daily level that the player has not finished yet.

        Until then, its solution cannot be watched and its board cannot be copied or edited.
        """
        day = self.levels.daily
        return bool(day) and not self._profile.has_finished_daily(day, SokobanEntry.game)

    def own_solutions(self) -> list[Solution]:
        return SokobanProgress(self._profile).solutions_for(self.level)

    def reread_solutions(self) -> None:
        """Call this after a solution has been deleted, disowned or brought back."""
        self._read_own_solutions()
        self.hints.known = known_solutions(self._store.database, self.level)
        self.hints.par = par_of(self._store.database, self.level)

    def move(self, moves: str, source: Source | None = None) -> None:
        """Plays the moves up to the first that is blocked. One undo takes them all back."""
        self._change(lambda: self.game.play(moves, source or self.hints.source_of(moves)))

    def undo(self) -> None:
        self._change(self.game.undo)

    def undo_push(self) -> None:
        self._change(self.game.undo_push)

    def redo(self) -> None:
        self._change(self.game.redo)

    def restart(self) -> None:
        self._change(self.game.restart)

    def go_back(self) -> None:
        self._change(self.tracker.go_back)

    def go_to(self, history: History) -> None:
        self._change(partial(self.game.become, history))

    def hint(self) -> None:
        """Marks a push, or plays the one that is marked."""
        if hint := self.hints.trail and self.hints.guide.hint(self.game.position):
            self.move(hint.moves, Source.HINT)
        else:
            self.hints.show()

    def take_ending(self) -> None:
        if ending := self.offer.ending:
            self.go_to(self.game.history.play(ending.rest))

    def take_over(self, moves: str, at: int | None = None) -> None:
        """Continues from move `at` of a solution, or from its end.

        The moves count as borrowed, unless they are one of the player's own solutions without help.
        """
        source = self._unaided_wins.get(moves, Source.BORROWED)
        self._change(partial(self.game.take_over, moves, len(moves) if at is None else at, source))

    def note_watching(self, *, is_own: bool) -> None:
        """Counts a hint if the player sees someone else's solution before winning."""
        if not (is_own or self.game.won):
            self.game.hints += 1
        self.on_unsaved()

    def history(self, *, in_reverse: bool) -> History:
        return self.backwards if in_reverse else self.game.history

    def revise_lines(self, history: History, *, in_reverse: bool) -> None:
        """Call this after a line or a mark has been named, added or deleted."""
        before = self.game.position
        if in_reverse:
            self.backwards = history
        else:
            self.game.become(history)
        self._follow(before)
        self.on_unsaved()

    def pull_to(self, backwards: History) -> None:
        """Plays in reverse. Reaching the start or a position on a forward line wins the level."""
        if backwards != self.backwards:
            self._stopwatch.start()
        self.revise_lines(backwards, in_reverse=True)
        forwards = self.game.history
        lines = (*forwards.lines, *forwards.marks)
        if solution := join_into_solution(self.game.board, self._layouts, backwards.played, lines):
            self.go_to(forwards.follow(solution))

    def look_for_par(self, seconds: float) -> None:
        """Asks the solver for a par if there is none, since a win without one earns one star."""
        if self.hints.par is None and not self.levels.trial:
            self.hints.find_par(seconds)

    def stop_clock(self) -> None:
        """Stops the clock until the next move."""
        self._stopwatch.stop()

    def save(self) -> None:
        self._saver.save(self._to_save(), is_won=self.game.won)

    def _change(self, action: Callable[[], str | None]) -> None:
        before, newer = self.game.position, self._saver.newer_game()
        steps = ""
        if newer:
            self._resume(newer)
            self.hints.trail = ()
        else:
            history = self.game.history
            steps = action() or ""
            if self.game.history != history:
                self._stopwatch.start()
        self._follow(before)
        self.win = self._record_win() if self.game.won else None
        self.on_unsaved()
        self.on_change(Change(before, steps, elsewhere=bool(newer)))

    def _read_own_solutions(self) -> None:
        own = self.own_solutions()
        self.best = best_of(own)
        self._unaided_wins = {
            each.moves: each.source_of_moves for each in own if not each.with_help
        }
        best_wins = {
            each.moves: each.source_of_moves for each in bests_of(own) if not each.with_help
        }
        self.offer = EndingOffer(self.game, self._layouts, best_wins, self.tracker.detector.check)

    def _follow(self, before: Position) -> None:
        self.tracker.update()
        self.offer.follow()
        self.hints.follow(before)

    def _resume(self, saved: SavedLevel) -> None:
        self.game.hints = saved.hints
        self.game.become(saved.forwards)
        self.backwards = saved.backwards
        self._stopwatch = Stopwatch(self._clocks.seconds, saved.seconds)

    def _to_save(self) -> SavedLevel:
        game, seconds = self.game, round(self._stopwatch.seconds, 3)
        return SavedLevel(self.level, game.history, self.backwards, game.hints, seconds)

    def _record_win(self) -> Win:
        """Stores the win before any front end is told of it."""
        game, seconds = self.game, self._stopwatch.seconds
        old_best = self._saver.best_so_far()
        won = SokobanWin(self.levels, self.index, game, seconds, self.hints.par, self._practice)
        placing = self._saver.record_win(won, self._to_save(), self._clocks.now())
        if not (found := Solution.of_win(game, had_help=self._practice)).with_help:
            self._unaided_wins[found.moves] = found.source_of_moves
        return Win(placing, seconds, old_best, game.moves < (old_best or 0) and not game.help_taken)

    def _keep_par(self, moves: str) -> int | None:
        """Stores the solver's solution, and returns the level's par.

        The par may not change, because moves that a player has claimed never set it.
        """
        if self.levels.trial:
            return len(moves)
        database, win, length = self._store.database, self.win, self.game.moves

        def change() -> None:
            add_from_solver(database, self.level, moves)
            # A win that came before the par gets its stars now.
            if win and not win.placing.unranked_because:
                earned = stars(length, par_of(database, self.level))
                self._profile.award_stars(win.placing.table, earned)
                refresh(database, {self.level.key})

        database.write(change)
        return len(moves) if database.unsaved else par_of(database, self.level)
