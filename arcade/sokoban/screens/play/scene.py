"""Playing a level: the scene that joins its parts, and gives each its keys."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.scenes.base import AUTOSAVE_SECONDS, WENT_ON_ELSEWHERE
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Click, Input, Paste, Wheel
from arcade.screen.scene import Scene
from arcade.screen.widgets import draw_header
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.rules.board import Square
from arcade.sokoban.rules.game import Source
from arcade.sokoban.rules.history import History
from arcade.sokoban.saves.known import titled_solutions
from arcade.sokoban.saves.library import LevelSet
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.sokoban.saves.sitting import Sitting
from arcade.sokoban.saves.solutions import Solution, own_or_any
from arcade.sokoban.screens.board.motion import Walk
from arcade.sokoban.screens.board.status import counts
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.play.display import Display
from arcade.sokoban.screens.play.level_scene import LevelExits, LevelScene
from arcade.sokoban.screens.workbench.bench import Bench
from arcade.sokoban.screens.workbench.commands import Workbench
from arcade.sokoban.screens.workbench.timeline import Timeline
from arcade.sokoban.settings import SHADE_DEAD_SQUARES, WARNINGS
from arcade.stopwatch import Stopwatch
from arcade.storage.settings import Setting
from arcade.storage.tables import table_key

if TYPE_CHECKING:
    from arcade.sokoban.screens.play.adviser import Adviser

_PAR_SECONDS = 5  # for the solver to find a par that no file gave
_NO_SQUARES: frozenset[Square] = frozenset()


class SokobanScene(LevelScene):
    about = (
        "Push every box onto a goal: one box at a time, and never pulling.",
        "Click a square to walk there, or a box and then where it should go.",
        "For hard levels, the command list has lines, marks and reverse mode.",
    )

    def __init__(self, app: App, levels: LevelSet, index: int, exits: LevelExits) -> None:
        super().__init__(app, levels, index, exits)
        self._sitting = Sitting(app.store, app.profile, levels, index)
        self.game = self._sitting.game
        self.stopwatch = Stopwatch(self.manager.now, self._sitting.seconds_before)
        self._autosave = self.timer(self._save)
        self._autosave.start(AUTOSAVE_SECONDS)
        self.view = BoardView(app, self.game.board)
        self._known_solutions = titled_solutions(app.store, self.level)
        self.steering = Steering(
            app,
            self.view,
            self.timer,
            lambda: self.game.position,
            self._dead_squares,
            self.play,
            on_use=lambda: self._display.clear(),
        )
        solutions = own_or_any(SokobanProgress(app.profile).solutions_for(self.level))
        self._waiting: Scene | None = None
        self._changed_in_frame: int | None = None
        self._timeline = Timeline(app, lambda: self.game.history, self._become)
        self._display = Display(
            app,
            self.level,
            self.game,
            solutions,
            self._known_solutions,
            view=self.view,
            steering=self.steering,
            timeline=self._timeline,
        )
        self._own_solutions = {each.moves: each.source for each in solutions if not each.assisted}
        self._workbench = Workbench(
            app, self.level, self._sitting, lambda: self.adviser, self._bench
        )
        self._warming = self._warm_up()
        self._warm_timer = self.timer(self._warm_up_a_little)
        self._warm_timer.start(0)

    @cached_property
    def adviser(self) -> "Adviser":
        """It joins just after the first frame, or sooner if it is asked for."""
        from arcade.sokoban.screens.play.advice_display import AdviceDisplay  # slow to import
        from arcade.sokoban.screens.play.adviser import Adviser

        adviser = Adviser(
            self.app,
            self.level,
            self.game,
            self.job(),
            self._known_solutions,
            self._own_solutions,
            is_trial=self.levels.trial,
        )
        self._display.advice = AdviceDisplay(self.app, adviser, self.key)
        return adviser

    def own_bindings(self) -> list[Binding]:
        game, steering, bind = self.game, self.steering, self.bind
        return [
            *steering.pointing_bindings(),
            bind(
                SokobanKeys.GO_BACK,
                self._changing(lambda: self.adviser.lookout.go_back()),
                "",
                "go back",
                lambda: self._display.advice and self._display.advice.offers_to_go_back(),
                "Go back when stuck",
            ),
            *steering.moving_bindings(),
            bind(SokobanKeys.UNDO, self._changing(game.undo), "Undo", "undo"),
            bind(SokobanKeys.UNDO_PUSH, self._changing(game.undo_push), "Undo a push"),
            bind(SokobanKeys.REDO, self._changing(game.redo), "Redo", "redo", self._can_redo),
            bind(SokobanKeys.RESTART, self._changing(game.restart), "Restart", "restart"),
            bind(SokobanKeys.HINT, self._hint, "Hint; again to play it", "hint"),
            bind(SokobanKeys.GO_BACK, self._say_not_stuck, "Go back when stuck"),
            bind(SokobanKeys.CURSOR, steering.toggle_cursor, "Point with a cursor"),
            bind(SokobanKeys.KEEP_LEVEL, self.keep_level, "", "keep level", self.is_pasted),
            *self.travel_bindings(),
            bind(SokobanKeys.WATCH, self.watch, "Watch a solution"),
            bind(SokobanKeys.PASTE, self._paste, "Paste LURD moves"),
            bind(
                SokobanKeys.DEAD_SQUARES,
                partial(self._toggle, SHADE_DEAD_SQUARES),
                "Shade dead squares",
            ),
            bind(SokobanKeys.WARNINGS, partial(self._toggle, WARNINGS), "Warnings on or off"),
            bind(SokobanKeys.HALL_OF_FAME, self.show_scores, "Hall of Fame"),
            *self._timeline.bindings(),
            *self._workbench.bindings(),
            *steering.view_bindings(),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Paste):
            self._paste(event.text)
        elif isinstance(event, Wheel):
            self._timeline.turn_wheel(event.rows)
        elif isinstance(event, Click):
            self.steering.click(event)
        return False

    def play(self, moves: str, source: Source | None = None) -> None:
        def walk() -> None:
            game, before = self.game, self.game.position
            taken = game.play(moves, source or self.adviser.source_of(moves))
            self._display.walk = Walk.of(self.app, game.board, before, taken, game.position)

        self.change(walk)

    def change(self, action: Callable[[], object]) -> None:
        """Every change to the game goes through here."""
        # Keys that come together share one look at the disk.
        last_frame, self._changed_in_frame = self._changed_in_frame, self.manager.frame
        if last_frame != self.manager.frame and self._sitting.went_on_elsewhere():
            self.manager.alerts.append(WENT_ON_ELSEWHERE)
            self.start_afresh()
            return
        adviser = self.adviser  # it has to see the game before the change
        before, self._display.walk = self.game.position, None
        action()
        self._display.remark = ""
        self.steering.let_go()
        adviser.follow(before)
        self._autosave.start_by(AUTOSAVE_SECONDS)
        self._start_clock()
        if self.game.won:
            self._win()

    def watch(self) -> None:
        from arcade.sokoban.screens.workbench.watching import offer_solutions

        offer_solutions(self.app, self.level, self.game, self.adviser, self._bench)

    def show_scores(self) -> None:
        self.app.show_hall_of_fame(table_key(self.title, self.level.key, self.levels.daily))

    def shown(self) -> None:
        self.steering.shown()
        if scene := self._waiting:
            self._waiting = None
            self.manager.push(scene)

    def hidden(self) -> None:
        self.steering.hidden()
        self.stopwatch.stop()
        self._autosave.start_by(AUTOSAVE_SECONDS)  # watching counts as a hint

    def close(self) -> None:
        self._save()

    def draw(self, canvas: Canvas) -> None:
        counted = counts(self.theme, self.game)
        draw_header(canvas, self.theme, self.levels.title, *counted, detail=self.label)
        shaded = self._dead_squares() if self.app.settings[SHADE_DEAD_SQUARES] else _NO_SQUARES
        self._display.draw(canvas, shaded, self._invitation())

    def _dead_squares(self) -> frozenset[Square]:
        return self.adviser.lookout.detector.dead_squares

    def _invitation(self) -> str:
        if self.is_pasted():
            press = self.press(SokobanKeys.KEEP_LEVEL)
            return f"A pasted level. {press} to keep it in your library."
        return ""

    def _start_clock(self) -> None:
        if not self.stopwatch.running:
            self.stopwatch.start()

    def _save(self) -> None:
        self._sitting.save(self.stopwatch.seconds)

    def _can_redo(self) -> bool:
        return self.game.history.can_redo

    def _changing(self, action: Callable[[], object]) -> Callable[[], None]:
        return partial(self.change, action)

    def _hint(self) -> None:
        self._display.remark = ""
        self.steering.let_go()
        if self.adviser.hint_path:
            self.play(self.adviser.hinted_moves(), Source.HINT)
        else:
            self.adviser.show_hint()
            self._autosave.start_by(AUTOSAVE_SECONDS)

    def _say_not_stuck(self) -> None:
        self._display.remark = (
            f"Nothing looks stuck. Press {self.key(SokobanKeys.HINT)} to ask the solver."
        )

    def _toggle(self, setting: Setting[bool]) -> None:
        self.app.settings.choose(setting, not self.app.settings[setting])
        state = setting.describe(self.app.settings[setting])
        self._display.remark = f"{setting.key.replace('_', ' ').capitalize()}: {state}."

    def _paste(self, text: str = "") -> None:
        from arcade.sokoban.screens.play.pasting import paste

        paste(self.app, self.level, self.game, text, self._bench)

    def _show_when_ready(self, scene: Scene) -> None:
        if self.game.won or self.is_on_top:
            self.manager.push(scene)
        else:
            self._waiting = scene

    def _take_over(self, moves: str, at: int | None = None) -> None:
        source = self._own_solutions.get(moves, Source.BORROWED)
        self.manager.uncover(self)
        self.change(partial(self.game.take_over, moves, len(moves) if at is None else at, source))

    def _become(self, history: History) -> bool:
        """False if the level had to be opened afresh instead."""
        self.manager.uncover(self)
        self.change(partial(self.game.become, history))
        return self in self.manager.stack

    @cached_property
    def _bench(self) -> Bench:
        def keep() -> None:
            self.adviser.follow(self.game.position)
            self._autosave.start_by(AUTOSAVE_SECONDS)

        return Bench(
            collection=self.levels.title,
            label=self.label,
            new_view=self.view.turned_alike,
            become=self._become,
            play=self.play,
            take_over=self._take_over,
            open_pasted=self.open_pasted,
            show=self._show_when_ready,
            keep=keep,
            start_clock=self._start_clock,
            say=self._display.say,
            is_secret=lambda: self.is_secret,
            is_trial=self.levels.trial,
        )

    def _warm_up(self) -> Iterator[None]:
        """After the first frame, and before the first push."""
        self.adviser.lookout.update()
        yield
        yield from self.adviser.offer.warm_up()

    def _warm_up_a_little(self) -> None:
        for _ in islice(self._warming, 1):
            self._warm_timer.start(0)

    def _win(self) -> None:
        """The result is stored before it is ever drawn."""
        from arcade.sokoban.screens.play.win import Win, WinScene

        adviser, seconds = self.adviser, self.stopwatch.seconds
        old_best = self._sitting.best_so_far()
        placing = self._sitting.record_win(self.app.now(), seconds, adviser.par)
        if not (found := Solution.of_win(self.game)).assisted:
            self._own_solutions[found.moves] = found.source
        if adviser.par is None and not self.levels.trial:
            adviser.find_par(_PAR_SECONDS)
        win = Win(
            self.levels, self.index, self.game, seconds, placing, old_best, lambda: adviser.par
        )
        delay = self._display.walk.seconds if self._display.walk else 0
        choices = self._choices_after_a_win()
        self.manager.push(WinScene(self.app, win, self.view, choices, self.back, delay))

    def _choices_after_a_win(self) -> list[Binding]:
        def undo() -> None:
            self.manager.uncover(self)
            self.change(self.game.undo)

        def recorded() -> bool:
            return not self.levels.trial

        bind = self.bind
        return [
            bind(SokobanKeys.SELECT, self.next_level, "Next level", "next level", self.has_next),
            bind(SokobanKeys.SELECT, self.back, footer="done"),
            bind(SokobanKeys.RESTART, self.start_afresh, "Play again", "again"),
            bind(SokobanKeys.UNDO, undo, "Undo"),
            bind(SokobanKeys.WATCH, self.watch, "Watch a solution", "watch", recorded),
            bind(SokobanKeys.HALL_OF_FAME, self.show_scores, "Hall of Fame", "scores", recorded),
            bind(SokobanKeys.KEEP_LEVEL, self.keep_level, when=self.is_pasted, label="Keep level"),
            bind(SokobanKeys.FIRST, partial(self._timeline.go_to, 0), label="To the start"),
            *self._workbench.bindings(),
            *(binding.replace(footer="") for binding in self.travel_bindings()),
        ]
