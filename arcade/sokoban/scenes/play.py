"""Playing a level."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.keys import Command
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.events import Button, Click, Input, Paste
from arcade.screen.stopwatch import Stopwatch
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.board import Board, Direction, Square
from arcade.sokoban.game import Game, Source
from arcade.sokoban.lookout import Loss
from arcade.sokoban.paths import run
from arcade.sokoban.saves.progress import SavedLevel, fewest_moves, own_or_any
from arcade.sokoban.scenes.adviser import HINT_SECONDS, Adviser
from arcade.sokoban.scenes.level_scene import Course, LevelScene
from arcade.sokoban.scenes.pointer import Pointer
from arcade.sokoban.scenes.status import counts, loss_message
from arcade.sokoban.scenes.tiles import Layer
from arcade.sokoban.scenes.view import BoardView, Marks
from arcade.text import clip

_DIRECTIONS = (
    (Direction.LEFT, Command.LEFT, Command.RUN_LEFT, "4"),
    (Direction.UP, Command.UP, Command.RUN_UP, "8"),
    (Direction.DOWN, Command.DOWN, Command.RUN_DOWN, "2"),
    (Direction.RIGHT, Command.RIGHT, Command.RUN_RIGHT, "6"),
)
_NO_SQUARES: frozenset[Square] = frozenset()


class SokobanScene(LevelScene):
    about = (
        "Push every box onto a goal: one box at a time, and never pulling.",
        "Click a square to walk there, or a box and then where it should go.",
    )

    def __init__(self, app: App, course: Course, index: int) -> None:
        super().__init__(app, course, index)
        progress = app.profile.sokoban
        saved = None if course.trial else progress.unfinished(self.level.key)
        self.game = saved.game if saved else Game(Board(self.level.rows))
        self.stopwatch = Stopwatch(self.manager.now, saved.seconds if saved else 0)
        self.view = BoardView(app, self.game.board)
        self.adviser = Adviser(app, self.level, self.game)
        self.pointer = Pointer(self.game)
        self.remark = ""
        self._asked_if_lost = False
        solutions = own_or_any(progress.solutions(self.level.key))
        self._best = fewest_moves(solutions) if solutions else None
        self._untouched = self._state()
        self._warm_up_at: float | None = self.manager.now()

    def own_bindings(self) -> list[Binding]:
        game, pointer, bind = self.game, self.pointer, self.bind
        by_cursor = pointer.has_cursor
        return [
            *self.bind_steps(pointer.move_cursor, "", "aim", by_cursor),
            bind(Command.SELECT, self._point_with_cursor, "", "choose", by_cursor),
            Binding(("escape",), pointer.cancel, footer="cancel", when=pointer.is_active),
            bind(
                Command.GO_BACK,
                self._changing(self.adviser.lookout.go_back),
                "",
                "go back",
                self._loss,
            ),
            *(
                Binding((*self.app.keys[step], digit), partial(self.play, way), "Move", "move")
                for way, step, _, digit in _DIRECTIONS
            ),
            *(bind(dash, partial(self._run, way), "Run") for way, _, dash, _ in _DIRECTIONS),
            bind(Command.UNDO, self._changing(game.undo), "Undo", "undo"),
            bind(Command.UNDO_PUSH, self._changing(game.undo_push), "Undo a push"),
            bind(Command.REDO, self._changing(game.redo), "Redo", "redo", self._can_redo),
            bind(Command.RESTART, self._changing(game.restart), "Restart", "restart"),
            bind(Command.HINT, self._hint, "Hint; again to play it", "hint"),
            bind(Command.GO_BACK, self._say_not_stuck, "Go back when stuck"),
            bind(Command.CURSOR, pointer.toggle_cursor, "Point with a cursor"),
            *self.travel_bindings(),
            bind(Command.WATCH, self.watch, "Watch a solution"),
            bind(Command.PASTE, self._paste, "Paste LURD moves"),
            bind(
                Command.DEAD_SQUARES,
                partial(self._toggle, "shade_dead_squares"),
                "Shade dead squares",
            ),
            bind(Command.WARNINGS, partial(self._toggle, "warnings"), "Warnings on or off"),
            bind(Command.HALL_OF_FAME, self.show_scores, "Hall of Fame"),
        ]

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Paste):
            self._paste(event.text)
        elif isinstance(event, Click) and event.button is Button.LEFT:
            if square := self.view.square_at(event.row, event.column):
                self.pointer.cursor = None
                self._point_at(square)
        elif isinstance(event, Click) and event.button is Button.RIGHT:
            self.pointer.cancel()
        return False

    def play(self, moves: str, source: Source | None = None) -> None:
        self.change(partial(self.game.play, moves, source or self.adviser.source_of(moves)))

    def change(self, action: Callable[[], object]) -> None:
        """Every change to the game goes through here."""
        before = self.game.position
        action()
        self.remark, self._asked_if_lost = "", False
        self.pointer.drop_box()
        self.adviser.follow(before)
        if not self.stopwatch.running:
            self.stopwatch.start()
        if self.game.won:
            from arcade.sokoban.scenes.win import WinScene

            self.manager.push(WinScene(self))

    def watch(self) -> None:
        from arcade.sokoban.scenes.watching import offer_solutions

        offer_solutions(self)

    def show_scores(self) -> None:
        from arcade.storage.entries import level_table

        self.show_hall_of_fame(level_table(self.level, self.levels.daily))

    def wake_time(self) -> float | None:
        return self.adviser.search.wake_time() if self._warm_up_at is None else self._warm_up_at

    def wake(self) -> None:
        if self._warm_up_at is not None:  # after the first frame, and before the first push
            self._warm_up_at = None
            self.adviser.lookout.update()
        else:
            self.adviser.search.poll()

    def hidden(self) -> None:
        self.stopwatch.stop()

    def close(self) -> None:
        self.adviser.search.cancel()
        if self.course.trial:
            return
        if not self.game.won and self._state() != self._untouched:
            saved = SavedLevel(self.level, self.game, self.stopwatch.seconds)
            self.app.profile.sokoban.keep_unfinished(self.level.key, saved)
        # A daily or endless level that is won or not begun is nothing to come back to.
        if self.has_others() or (self.game.moves and not self.game.won):
            self.keep_place(min(self.index + self.game.won, len(self.levels.keys) - 1))

    def draw(self, canvas: Canvas) -> None:
        theme, game, lookout = self.theme, self.game, self.adviser.lookout
        draw_header(canvas, theme, self.levels.title, *counts(theme, game), detail=self.label)
        self._draw_facts(canvas)
        self.view.draw(
            canvas,
            body(canvas),
            game.position,
            game.facing,
            marks=self._marks(),
            dead=lookout.detector.dead_squares
            if self.app.settings.shade_dead_squares
            else _NO_SQUARES,
            cursor=self.pointer.cursor,
        )
        draw_message(canvas, *self._message())

    def _draw_facts(self, canvas: Canvas) -> None:
        facts: dict[str, int | None] = {"Hints": self.game.hints}
        if best := self._best:
            facts["With help" if best.assisted else "Best"] = len(best.moves)
        facts["Par"] = self.adviser.par
        text = "  ".join(f"{name} {value}" for name, value in facts.items() if value)
        room = canvas.write_right(1, canvas.width - 1, (text, self.theme.dim)) - 3
        credit = self.level.note("Chapter") or self.level.author
        canvas.write(1, 1, (clip(credit, room), self.theme.dim))

    def _marks(self) -> Marks:
        loss = self._loss()
        if loss and loss.deadlock and not self.pointer.routes:
            return dict.fromkeys(loss.deadlock.boxes, Layer.STUCK)
        return self.pointer.marks or self.adviser.marks

    def _message(self) -> Span:
        theme, adviser, pointer = self.theme, self.adviser, self.pointer
        if self.remark or pointer.refusal:
            return self.remark or pointer.refusal, theme.accent
        if adviser.search.running:
            return f"{adviser.search.spinner} Thinking… any move cancels.", theme.accent
        if pointer.routes:
            return "Now choose where the box should go.", theme.accent
        if loss := self._loss():
            return loss_message(loss, self.key(Command.GO_BACK)), theme.bad
        if adviser.out_of_time:
            return (
                f"The solver ran out of time ({HINT_SECONDS} s). It may still be winnable.",
                theme.accent,
            )
        if adviser.hint_path:
            again = self.key(Command.HINT)
            return (
                f"Hint: push the marked box along its trail. Press {again} to play it.",
                theme.good,
            )
        if pointer.cursor:
            return "Choose a square to walk to, or a box to push.", theme.accent
        return self.level.note("Tip"), theme.text

    def _loss(self) -> Loss | None:
        """With warnings off, a loss is told only to a player who asks for a hint."""
        return (
            self.adviser.lookout.loss if self.app.settings.warnings or self._asked_if_lost else None
        )

    def _state(self) -> object:
        return tuple(self.game.history), self.game.done, self.game.hints

    def _can_redo(self) -> bool:
        return self.game.done < len(self.game.history)

    def _changing(self, action: Callable[[], object]) -> Callable[[], None]:
        return partial(self.change, action)

    def _run(self, direction: Direction) -> None:
        self.play(run(self.game.board, self.game.position, direction))

    def _point_with_cursor(self) -> None:
        self._point_at(self.pointer.cursor or self.game.position.worker)

    def _point_at(self, square: Square) -> None:
        self.remark = ""
        if moves := self.pointer.point_at(square):
            self.play(moves)

    def _hint(self) -> None:
        self.remark, self._asked_if_lost = "", True
        self.pointer.drop_box()
        if self.adviser.hint_path:
            self.play(self.adviser.hinted_moves(), Source.HINT)
        elif not self.adviser.lookout.loss:
            self.adviser.show_hint()

    def _say_not_stuck(self) -> None:
        self.remark = f"No warning is on. Press {self.key(Command.HINT)} to ask the solver."

    def _toggle(self, setting: str) -> None:
        self.app.toggle(setting)
        state = "on" if getattr(self.app.settings, setting) else "off"
        self.remark = f"{setting.replace('_', ' ').capitalize()}: {state}."

    def _paste(self, text: str = "") -> None:
        from arcade.sokoban.scenes.watching import ask_for_moves

        ask_for_moves(self, text)
