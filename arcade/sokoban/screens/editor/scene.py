"""Shows the editor, and passes each key and click to the tool that handles it."""

from collections.abc import Callable
from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.base import AUTOSAVE_SECONDS, ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.events import Click, Input, Paste
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.editing.document import Document
from arcade.sokoban.editing.play_record import NO_LONGER
from arcade.sokoban.editing.trial import DraftTrial
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.level_set import Trial
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.editor.block_keys import BlockKeys
from arcade.sokoban.screens.editor.describing import ask_for, ask_for_collection, edit_notes
from arcade.sokoban.screens.editor.highlight import highlight
from arcade.sokoban.screens.editor.level_list import LevelList
from arcade.sokoban.screens.editor.pasting import paste_board
from arcade.sokoban.screens.editor.pen import Pen
from arcade.sokoban.screens.editor.pen_keys import PenKeys
from arcade.sokoban.screens.editor.saving import Saving
from arcade.sokoban.screens.editor.selector import Selector
from arcade.sokoban.screens.editor.state import EditorState
from arcade.sokoban.screens.editor.verdict import Verdict
from arcade.text import clip, plural, printable

_PIECES = SokobanKeys.WALL, SokobanKeys.BOX, SokobanKeys.GOAL, SokobanKeys.WORKER


class EditorScene(ArcadeScene):
    title = "Level editor"
    about = ("Drag the mouse to draw with the brush; the right button erases.",)
    smallest = (12, 56)

    def __init__(
        self, app: App, document: Document, test_play: Callable[[Level, Trial], object]
    ) -> None:
        super().__init__(app)
        self._document = document
        self._test_play = test_play
        self._verdict = Verdict(app, self.job(), self.timer)
        self._saving = Saving(app, self._document, self._verdict, self._say_saved)
        self._autosave = self.timer(self._saving.keep_drawing)
        self._view = BoardView(app, Board(self._document.draft.sheet), all_floor=True)
        self._state = EditorState(document, self._refresh)
        self._pen, self._selector = Pen(self._state), Selector(self._state)
        self._pen_keys = PenKeys(app.keymap, self._pen, self._selector)
        self._refresh()

    def own_bindings(self) -> list[Binding]:
        bind, app, state = self.bind, self.app, self._state
        blocks = BlockKeys(app, self._selector, state, self.key)
        return [
            *self._pen_keys.moves(),
            *blocks.while_selected(),
            bind(SokobanKeys.CANCEL, self._verdict.stop_asking, when=self._verdict.is_asking_again),
            *self._pen_keys.brushes(),
            bind(SokobanKeys.UNDO, partial(self._undo_or_redo, -1), footer="undo"),
            bind(SokobanKeys.REDO, partial(self._undo_or_redo, 1)),
            bind(SokobanKeys.TEST, self._test, footer="test"),
            bind(SokobanKeys.SAVE, self._saving.save, footer="save"),
            bind(SokobanKeys.HINT, self._verdict.ask, help="Give the solver more time"),
            bind(SokobanKeys.TITLE, partial(ask_for, app, state, "title"), footer="title"),
            bind(SokobanKeys.AUTHOR, partial(ask_for, app, state, "author")),
            bind(SokobanKeys.NOTES, partial(edit_notes, app, state)),
            bind(SokobanKeys.COLLECTION_TITLE, partial(self._describe_collection, "title")),
            bind(SokobanKeys.COLLECTION_AUTHOR, partial(self._describe_collection, "author")),
            bind(SokobanKeys.NEXT_LEVEL, partial(self._change_level, 1), help="Next or new level"),
            bind(SokobanKeys.PREVIOUS_LEVEL, partial(self._change_level, -1)),
            bind(SokobanKeys.FILE_LEVELS, self._list_levels),
            *blocks.always(),
        ]

    def intercept(self, event: Input) -> bool:
        self._state.remark = ""
        if isinstance(event, Click):
            square = self._view.square_at(event.row, event.column)
            tool = self._selector if self._selector.is_active() else self._pen
            tool.point(event.button, self._view.board.locate(square) if square else None)
            return True
        self._let_go_of_the_mouse()
        if isinstance(event, Paste):
            self._selector.stop_marking()
            undo_key = self.key(SokobanKeys.UNDO)
            self._state.remark = paste_board(self._document.draft, event.text, undo_key)
            self._refresh()
        return False

    def back(self) -> None:
        self._saving.confirm_then(self.manager.pop)

    def offer_kept_drawing(self) -> None:
        self._saving.offer_kept_drawing(self._refresh)

    def hidden(self) -> None:
        self._let_go_of_the_mouse()  # Otherwise the click that closes a dialog would draw.

    def close(self) -> None:
        self._saving.rescue()

    def draw(self, canvas: Canvas) -> None:
        theme, document, board = self.theme, self._document, self._view.board
        count = max(len(document.collection.levels), document.index + 1)
        where = f"{document.path.name} {document.index + 1}/{count}" if document.path else "no file"
        where = clip(printable(where), canvas.width // 3)
        if self._unsaved:
            where += ", unsaved"
        detail = " by ".join(filter(None, [self._level.title or "Untitled", self._level.author]))
        draw_header(canvas, theme, "Editor", (where, theme.bar_dim), detail=detail)
        self._pen_keys.draw(canvas, theme, self.key)
        cursor = board.square(self._state.row, self._state.column)
        self._view.draw(canvas, body(canvas), board.start, cursor=cursor)
        if selected := self._selector.area:
            highlight(canvas, theme, self._view, selected)
        draw_message(canvas, *self._message())

    def _message(self) -> Span:
        if self._state.remark:
            return self._state.remark, self.theme.accent
        if self._selector.is_marking() and (area := self._selector.area):
            how = f"Move or drag to select more; {self.key(SokobanKeys.CANCEL)} deselects."
            return f"{area.width}x{area.height} selected. {how}", self.theme.accent
        if not self._level.rows:
            wall, box, goal, worker = map(self.key, _PIECES)
            return (
                f"Draw with {wall} wall, {box} box, {goal} goal and {worker} worker.",
                self.theme.text,
            )
        return self._verdict.message(self.key(SokobanKeys.HINT))

    def _refresh(self) -> None:
        draft = self._document.draft
        if draft.sheet != self._view.board.rows:
            self._view.change_board(Board(draft.sheet))
        self._state.go(self._state.row, self._state.column)
        self._level, self._unsaved = draft.level, self._document.unsaved
        self._verdict.follow(self._level)
        self._autosave.start_by(AUTOSAVE_SECONDS)

    def _let_go_of_the_mouse(self) -> None:
        self._pen.end_stroke()
        self._selector.end_drag()

    def _undo_or_redo(self, way: int) -> None:
        self._selector.stop_marking()
        (self._document.draft.undo if way < 0 else self._document.draft.redo)()
        self._refresh()

    def _test(self) -> None:
        if not self._level.fault:
            trial = DraftTrial(self._document.draft, self._keep_test)
            self._test_play(self._verdict.with_par(self._level), trial)

    def _keep_test(self) -> None:
        self._refresh()
        self._saving.keep_drawing()

    def _change_level(self, way: int) -> None:
        def change() -> None:
            self._selector.end()
            self._document.open(
                min(self._document.index + way, len(self._document.collection.levels))
            )
            self._refresh()

        last = len(self._document.collection.levels)  # This index is a new, empty level.
        if self._unsaved:
            last += 1  # Saving may add a level to the file.
        if 0 <= self._document.index + way <= last:
            self._saving.confirm_then(change)

    def _list_levels(self) -> None:
        document = self._document
        self._once_saved(
            lambda: self.manager.push(LevelList(self.app, document, self._refresh, document.index))
        )

    def _describe_collection(self, field: str) -> None:
        self._once_saved(partial(ask_for_collection, self.app, self._state, self._document, field))

    def _once_saved(self, open_dialog: Callable[[], object]) -> None:
        """Opens a dialog that changes the file, after dealing with unsaved work and reloading."""
        document = self._document

        def show() -> None:
            self._selector.end()
            try:
                document.reload()
            except ArcadeError as error:
                self.manager.alerts.append(str(error))
            else:
                open_dialog()
            self._refresh()

        if document.path and document.collection.levels:
            self._saving.confirm_then(show)
        else:
            self._state.remark = f"No level is in a file yet. {self.key(SokobanKeys.SAVE)} saves."

    def _say_saved(self) -> None:
        self._refresh()
        stale = sum(block.title.endswith(NO_LONGER) for block in self._level.move_blocks)
        warning = f"{plural(stale, 'solution')} marked {NO_LONGER}. " if stale else ""
        self._state.remark = printable(
            f"{warning}Saved as level {self._document.index + 1} of {self._document.path}."
        )
