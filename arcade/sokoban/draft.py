"""A level being drawn: a sheet of squares that grows as needed, with undo."""

from typing import NamedTuple

from arcade.sokoban.board import Board
from arcade.sokoban.level import BOXES, GOALS, WORKERS, Level, Tile, tidy_rows
from arcade.sokoban.limits import MAX_SIDE

# The sheet that a new level starts on: what fits 80x24 with large tiles.
_HEIGHT, _WIDTH = 10, 19
_ON_GOAL = {Tile.BOX: Tile.BOX_ON_GOAL, Tile.WORKER: Tile.WORKER_ON_GOAL}
_WITHOUT_WORKER = str.maketrans(Tile.WORKER + Tile.WORKER_ON_GOAL, Tile.FLOOR + Tile.GOAL)


class _Version(NamedTuple):
    sheet: tuple[str, ...]
    title: str
    author: str


class Draft:
    def __init__(self, original: Level) -> None:
        self._original = original
        height, width = len(original.rows), max(map(len, original.rows), default=0)
        top, left = max(0, _HEIGHT - height) // 2, max(0, _WIDTH - width) // 2
        rows = [""] * top + [" " * left + row for row in original.rows]
        rows += [""] * (_HEIGHT - len(rows))
        sheet = tuple(row.ljust(max(width, _WIDTH)) for row in rows)
        self._states = [_Version(sheet, original.title, original.author)]
        self._at = 0

    @property
    def sheet(self) -> tuple[str, ...]:
        return self._states[self._at].sheet

    @property
    def level(self) -> Level:
        """With the original's notes and solutions."""
        sheet, title, author = self._states[self._at]
        return self._original._replace(rows=tidy_rows(sheet), title=title, author=author)

    def paint(self, row: int, column: int, brush: Tile, *, same_stroke: bool = False) -> None:
        """A box or the worker goes onto a goal, and a goal under them; the rest replaces."""
        sheet, old = self.sheet, self.sheet[row][column]
        if brush in _ON_GOAL and old in GOALS:
            brush = _ON_GOAL[brush]
        elif brush is Tile.GOAL and old in BOXES | WORKERS:
            brush = Tile.BOX_ON_GOAL if old in BOXES else Tile.WORKER_ON_GOAL
        rows = [text.translate(_WITHOUT_WORKER) for text in sheet] if brush in WORKERS else [*sheet]
        rows[row] = rows[row][:column] + brush + rows[row][column + 1 :]
        self._change(self._states[self._at]._replace(sheet=tuple(rows)), same_stroke)

    def describe(self, title: str, author: str) -> None:
        self._change(_Version(self.sheet, title, author))

    def reach(self, row: int, column: int) -> tuple[int, int]:
        """Grows the sheet to hold a square just off its edge, and says where that square now is.

        Every state in the history grows alike, since growing is no edit to be undone.
        """
        height, width = len(self.sheet), len(self.sheet[0])
        above, below = (height < MAX_SIDE and off for off in (row < 0, row >= height))
        left, right = (width < MAX_SIDE and off for off in (column < 0, column >= width))
        if above or below or left or right:
            blank = " " * (width + left + right)
            for index, state in enumerate(self._states):
                rows = (" " * left + text + " " * right for text in state.sheet)
                self._states[index] = state._replace(
                    sheet=(*[blank] * above, *rows, *[blank] * below)
                )
        return max(0, min(row, len(self.sheet) - 1)), max(0, min(column, len(self.sheet[0]) - 1))

    def undo(self) -> None:
        self._at = max(0, self._at - 1)

    def redo(self) -> None:
        self._at = min(self._at + 1, len(self._states) - 1)

    def _change(self, state: _Version, amend: bool = False) -> None:
        if state != self._states[self._at]:
            self._at += not (amend and self._at)
            self._states[self._at :] = [state]


def advice(level: Level) -> str | None:
    """What stands between the drawing and a playable level, in the order it would be drawn."""
    if not level.fault:
        return None
    text = "".join(level.rows)
    boxes, goals, workers = (sum(map(text.count, kind)) for kind in (BOXES, GOALS, WORKERS))
    return f"It {level.fault.removesuffix('.')} (boxes {boxes}, goals {goals}, workers {workers})."


def is_open(level: Level) -> bool:
    """Whether the worker can walk to the edge of the drawing, through a gap in the outer wall."""
    board = Board(level.rows)
    known = board.floor | board.walls
    return any(
        square + step not in known for square in board.inside for step in board.offsets.values()
    )


def walled_in(level: Level) -> Level:
    """The same puzzle inside a full frame: off the board was wall already."""
    width = max(map(len, level.rows)) + 2
    rows = (Tile.WALL + row.ljust(width - 1, Tile.WALL) for row in level.rows)
    return level._replace(rows=(Tile.WALL * width, *rows, Tile.WALL * width))
