"""Selects a block of squares, and moves, copies, rotates or mirrors it.

A block is first marked, from an anchor to the cursor. The first command picks it up.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from arcade.screen.canvas import Area
from arcade.screen.events import Button
from arcade.sokoban.editing.block import Block
from arcade.sokoban.screens.editor.state import EditorState


class _Drag(Enum):
    MARKS = auto()
    MOVES = auto()


class Selector:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._anchor: tuple[int, int] | None = None
        self._drag: _Drag | None = None
        self.copied: Block | None = None  # This is kept when another level is opened.

    def is_marking(self) -> bool:
        return self._anchor is not None

    def is_holding(self) -> bool:
        return self._state.draft.block is not None

    def is_active(self) -> bool:
        return self.is_marking() or self.is_holding()

    @property
    def area(self) -> Area | None:
        """Returns the selected rectangle, measured in squares."""
        state = self._state
        if block := state.draft.block:
            return Area(block.top, block.left, block.height, block.width)
        if not self._anchor:
            return None
        top, bottom = sorted((self._anchor[0], state.row))
        left, right = sorted((self._anchor[1], state.column))
        return Area(top, left, bottom - top + 1, right - left + 1)

    def begin(self) -> None:
        self.end()
        self._anchor = self._state.row, self._state.column

    def select_all(self) -> None:
        self.end()
        if whole := Block.around_drawing(self._state.draft.sheet):
            self._state.draft.pick_up(whole.top, whole.left, whole.height, whole.width)
            self._state.refresh()

    def pick_up(self) -> Block:
        draft, area = self._state.draft, self.area
        assert area
        self._anchor = None
        return draft.block or draft.pick_up(*area)

    def stop_marking(self) -> None:
        self._anchor = None

    def end(self) -> None:
        """Ends the selection, and puts a held block down where it is shown."""
        self._anchor = self._drag = None
        self._state.draft.put_down()

    def step(self, rows: int, columns: int) -> None:
        if self.is_marking():
            self._state.go(self._state.row + rows, self._state.column + columns)
        else:
            self.move(rows, columns)

    def move(self, rows: int, columns: int) -> None:
        self._carry(self.pick_up().moved(rows, columns), "move")

    def reshape(self, change: Callable[[Block], Block]) -> None:
        """Changes the selected block, or the whole level if nothing is selected."""
        if self.is_active():
            self._follow(partial(self._state.draft.reshape_block, change))
        else:
            self._state.draft.reshape(change)
            self._state.refresh()

    def copy(self) -> bool:
        """Copies the selected block, or else the whole level. Returns False if that is empty."""
        draft = self._state.draft
        block = self.pick_up() if self.is_active() else Block.around_drawing(draft.sheet)
        self.copied = block or self.copied
        self.end()
        return block is not None

    def cut(self) -> None:
        self.copied = self.pick_up()
        self.erase()

    def erase(self) -> None:
        self.pick_up()
        self._state.draft.hold(None)
        self.end()
        self._state.refresh()

    def paste(self) -> None:
        assert self.copied
        self.end()
        state = self._state
        block = Block(self.copied.rows, state.row, state.column, is_copy=True)
        state.draft.hold(block.kept_within(*state.draft.size))
        state.refresh()

    def point(self, button: Button, place: tuple[int, int] | None) -> None:
        """A drag from inside the block moves it, and one from outside marks another."""
        state = self._state
        if button is Button.RIGHT:
            self.end()
        elif button is Button.LEFT:
            self._drag = self._press(*place) if place else None
        elif place and self._drag is _Drag.MARKS:
            state.go(*place)
        elif place and self._drag is _Drag.MOVES:
            # The sheet must not grow, or it would slide away under the mouse.
            moved = self.pick_up().moved(place[0] - state.row, place[1] - state.column)
            self._carry(moved.kept_within(*state.draft.size), "move")

    def end_drag(self) -> None:
        self._drag = None

    def _press(self, row: int, column: int) -> _Drag:
        state, area = self._state, self.area
        just_begun = self._anchor == (state.row, state.column)
        if area and area.holds(row, column) and not just_begun:
            self.pick_up()
            state.draft.end_run()
            state.go(row, column)
            return _Drag.MOVES
        self.end()
        state.go(row, column)
        self.begin()
        return _Drag.MARKS

    def _carry(self, block: Block, run: str = "") -> None:
        self._follow(partial(self._state.draft.hold, block, run))

    def _follow(self, change: Callable[[], object]) -> None:
        """The cursor keeps its place on the block, so that the view follows."""
        state, before = self._state, self.pick_up()
        change()
        after = self.pick_up()
        state.go(state.row + after.top - before.top, state.column + after.left - before.left)
        state.refresh()
