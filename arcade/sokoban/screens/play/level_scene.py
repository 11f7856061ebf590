"""Holds the commands that lead to another level, and the screen of a broken level."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas
from arcade.screen.widgets import body, draw_header, draw_message
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Collection, Level
from arcade.sokoban.screens.board.view import BoardView

OpenLevel = Callable[[LevelSet, int], object]
_PASTED = "pasted:"  # A pasted level has this reference, since it is in no collection yet.


@dataclass(frozen=True)
class LevelExits:
    open_level: OpenLevel
    pick_level: Callable[[LevelSet, int, OpenLevel], object]
    edit_copy: Callable[[Level], object]
    ask_for_next: Callable[[], object] | None  # This is set only in Endless Sokoban.


class LevelScene(ArcadeScene):
    title = "Sokoban"

    def __init__(self, app: App, levels: LevelSet, index: int, exits: LevelExits) -> None:
        super().__init__(app)
        self.levels = levels
        self.index = index
        self.level = levels.levels[index]
        self.label = levels.label(index)
        self._exits = exits

    def has_next(self) -> bool:
        return bool(self._exits.ask_for_next or self.levels.place_after(self.index))

    def has_others(self) -> bool:
        return len(self.levels.keys) > 1

    def travel_bindings(self) -> list[Binding]:
        bind, keys, others = self.bind, SokobanKeys, self.has_others
        pick = partial(self._exits.pick_level, self.levels, self.index, self._go_to)
        edit = partial(self._exits.edit_copy, self.level)
        return [
            bind(keys.LEVELS, pick, footer="levels", when=others),
            bind(keys.NEXT_LEVEL, self.next_level, footer="next", when=self.has_next),
            bind(keys.PREVIOUS_LEVEL, partial(self._go_by, -1), when=others),
            bind(keys.NEXT_UNSOLVED, self._next_unsolved, when=others),
            bind(keys.RANDOM_LEVEL, self._random_level, when=others),
            bind(keys.EDIT, edit, when=self.can_edit),
        ]

    def back(self) -> None:
        """Leaves the level, and closes the win or the picker if one is open over it."""
        self.manager.uncover(self)
        self.manager.pop()

    def start_afresh(self) -> None:
        self._go_by(0)

    def reopen_in(self, levels: LevelSet | None) -> None:
        """Reopens this level after its collection was renamed, or alone if that was removed."""
        if levels and self.index < len(levels.keys):
            self._go_to(levels, self.index)
        else:
            alone = Collection((self.level,), self.levels.title)
            self._go_to(LevelSet.of(self.levels.reference, alone), 0)

    def next_level(self) -> None:
        if self._exits.ask_for_next:
            self.back()
            self._exits.ask_for_next()
        elif place := self.levels.place_after(self.index):
            self._go_to(*place)

    def open_pasted(self, boards: Collection) -> None:
        """Opens the boards over this level, so that leaving them leads back here."""
        go = self._go_to if self.is_pasted() else self._exits.open_level
        go(LevelSet.of(_PASTED, boards, "Pasted"), 0)

    def is_pasted(self) -> bool:
        return self.levels.reference == _PASTED

    def keep_level(self) -> None:
        try:
            levels, index = Library(self.app.store).keep_level(self.level)
        except ArcadeError as error:
            self.manager.alerts.append(str(error))
        else:
            self._go_to(levels, index)

    def can_edit(self) -> bool:
        return bool(self.level.rows) and not self.levels.trial

    def _go_by(self, way: int) -> None:
        if 0 <= self.index + way < len(self.levels.keys):
            self._go_to(self.levels, self.index + way)

    def _go_to(self, levels: LevelSet, index: int) -> None:
        self.app.store.database.open()  # If the database is out of reach, this level stays open.
        self.back()  # This saves the game first, since the same board may be opened again.
        self._exits.open_level(levels, index)

    def _next_unsolved(self) -> None:
        solved = SokobanProgress(self.app.profile).solved_in(self.levels)
        if (index := self.levels.next_unsolved(solved, self.index)) is None:
            self.manager.alerts.append("Every other level here is solved.")
        else:
            self._go_to(self.levels, index)

    def _random_level(self) -> None:
        others = [
            index for index, key in enumerate(self.levels.keys) if key and index != self.index
        ]
        if others:
            self._go_to(self.levels, self.app.random.choice(others))


class BrokenLevelScene(LevelScene):
    def own_bindings(self) -> list[Binding]:
        return self.travel_bindings()

    @cached_property
    def _view(self) -> BoardView:
        return BoardView(self.app, Board(self.level.rows))

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, self.theme, self.levels.title, detail=self.label)
        self._view.draw(canvas, body(canvas), self._view.board.start)
        draw_message(canvas, self.level.problem(self.index + 1) or "", self.theme.bad)
