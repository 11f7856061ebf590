"""Drawing a level with the keys or the mouse."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.base import AUTOSAVE_SECONDS, STEPS, ArcadeScene
from arcade.kit.dialogs import Prompt
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Button, Click, Input
from arcade.screen.text_field import TextField
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.board import Board
from arcade.sokoban.editor.document import Document
from arcade.sokoban.editor.saving import Saving
from arcade.sokoban.editor.verdict import Verdict
from arcade.sokoban.keys import RUNS, SokobanKeys
from arcade.sokoban.level import Level, Tile
from arcade.sokoban.scenes.view import BoardView
from arcade.text import clip, printable

_BRUSHES = {
    Tile.WALL: ("Wall", SokobanKeys.WALL),
    Tile.BOX: ("Box", SokobanKeys.BOX),
    Tile.GOAL: ("Goal", SokobanKeys.GOAL),
    Tile.WORKER: ("Worker", SokobanKeys.WORKER),
    Tile.FLOOR: ("Erase", SokobanKeys.FLOOR),
}


class EditorScene(ArcadeScene):
    title = "Level editor"
    about = ("Drag the mouse to draw with the brush; the right button erases.",)
    smallest = (12, 56)

    def __init__(self, app: App, document: Document, test_play: Callable[[Level], object]) -> None:
        super().__init__(app)
        self._document = document
        self._test_play = test_play
        self._verdict = Verdict(app, self.job(), self.timer)
        self._saving = Saving(app, self._document, self._verdict, self._say_saved)
        self._autosave = self.timer(self._saving.keep_drawing)
        self._view = BoardView(app, Board(self._document.draft.sheet), all_floor=True)
        self._brush = Tile.WALL
        self._stroke: Tile | None = None  # what the mouse is dragging
        self._stroke_began_with = self._document.draft.sheet
        self._remark = ""
        self._row, self._column = self._view.board.height // 2, self._view.board.width // 2
        self._refresh()

    def own_bindings(self) -> list[Binding]:
        bind = self.bind
        moves = self.bind_steps(self._move, "Move", "move")
        for index, (command, move) in enumerate(zip(STEPS, moves, strict=True)):
            # Here `s` and `a` save and name the author, so `wasd` moves only if the player says so.
            if not self.app.keymap.is_chosen(command):
                moves[index] = move._replace(keys=tuple(k for k in move.keys if k not in "wasd"))
        return [
            *moves,
            *(
                bind(command, partial(self._paint, tile), name)
                for tile, (name, command) in _BRUSHES.items()
            ),
            bind(SokobanKeys.BOX_ON_GOAL, partial(self._stamp, Tile.BOX_ON_GOAL), "Box on a goal"),
            bind(
                SokobanKeys.WORKER_ON_GOAL,
                partial(self._stamp, Tile.WORKER_ON_GOAL),
                "Worker on a goal",
            ),
            bind(SokobanKeys.DRAW, lambda: self._paint(self._brush), "Draw with the brush", "draw"),
            *(
                bind(run, partial(self._drag, *step), "Draw a line", label=f"Draw {way.name}")
                for run, (way, step) in zip(RUNS, STEPS.items(), strict=True)
            ),
            bind(SokobanKeys.UNDO, partial(self._travel, -1), "Undo", "undo"),
            bind(SokobanKeys.REDO, partial(self._travel, 1), "Redo"),
            bind(SokobanKeys.TEST, self._test, "Test-play", "test"),
            bind(SokobanKeys.SAVE, self._saving.save, "Save", "save"),
            bind(SokobanKeys.HINT, self._verdict.ask, "Ask the solver for longer"),
            bind(SokobanKeys.TITLE, partial(self._ask, "title"), "Change the title", "title"),
            bind(SokobanKeys.AUTHOR, partial(self._ask, "author"), "Change the author"),
            bind(SokobanKeys.NEXT_LEVEL, partial(self._turn_page, 1), "Next or new level"),
            bind(SokobanKeys.PREVIOUS_LEVEL, partial(self._turn_page, -1), "Previous level"),
        ]

    def intercept(self, event: Input) -> bool:
        self._remark = ""
        if not isinstance(event, Click):
            self._stroke = None
            return False
        square = self._view.square_at(event.row, event.column)
        if event.button is not Button.DRAG:
            brush = self._brush if event.button is Button.LEFT else Tile.FLOOR
            self._stroke = brush if square else None
            self._stroke_began_with = self._document.draft.sheet
        if square and self._stroke:
            row, column = self._view.board.locate(square)
            if event.button is not Button.DRAG:
                self._row, self._column = row, column
            self._draw_line_to(row, column, self._stroke)
        return True

    def back(self) -> None:
        self._saving.once_safe(self.manager.pop)

    def offer_kept_drawing(self) -> None:
        self._saving.offer_kept_drawing(self._refresh)

    def hidden(self) -> None:
        self._stroke = None  # or the click that closes a dialog would end by drawing

    def close(self) -> None:
        self._saving.rescue()

    def draw(self, canvas: Canvas) -> None:
        theme, document, board = self.theme, self._document, self._view.board
        count = max(len(document.collection.levels), document.index + 1)
        where = f"{document.path.name} {document.index + 1}/{count}" if document.path else "no file"
        where = clip(printable(where), canvas.width // 3) + ", unsaved" * self._unsaved
        detail = " by ".join(filter(None, [self._level.title or "Untitled", self._level.author]))
        draw_header(canvas, theme, "Editor", (where, theme.bar_dim), detail=detail)
        self._draw_brushes(canvas)
        cursor = board.square(self._row, self._column)
        self._view.draw(canvas, body(canvas), board.start, cursor=cursor)
        verdict = self._verdict.message(self.key(SokobanKeys.HINT))
        draw_message(canvas, *((self._remark, theme.accent) if self._remark else verdict))

    def _draw_brushes(self, canvas: Canvas) -> None:
        labels = {
            tile: f" {self.key(command)} {name} " for tile, (name, command) in _BRUSHES.items()
        }
        column = (canvas.width - sum(map(len, labels.values())) - len(labels)) // 2
        for tile, label in labels.items():
            canvas.on_click(Area(1, column, 1, len(label)), partial(self._take_brush, tile))
            style = self.theme.selected if tile is self._brush else self.theme.dim
            column = canvas.write(1, column, (label, style)) + 1

    def _refresh(self) -> None:
        draft = self._document.draft
        if draft.sheet != self._view.board.rows:
            self._view.change_board(Board(draft.sheet))
        self._row = min(self._row, len(draft.sheet) - 1)
        self._column = min(self._column, len(draft.sheet[0]) - 1)
        self._level, self._unsaved = draft.level, self._document.unsaved
        self._verdict.follow(self._level)
        self._autosave.start_by(AUTOSAVE_SECONDS)

    def _move(self, rows: int, columns: int) -> None:
        draft = self._document.draft
        self._row, self._column = draft.reach(self._row + rows, self._column + columns)
        self._refresh()

    def _take_brush(self, tile: Tile) -> None:
        self._brush, self._stroke = tile, None

    def _paint(self, tile: Tile) -> None:
        self._take_brush(tile)
        self._stamp(tile)

    def _stamp(self, tile: Tile) -> None:
        self._document.draft.paint(self._row, self._column, tile)
        self._refresh()

    def _drag(self, rows: int, columns: int) -> None:
        self._stamp(self._brush)
        self._move(rows, columns)
        self._stamp(self._brush)

    def _draw_line_to(self, row: int, column: int, tile: Tile) -> None:
        """A quick mouse skips squares. The whole stroke is one undo step."""
        draft = self._document.draft
        steps = max(abs(row - self._row), abs(column - self._column), 1)
        for step in range(1, steps + 1):
            draft.paint(
                self._row + round((row - self._row) * step / steps),
                self._column + round((column - self._column) * step / steps),
                tile,
                same_stroke=draft.sheet != self._stroke_began_with,
            )
        self._row, self._column = row, column
        self._refresh()

    def _travel(self, way: int) -> None:
        (self._document.draft.undo if way < 0 else self._document.draft.redo)()
        self._refresh()

    def _ask(self, field: str) -> None:
        def accept(text: str) -> None:
            described = {"title": self._level.title, "author": self._level.author}
            self._document.draft.describe(**described | {field: text.strip()})
            self._refresh()

        text = TextField(getattr(self._level, field))
        self.manager.push(Prompt(self.app, field.title(), f"The level's {field}:", text, accept))

    def _test(self) -> None:
        if not self._level.fault:
            self._test_play(self._level)

    def _turn_page(self, way: int) -> None:
        def turn() -> None:
            self._document.open(
                min(self._document.index + way, len(self._document.collection.levels))
            )
            self._refresh()

        if 0 <= self._document.index + way <= len(self._document.collection.levels) + self._unsaved:
            self._saving.once_safe(turn)

    def _say_saved(self) -> None:
        self._refresh()
        self._remark = printable(
            f"Saved as level {self._document.index + 1} of {self._document.path}."
        )
