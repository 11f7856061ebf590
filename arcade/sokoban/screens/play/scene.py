"""Shows a level in play, and passes keys on to it."""

from dataclasses import replace
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.base import AUTOSAVE_SECONDS, WENT_ON_ELSEWHERE
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Click, Input, Paste, Wheel
from arcade.screen.scene import Scene
from arcade.screen.widgets import draw_header
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.play.level_in_play import Change, LevelInPlay
from arcade.sokoban.progress.entries import table_of_level
from arcade.sokoban.screens.board.motion import Walk
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.play.display import Display
from arcade.sokoban.screens.play.level_scene import LevelExits, LevelScene
from arcade.sokoban.screens.play.pasting import paste
from arcade.sokoban.screens.play.win import WinScene
from arcade.sokoban.screens.workbench.commands import Workbench
from arcade.sokoban.screens.workbench.replay import counts
from arcade.sokoban.screens.workbench.timeline import Timeline
from arcade.sokoban.settings import SHADE_DEAD_SQUARES, WARNINGS
from arcade.storage.settings import Setting

_PAR_SECONDS = 5  # The solver has this long to find a par for a level that has none.


class SokobanScene(LevelScene):
    about = (
        "Push every box onto a goal: one box at a time, and never pulling.",
        "Click a square to walk there, or a box and then where it should go.",
        "Par is the fewest moves known. Match it for three stars.",
    )

    def __init__(self, app: App, levels: LevelSet, index: int, exits: LevelExits) -> None:
        super().__init__(app, levels, index, exits)
        self.play = play = LevelInPlay(
            app.store, app.profile, levels, index, app.clocks, self.job()
        )
        self.game = play.game
        play.on_change = self._show
        play.on_unsaved = partial(self.timer(play.save).start_by, AUTOSAVE_SECONDS)
        play.on_unsaved()  # Opening a level moves the player's bookmark.
        self.view = BoardView(app, self.game.board)
        self._steering = Steering(
            app,
            self.view,
            self.timer,
            lambda: self.game.position,
            lambda: play.tracker.detector.dead_squares,
            play.move,
            on_use=lambda: self._display.clear(),
        )
        self._timeline = Timeline(app, lambda: self.game.history, play.go_to)
        self._display: Display = Display(
            app, play, self.key, view=self.view, steering=self._steering, timeline=self._timeline
        )
        self._workbench = Workbench(app, play, self.view, self._display.say, self._open_when_ready)
        self._waiting: Scene | None = None

    def own_bindings(self) -> list[Binding]:
        play, steering, bind, keys = self.play, self._steering, self.bind, SokobanKeys
        stuck, toggle = "Go back when stuck", self._toggle
        return [
            *steering.pointing_bindings(),
            bind(keys.CANCEL, play.hints.stop_searching, when=lambda: play.hints.is_searching),
            bind(keys.CANCEL, play.hints.put_away, when=lambda: play.hints.trail),
            bind(
                keys.GO_BACK,
                play.go_back,
                footer="go back",
                when=self._display.offers_to_go_back,
                label=stuck,
            ),
            *steering.moving_bindings(),
            bind(keys.UNDO, play.undo, footer="undo"),
            bind(keys.UNDO_PUSH, play.undo_push),
            bind(keys.REDO, play.redo, footer="redo", when=lambda: self.game.history.can_redo),
            bind(keys.RESTART, play.restart, footer="restart"),
            bind(keys.HINT, self._hint, footer="hint"),
            bind(keys.GO_BACK, self._say_not_stuck, help=stuck),
            bind(keys.CURSOR, steering.toggle_cursor),
            bind(keys.KEEP_LEVEL, self.keep_level, footer="keep level", when=self.is_pasted),
            *self.travel_bindings(),
            bind(keys.WATCH, self._workbench.watch),
            *self._workbench.bindings(),
            bind(keys.PASTE, self._paste),
            bind(keys.DEAD_SQUARES, partial(toggle, SHADE_DEAD_SQUARES)),
            bind(keys.WARNINGS, partial(toggle, WARNINGS)),
            bind(keys.HALL_OF_FAME, self._show_scores),
            *self._timeline.bindings(),
            *steering.view_bindings(),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Paste):
            self._paste(event.text)
        elif isinstance(event, Wheel):
            self._timeline.turn_wheel(event.rows)
        elif isinstance(event, Click):
            self._steering.click(event)
        return False

    def shown(self) -> None:
        self._steering.shown()
        if scene := self._waiting:
            self._waiting = None
            self.manager.push(scene)

    def hidden(self) -> None:
        self._steering.hidden()
        self.play.stop_clock()

    def close(self) -> None:
        self.play.save()
        self._display.legend.close()

    def draw(self, canvas: Canvas) -> None:
        counted = counts(self.theme, self.game)
        draw_header(canvas, self.theme, self.levels.title, *counted, detail=self.label)
        self._display.draw(canvas, self._pasted_tip())

    def can_edit(self) -> bool:
        return super().can_edit() and not self.play.is_secret

    def _show(self, change: Change) -> None:
        """Shows a change on the board, and first closes any screen that covers it."""
        game = self.game
        self.manager.uncover(self)
        self._steering.let_go()
        self._display.remark = ""
        walk = Walk.of(self.app, game.board, change.before, change.steps, game.position)
        self._display.walk = walk
        if change.elsewhere:
            self.manager.alerts.append(WENT_ON_ELSEWHERE)
        if self.play.win:
            self.play.look_for_par(_PAR_SECONDS)
            choices, delay = self._choices_after_a_win(), walk.seconds if walk else 0
            self.manager.push(WinScene(self.app, self.play, self.view, choices, self.back, delay))

    def _pasted_tip(self) -> str:
        if self.is_pasted():
            press = self.press(SokobanKeys.KEEP_LEVEL)
            return f"A pasted level. {press} to keep it in your library."
        return ""

    def _hint(self) -> None:
        self._display.remark = ""
        self._steering.let_go()
        self.play.hint()

    def _say_not_stuck(self) -> None:
        key = self.key(SokobanKeys.HINT)
        self._display.remark = f"Nothing looks stuck. Press {key} to ask the solver."

    def _toggle(self, setting: Setting[bool]) -> None:
        self.app.settings.choose(setting, not self.app.settings[setting])
        state = setting.describe(self.app.settings[setting])
        self._display.remark = f"{setting.key.replace('_', ' ').capitalize()}: {state}."

    def _paste(self, text: str = "") -> None:
        self._display.remark = paste(self.app, self.play, text, self.open_pasted)

    def _show_scores(self) -> None:
        self.app.show_hall_of_fame(
            table_of_level(self.levels, self.play.index, self.play.hints.par)
        )

    def _open_when_ready(self, scene: Scene) -> None:
        """Opens the scene now, or when the player comes back from another screen."""
        if self.game.won or self.is_on_top:
            self.manager.push(scene)
        else:
            self._waiting = scene

    def _choices_after_a_win(self) -> list[Binding]:
        def recorded() -> bool:
            return not self.levels.trial

        bind, keys = self.bind, SokobanKeys
        return [
            bind(
                keys.SELECT,
                self.next_level,
                help="Next level",
                footer="next level",
                when=self.has_next,
            ),
            bind(keys.SELECT, self.back, footer="done"),
            bind(keys.RESTART, self.start_afresh, help="Play again", footer="again"),
            bind(keys.UNDO, self.play.undo),
            bind(keys.WATCH, self._workbench.watch, footer="watch", when=recorded),
            bind(keys.HALL_OF_FAME, self._show_scores, footer="scores", when=recorded),
            bind(keys.KEEP_LEVEL, self.keep_level, when=self.is_pasted, label="Keep level"),
            bind(keys.FIRST, partial(self._timeline.go_to, 0), label="To the start"),
            *self._workbench.bindings(),
            *(replace(binding, footer="") for binding in self.travel_bindings()),
        ]
