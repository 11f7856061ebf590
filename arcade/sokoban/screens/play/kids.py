"""Offers the first levels to a child who cannot read. A losing push is undone automatically."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Drawing, KidsActivity, KidsRound
from arcade.kit.kids.scene import PictureButton, RoundScene
from arcade.kit.scenes.base import AUTOSAVE_SECONDS
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.events import Button, Click, Input
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.built_in import BUILT_IN, CAMPAIGN, built_in
from arcade.sokoban.library.library import Library
from arcade.sokoban.play.level_in_play import Change, LevelInPlay
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import Board, Direction
from arcade.sokoban.screens.board.looks import NO_MARKS, Marks, trail_marks
from arcade.sokoban.screens.board.motion import Walk
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.board.view import BoardView
from arcade.storage.profile import Profile

_RUNGS = 12
_SECONDS_STUCK = 2  # The child has this long to see what went wrong before it is undone.


class KidsSokobanScene(RoundScene):
    def __init__(self, app: App, kids_round: KidsRound) -> None:
        super().__init__(app, kids_round)
        self.play = play = LevelInPlay(
            app.store,
            kids_round.child,
            Library(app.store).named(CAMPAIGN),
            kids_round.rung,
            app.clocks,
            self.job(),
            practice=True,
        )
        play.on_change = self._show
        play.on_unsaved = partial(self.timer(play.save).start_by, AUTOSAVE_SECONDS)
        self.game = play.game
        self.view = BoardView(app, self.game.board)
        self._steering = Steering(
            app,
            self.view,
            self.timer,
            lambda: self.game.position,
            lambda: play.tracker.detector.dead_squares,
            self._move,
        )
        self._walk: Walk | None = None
        self._auto_undo = self.timer(play.go_back)

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_steps(self._step),
            self.bind(SokobanKeys.ERASE, self._undo),
            self.bind(SokobanKeys.SELECT, self._hint),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Click) and not self.game.won:
            self._click(event)
        return super().intercept(event)

    def close(self) -> None:
        self.play.save()

    def draw(self, canvas: Canvas) -> None:
        is_stuck = bool(self.play.tracker.loss)
        buttons = (
            PictureButton("undo", SokobanKeys.ERASE, self._undo, lit=is_stuck),
            PictureButton("hint", SokobanKeys.SELECT, self._hint),
        )
        on_the_way = self._walk and self._walk.on_the_way()
        self.view.draw(
            canvas,
            self.draw_surround(canvas, buttons),
            *(on_the_way or (self.game.position, self.game.facing)),
            marks=NO_MARKS if on_the_way else self._steering.marks or self._marks(),
        )

    def _marks(self) -> Marks:
        loss = self.play.tracker.loss
        if loss and loss.deadlock:
            return dict.fromkeys(loss.deadlock.boxes, Layer.STUCK)
        return (self._walk and self._walk.marks()) or trail_marks(self.play.hints.trail)

    def _click(self, click: Click) -> None:
        """A click on the end of a hint's trail sends the box there."""
        trail, square = self.play.hints.trail, self.view.square_at(click.row, click.column)
        if click.button is Button.LEFT and trail and square == trail[-1]:
            self.play.hint()
        else:
            self._steering.click(click)

    def _step(self, rows: int, columns: int) -> None:
        self._move(("u", "", "d")[rows + 1] + ("l", "", "r")[columns + 1])

    def _move(self, moves: str) -> None:
        if not self.game.won:
            self.play.move(moves)

    def _undo(self) -> None:
        if not self.game.won:
            self.play.undo_push()

    def _hint(self) -> None:
        """Undoes pushes until a hint is known, and marks it. The child has to make the push."""
        play = self.play
        if self.game.won:
            return
        self._steering.let_go()
        while self.game.moves and not play.hints.at_hand():
            play.undo_push()
        play.hints.show()

    def _show(self, change: Change) -> None:
        game = self.game
        self._steering.let_go()
        self._walk = Walk.of(self.app, game.board, change.before, change.steps, game.position)
        if game.won:
            self.celebrate()
        if self.play.tracker.loss:
            self._auto_undo.start_by(_SECONDS_STUCK)
        else:
            self._auto_undo.stop()


def _rungs_won(profile: Profile) -> list[bool]:
    progress = SokobanProgress(profile)
    return [progress.has_won(level.key) for level in built_in(BUILT_IN[CAMPAIGN]).levels[:_RUNGS]]


def _picture(app: App) -> Drawing:
    view = BoardView(app, Board(("@$.",)), all_floor=True)
    return lambda canvas, room: view.draw(canvas, room, view.board.start, Direction.RIGHT)


KIDS_SOKOBAN = KidsActivity(_picture, _rungs_won, KidsSokobanScene)
