"""Lets the player solve a level backwards, by pulling the boxes off the goals."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from arcade.kit.app import App
from arcade.kit.scenes.base import STEPS, ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.events import Button, Click, Input, Wheel
from arcade.screen.widgets import body, draw_header, draw_message, figure
from arcade.sokoban.keys import DIRECTIONS, PAD, RUNS, SokobanKeys
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import (
    Direction,
    Position,
    Square,
    count_pushes,
    facing_after,
)
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.line import LineOfPlay, Source
from arcade.sokoban.screens.board.looks import NO_SQUARES
from arcade.sokoban.screens.board.steering import Steering
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.copying import copying_bindings
from arcade.sokoban.screens.workbench.lines import ask_to_mark
from arcade.sokoban.screens.workbench.timeline import Timeline
from arcade.sokoban.settings import SHADE_DEAD_SQUARES


class ReverseScene(ArcadeScene):
    title = "Reverse mode"
    about = (
        "Pull the boxes from the goals back to where they start. A step away from a box pulls it.",
        "Reach the start, or any position on one of your lines, and the level is solved.",
    )

    def __init__(
        self, app: App, play: LevelInPlay, view: BoardView, list_lines: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._level = play
        self._board = board = play.game.board
        self._label = play.levels.label(play.index)
        self._list_lines = list_lines
        places = reverse.places_to_start(board)
        self._cursor = board.start.worker if board.start.worker in places else min(places)
        self._view = view.similar_view(reverse.with_roles_swapped(board, self._cursor))
        self._dead_squares = cache(partial(reverse.dead_squares, board))
        self._steering = Steering(
            app, self._view, self.timer, self._position, self._dead_squares, self._play, pulls=True
        )
        self._timeline = Timeline(app, self._after_the_jump, self._follow_timeline)
        self._position_after = lru_cache(1)(partial(reverse.position_after, board))
        self._is_pulling = True
        self._remark = ""

    def own_bindings(self) -> list[Binding]:
        bind, keys, placing = self.bind, SokobanKeys, self._is_placing
        steps = zip(DIRECTIONS, STEPS, PAD, strict=True)

        mark = partial(ask_to_mark, self.app, self._level, self._say, in_reverse=True)

        def placed() -> bool:
            return not placing()

        def changing(change: Callable[[History], History]) -> Callable[[], object]:
            return lambda: self._set_history(change(self._level.backwards))

        return [
            *self._steering.pointing_bindings(),
            *(
                bind(
                    (key, pad),
                    partial(self._step, way),
                    help="Move",
                    footer="move",
                    label=f"Move {key.name}",
                )
                for way, key, pad in steps
            ),
            *(
                bind(
                    key,
                    partial(self._step, way, letting_go=True),
                    help="Step without pulling",
                    label=f"Step {way.name.lower()} without pulling",
                )
                for way, key in zip(DIRECTIONS, RUNS, strict=True)
            ),
            bind(keys.SELECT, lambda: self._place(self._cursor), footer="place", when=placing),
            bind(
                keys.SELECT,
                self._toggle_pulling,
                footer="pull again",
                when=lambda: not self._is_pulling,
            ),
            bind(
                keys.SELECT,
                self._toggle_pulling,
                help="Pulling on or off",
                footer="stop pulling",
            ),
            bind(keys.UNDO, changing(History.undo), footer="undo"),
            bind(keys.UNDO_PUSH, partial(self._timeline.go_by_pushes, -1), help="Undo a pull"),
            bind(keys.REDO, changing(History.redo)),
            bind(
                keys.RESTART,
                changing(History.restart),
                help="Place the worker again",
                footer="restart",
            ),
            bind(keys.CURSOR, self._steering.toggle_cursor, when=placed),
            bind(keys.DEAD_SQUARES, self._toggle_shading),
            *self._timeline.bindings(pulls=True),
            *self._steering.view_bindings(),
            bind(keys.LINES, self._list_lines, help="", label="Lines"),
            bind(keys.MARK, mark, help="", when=placed, label="Mark this position"),
            *copying_bindings(self.app, self._level, self._say, in_reverse=True),
            bind(keys.REVERSE, self.back, help="", label="Play forwards again"),
        ]

    def intercept(self, event: Input) -> bool:
        if not isinstance(event, Click) or event.button is Button.LEFT:
            self._remark = ""
        if isinstance(event, Wheel):
            self._timeline.turn_wheel(event.rows)
        elif isinstance(event, Click) and not self._is_placing():
            self._steering.click(event)
        elif isinstance(event, Click) and event.button is Button.LEFT:
            self._place(self._view.square_at(event.row, event.column) or 0)
        return False

    def shown(self) -> None:
        self._steering.let_go()  # Another line may have been opened meanwhile.
        self._steering.shown()

    def hidden(self) -> None:
        self._steering.hidden()

    def draw(self, canvas: Canvas) -> None:
        theme, moves = self.theme, reverse.without_jump(self._level.backwards.played.moves)
        counts = figure(theme, "Moves", len(moves), 3) + figure(
            theme, "Pulls", count_pushes(moves), 3
        )
        draw_header(canvas, theme, "Reverse", *counts, detail=self._label)
        if self._timeline.is_shown:
            self._timeline.draw(canvas, Area(1, 1, 1, canvas.width - 2))
        dead = self._dead_squares() if self.app.settings[SHADE_DEAD_SQUARES] else NO_SQUARES
        if self._is_placing():
            # Where the worker cannot stand, it is hidden on square 0, which is off the board.
            can_stand = self._cursor in reverse.places_to_start(self._board)
            position = Position(self._cursor if can_stand else 0, self._board.goals)
            self._view.draw(canvas, body(canvas), position, dead=dead, cursor=self._cursor)
        else:
            last = facing_after(moves)
            facing = last.opposite if moves[-1:].isupper() else last
            marks, cursor = self._steering.marks, self._steering.cursor
            self._view.draw(
                canvas,
                body(canvas),
                self._position(),
                facing,
                marks=marks,
                dead=dead,
                cursor=cursor,
            )
        draw_message(canvas, *self._message())

    def _message(self) -> Span:
        if said := self._remark or self._steering.message or self._steering.tip:
            return said, self.theme.accent
        if self._is_placing():
            key = self.key(SokobanKeys.SELECT)
            return (
                f"Where does the worker finish? Choose a square, and press {key}.",
                self.theme.accent,
            )
        if self._is_pulling:
            return (
                "Pull the boxes back to where they start. With Shift, a step does not pull.",
                self.theme.text,
            )
        return "Pulling is off, so the worker only walks.", self.theme.accent

    def _set_history(self, history: History) -> None:
        self._steering.let_go()
        if not history.at:
            self._steering.cursor = None
        self._level.pull_to(history)

    def _is_placing(self) -> bool:
        return not self._level.backwards.at

    def _position(self) -> Position:
        return self._position_after(self._level.backwards.played.moves)

    def _after_the_jump(self) -> History:
        """Returns the history without the letters that place the worker, which are not moves."""
        line, at = self._level.backwards[:2]
        jump = reverse.jump_length(line.moves)
        return History(line.part(jump), max(0, at - jump))

    def _follow_timeline(self, along: History) -> None:
        history = self._level.backwards
        self._set_history(history.go_to(reverse.jump_length(history.line.moves) + along.at))

    def _play(self, moves: str) -> None:
        if moves:
            more = LineOfPlay.of(moves, Source.PLAYER, as_one_step=True)
            self._set_history(self._level.backwards.play(more))

    def _place(self, square: Square) -> None:
        if square in reverse.places_to_start(self._board):
            self._cursor = square
            self._play(reverse.jump_to(self._board, square))
        else:
            self._remark = "The worker cannot stand there."

    def _step(self, on_screen: Direction, *, letting_go: bool = False) -> None:
        board, way = self._board, self._view.on_board(on_screen)
        if not self._is_placing():
            letter = way.upper() if self._is_pulling and not letting_go else way
            self._play(reverse.pull(board, self._position(), letter)[1])
            return
        row, column = board.locate(self._cursor + board.offsets[way])
        if 0 <= row < board.height and 0 <= column < board.width:
            self._cursor = board.square(row, column)

    def _say(self, remark: str) -> None:
        self._remark = remark

    def _toggle_shading(self) -> None:
        is_shaded = not self.app.settings[SHADE_DEAD_SQUARES]
        self.app.settings.choose(SHADE_DEAD_SQUARES, is_shaded)
        self._say(f"Shade dead squares: {SHADE_DEAD_SQUARES.describe(is_shaded)}.")

    def _toggle_pulling(self) -> None:
        self._is_pulling = not self._is_pulling
