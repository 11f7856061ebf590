"""Selecting a block, and moving, copying, turning and mirroring it.

A block is first marked, from an anchor to the cursor. Whatever acts on it picks it up.
"""

from collections.abc import Callable
from enum import Enum, auto

from arcade.screen.canvas import Area
from arcade.screen.events import Button
from arcade.sokoban.editing.block import Block
from arcade.sokoban.screens.editor.state import Desk


class _Drag(Enum):
    MARKS = auto()
    MOVES = auto()


class Selector:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._anchor: tuple[int, int] | None = None
        self._drag: _Drag | None = None
        self.copied: Block | None = None  # it outlasts the level that it came from

    def is_marking(self) -> bool:
        return self._anchor is not None

    def is_holding(self) -> bool:
        return self._desk.draft.block is not None

    def is_active(self) -> bool:
        return self.is_marking() or self.is_holding()

    @property
    def area(self) -> Area | None:
        """In squares."""
        desk = self._desk
        if block := desk.draft.block:
            return Area(block.top, block.left, block.height, block.width)
        if not self._anchor:
            return None
        top, bottom = sorted((self._anchor[0], desk.row))
        left, right = sorted((self._anchor[1], desk.column))
        return Area(top, left, bottom - top + 1, right - left + 1)

    def begin(self) -> None:
        self.end()
        self._anchor = self._desk.row, self._desk.column

    def select_all(self) -> None:
        self.end()
        if whole := Block.around_drawing(self._desk.draft.sheet):
            self._desk.draft.pick_up(whole.top, whole.left, whole.height, whole.width)
            self._desk.refresh()

    def pick_up(self) -> Block:
        draft, area = self._desk.draft, self.area
        assert area
        self._anchor = None
        return draft.block or draft.pick_up(*area)

    def stop_marking(self) -> None:
        self._anchor = None

    def end(self) -> None:
        """A block stays where it is seen."""
        self._anchor = self._drag = None
        self._desk.draft.put_down()

    def step(self, rows: int, columns: int) -> None:
        if self.is_marking():
            self._desk.go(self._desk.row + rows, self._desk.column + columns)
        else:
            self.move(rows, columns)

    def move(self, rows: int, columns: int) -> None:
        self._carry(self.pick_up().moved(rows, columns), "move")

    def reshape(self, change: Callable[[Block], Block]) -> None:
        """With nothing selected, it acts on the whole level."""
        if self.is_active():
            self._carry(change(self.pick_up()))
        else:
            self._desk.draft.reshape(change)
            self._desk.refresh()

    def copy(self) -> bool:
        """With nothing selected, it takes the whole level. Says whether there was anything."""
        draft = self._desk.draft
        block = self.pick_up() if self.is_active() else Block.around_drawing(draft.sheet)
        self.copied = block or self.copied
        self.end()
        return block is not None

    def cut(self) -> None:
        self.copied = self.pick_up()
        self.erase()

    def erase(self) -> None:
        self.pick_up()
        self._desk.draft.hold(None)
        self.end()
        self._desk.refresh()

    def paste(self) -> None:
        assert self.copied
        self.end()
        desk = self._desk
        block = Block(self.copied.rows, desk.row, desk.column, is_copy=True)
        desk.draft.hold(block.kept_within(*desk.draft.size))
        desk.refresh()

    def point(self, button: Button, place: tuple[int, int] | None) -> None:
        """A drag from inside the block moves it, and one from outside marks another."""
        desk = self._desk
        if button is Button.RIGHT:
            self.end()
        elif button is Button.LEFT:
            self._drag = self._press(*place) if place else None
        elif place and self._drag is _Drag.MARKS:
            desk.go(*place)
        elif place and self._drag is _Drag.MOVES:
            # The sheet must not grow, or it would slide away under the mouse.
            moved = self.pick_up().moved(place[0] - desk.row, place[1] - desk.column)
            self._carry(moved.kept_within(*desk.draft.size), "move")

    def end_drag(self) -> None:
        self._drag = None

    def _press(self, row: int, column: int) -> _Drag:
        desk, area = self._desk, self.area
        just_begun = self._anchor == (desk.row, desk.column)
        if area and area.holds(row, column) and not just_begun:
            self.pick_up()
            desk.draft.end_run()
            desk.go(row, column)
            return _Drag.MOVES
        self.end()
        desk.go(row, column)
        self.begin()
        return _Drag.MARKS

    def _carry(self, block: Block, run: str = "") -> None:
        """The cursor keeps its place on the block, so that the view follows."""
        desk, before = self._desk, self.pick_up()
        desk.draft.hold(block, run)
        after = self.pick_up()
        desk.go(desk.row + after.top - before.top, desk.column + after.left - before.left)
        desk.refresh()
