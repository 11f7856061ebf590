"""Lists the levels of the editor's file, so that they can be opened, reordered and deleted."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from arcade.errors import ArcadeError, cause_of
from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Prompt, Question
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.text_field import TextField
from arcade.screen.widgets import draw_header
from arcade.sokoban.editing import level_file
from arcade.sokoban.editing.document import Document
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level
from arcade.sokoban.screens.board.view import BoardView
from arcade.text import clip, fit, plural

_DELETED_FILE = "deleted-levels.sok"
_LIST_WIDTH = 32


class LevelList(ListScene):
    title = "The file's levels"
    about = ("Moving or deleting a level changes the file at once.",)
    smallest = (12, 56)
    choose_word = "edit"

    def __init__(
        self, app: App, document: Document, changed: Callable[[], object], start: int
    ) -> None:
        assert document.path
        self._levels = document.collection.levels
        super().__init__(app, len(self._levels), start)
        self._document = document
        self._path = document.path
        self._changed = changed
        self._deleted_file = app.store.database.folder / _DELETED_FILE
        self._preview: BoardView | None = None

    def own_bindings(self) -> list[Binding]:
        def has_level() -> bool:
            return self.current is not None

        bind, keys = self.bind, SokobanKeys
        return [
            *super().own_bindings(),
            bind(keys.MOVE_EARLIER, partial(self._shift, -1), footer="reorder", when=has_level),
            bind(keys.MOVE_LATER, partial(self._shift, 1), footer="reorder", when=has_level),
            bind(keys.MOVE_TO_PLACE, self._ask_for_place, when=has_level),
            bind(
                keys.REMOVE,
                self._ask_to_delete,
                help="Delete the level",
                footer="delete",
                when=has_level,
            ),
        ]

    def search_texts(self) -> Iterable[str]:
        return (f"{number} {level.title}" for number, level in enumerate(self._levels, 1))

    def choose(self, item: int) -> None:
        self.manager.pop()
        if item != self._document.index:  # Opening it again would lose its undo history.
            self._document.open(item)
            self._changed()

    def draw(self, canvas: Canvas) -> None:
        theme, count = self.theme, len(self._levels)
        total = plural(count, "level"), theme.bar_dim
        draw_header(canvas, theme, "Editor", total, detail=self._path.name)
        area = Area(2, 1, canvas.height - 4, _LIST_WIDTH)
        for row, index, selected in self.rows(canvas, area):
            number = f" {index + 1:>{len(str(count))}} "
            title = fit(self._levels[index].title or "Untitled", area.width - len(number))
            styles = (theme.selected,) * 2 if selected else (theme.dim, theme.text)
            canvas.write(row, area.left, *zip((number, title), styles, strict=True))
        if self.current is not None and (rows := self._levels[self.current].rows):
            if not self._preview or self._preview.board.rows != rows:
                self._preview = BoardView(self.app, Board(rows))
            beside = Area(2, area.right + 2, area.height, canvas.width - area.right - 3)
            self._preview.draw(canvas, beside, self._preview.board.start)

    @property
    def _index(self) -> int:
        assert self.current is not None
        return self.current

    def _shift(self, way: int) -> None:
        if 0 <= self._index + way < len(self._levels):
            self._move_to(self._index + way)

    def _ask_for_place(self) -> None:
        places = {str(index + 1): index for index in range(len(self._levels))}

        def accept(text: str) -> None:
            if text.strip() not in places:
                raise ArcadeError(f"Type a number from 1 to {len(places)}.")
            self._move_to(places[text.strip()])

        field = TextField(str(self._index + 1))
        self.manager.push(Prompt(self.app, "Move", "The level's new number:", field, accept))

    def _move_to(self, place: int) -> None:
        if place != self._index:
            self._change(partial(self._document.move_level, self._index, place), place)

    def _ask_to_delete(self) -> None:
        index = self._index
        for_good = self._path.resolve() == self._deleted_file.resolve()

        def delete() -> None:
            self._document.delete_level(index, (lambda _: None) if for_good else self._keep)
            if not for_good:
                self.manager.alerts.append(f"The deleted level is kept in {self._deleted_file}.")

        yes = "Delete it for good" if for_good else f"Delete it; a copy goes to {_DELETED_FILE}"
        options = [
            Option("Keep it", lambda: None, SokobanKeys.NO),
            Option(yes, partial(self._change, delete, index), SokobanKeys.YES),
        ]
        name = clip(self._levels[index].label(index + 1), 36)
        self.manager.push(Question(self.app, f"Delete {name}?", options))

    def _keep(self, level: Level) -> None:
        try:
            with self.app.store.database.keeping_others_out():
                level_file.save_level(self._deleted_file, "", level, "", None)
        except (ArcadeError, OSError) as error:
            cause = f"{cause_of(error)}." if isinstance(error, OSError) else str(error)
            cause = f"It {level.fault}" if level.refusal else cause
            raise ArcadeError(f"Not deleted, since no copy could be kept: {cause}") from None

    def _change(self, change: Callable[[], object], cursor: int) -> None:
        """Makes the change, and then lists the file again."""
        try:
            change()
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
            cursor = self._index
            with suppress(ArcadeError):
                self._document.reload()
        self._changed()
        self.manager.replace(LevelList(self.app, self._document, self._changed, cursor))
