"""Holds a level that is being drawn, on a sheet of squares that grows as needed, with undo."""

from collections.abc import Callable
from typing import NamedTuple, Self

from arcade.sokoban.editing.block import WITHOUT_WORKER, Block, Rows
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import BOXES, GOALS, WORKERS, Level, MoveBlock, Tile, tidy_rows
from arcade.sokoban.rules.limits import MAX_SIDE

# A new level starts on a sheet of this size, which fits 80x24 with large tiles.
_HEIGHT, _WIDTH = 10, 19
_ON_GOAL = {Tile.BOX: Tile.BOX_ON_GOAL, Tile.WORKER: Tile.WORKER_ON_GOAL}
_COMPASS = Block((" u ", "l r", " d "))


class _Version(NamedTuple):
    ground: Rows
    title: str
    author: str
    notes: tuple[str, ...]
    block: Block | None = None  # it floats, so the ground below it is whole
    compass: Block = _COMPASS  # It turns with the whole drawing, to show how moves must turn.

    @property
    def sheet(self) -> Rows:
        return self.block.laid_on(self.ground) if self.block else self.ground

    def grown(self, above: int, below: int, left: int, right: int) -> Self:
        blank = " " * (left + len(self.ground[0]) + right)
        rows = (" " * left + text + " " * right for text in self.ground)
        return self._replace(
            ground=(*[blank] * above, *rows, *[blank] * below),
            block=self.block.moved(above, left) if self.block else None,
        )


class Draft:
    """Holds the drawing and its undo steps.

    Consecutive changes with the same `run` are one step.
    """

    def __init__(self, original: Level) -> None:
        sheet = _centred(original.rows, _HEIGHT, _WIDTH)
        self._states = [_Version(sheet, original.title, original.author, original.notes)]
        self._at = 0
        self._run = ""
        self.keep_moves(original.move_blocks)

    @property
    def sheet(self) -> Rows:
        return self._now.sheet

    @property
    def size(self) -> tuple[int, int]:
        return len(self._now.ground), len(self._now.ground[0])

    @property
    def block(self) -> Block | None:
        return self._now.block

    @property
    def level(self) -> Level:
        """Returns the level, with its solutions and saved games turned to match the drawing."""
        now, blocks = self._now, self._move_blocks
        if now.compass != self._compass_of_moves:
            turn = str.maketrans(_letters(self._compass_of_moves), _letters(now.compass))
            blocks = tuple(block._replace(moves=block.moves.translate(turn)) for block in blocks)
        return Level(tidy_rows(now.sheet), now.title, now.author, now.notes, blocks)

    def keep_moves(self, blocks: tuple[MoveBlock, ...]) -> None:
        """Stores move blocks that fit the drawing as it is now turned.

        Undo does not affect them.
        """
        self._move_blocks, self._compass_of_moves = blocks, self._now.compass

    def paint(self, row: int, column: int, brush: Tile, run: str = "") -> None:
        """Replaces what is on the square, except that a goal combines with a box or the worker."""
        self.put_down()
        sheet, old = self.sheet, self.sheet[row][column]
        if brush in _ON_GOAL and old in GOALS:
            brush = _ON_GOAL[brush]
        elif brush is Tile.GOAL and old in BOXES | WORKERS:
            brush = Tile.BOX_ON_GOAL if old in BOXES else Tile.WORKER_ON_GOAL
        rows = [text.translate(WITHOUT_WORKER) for text in sheet] if brush in WORKERS else [*sheet]
        rows[row] = rows[row][:column] + brush + rows[row][column + 1 :]
        self._change(self._now._replace(ground=tuple(rows)), run)

    def describe(self, title: str, author: str) -> None:
        self._change(self._now._replace(title=title, author=author))

    def annotate(self, notes: tuple[str, ...]) -> None:
        self._change(self._now._replace(notes=notes), "notes")

    def replace_with(self, level: Level) -> None:
        """Replaces the drawing. The title, author and notes stay unless the level has its own."""
        self.put_down()
        self._grow_to_hold(Block(_centred(level.rows, 0, 0)))
        now = self._now
        words = level.title or now.title, level.author or now.author, level.notes or now.notes
        self._change(_Version(_centred(level.rows, *self.size), *words, compass=now.compass))

    def reshape(self, change: Callable[[Block], Block]) -> None:
        """Turns or mirrors all that is drawn."""
        self.put_down()
        if whole := Block.around_drawing(self.sheet):
            block = self._grow_to_hold(change(whole).kept_within(*self.size))
            blank = whole.emptied().laid_on(self.sheet)
            compass = self._compass_after(change, whole)
            self._change(self._now._replace(ground=block.laid_on(blank), compass=compass))

    def reshape_block(self, change: Callable[[Block], Block]) -> None:
        """Turns or mirrors the floating block, which may be all that is drawn."""
        held = self._now.block
        assert held
        block = self._grow_to_hold(change(held))
        is_whole = not Block.around_drawing(self._now.ground)
        compass = self._compass_after(change, held) if is_whole else self._now.compass
        self._change(self._now._replace(block=block, compass=compass))

    def pick_up(self, top: int, left: int, height: int, width: int) -> Block:
        """Lifts a rectangle off the sheet. Nothing looks different, so it is not an undo step."""
        self.put_down()
        rows = tuple(row[left : left + width] for row in self.sheet[top : top + height])
        block = Block(rows, top, left)
        ground = block.emptied().laid_on(self.sheet)
        self._states[self._at] = self._now._replace(ground=ground, block=block)
        self.end_run()
        return block

    def hold(self, block: Block | None, run: str = "") -> None:
        """Floats this block in place of the one that was there."""
        block = self._grow_to_hold(block) if block else None
        self._change(self._now._replace(block=block), run)

    def put_down(self) -> None:
        """Puts the floating block down in every undo step, so that undo cannot select it again."""
        for index, state in enumerate(self._states):
            if state.block:
                self._states[index] = state._replace(ground=state.sheet, block=None)

    def reach(self, row: int, column: int) -> tuple[int, int]:
        """Grows the sheet to hold a square off its edge, and says where that square now is."""
        square = self._grow_to_hold(Block((Tile.FLOOR,), row, column))
        return square.top, square.left

    def end_run(self) -> None:
        self._run = ""

    def undo(self) -> None:
        self._at, self._run = max(0, self._at - 1), ""

    def redo(self) -> None:
        self._at, self._run = min(self._at + 1, len(self._states) - 1), ""

    @property
    def _now(self) -> _Version:
        return self._states[self._at]

    def _compass_after(self, change: Callable[[Block], Block], whole: Block) -> Block:
        """Turns the compass with the drawing, unless the drawing looks the same afterwards."""
        compass = self._now.compass
        return compass if change(whole).rows == whole.rows else change(compass)

    def _grow_to_hold(self, block: Block) -> Block:
        """Grows the sheet, up to the largest board, and returns the block in its new place.

        Every undo step grows in the same way, since growing is not an edit that can be undone.
        """
        height, width = self.size
        above, below = _margins(block.top, block.height, height)
        left, right = _margins(block.left, block.width, width)
        if above or below or left or right:
            self._states = [state.grown(above, below, left, right) for state in self._states]
        return block.moved(above, left).kept_within(*self.size)

    def _change(self, state: _Version, run: str = "") -> None:
        if state == self._now:
            return
        if run and run == self._run:
            self._at -= 1
        del self._states[self._at + 1 :]
        self._run = ""
        if state != self._now:  # a run that ends where it began leaves nothing to undo
            self._states.append(state)
            self._at, self._run = self._at + 1, run


def _letters(compass: Block) -> str:
    """Returns the directions in which the original left, up, right and down now point."""
    spots = "".join(compass.rows)
    letters = "".join("".join(_COMPASS.rows)[spots.index(letter)] for letter in "lurd")
    return letters + letters.upper()


def _centred(rows: Rows, height: int, width: int) -> Rows:
    """Centres the rows on a sheet of at least this size."""
    widest = max(map(len, rows), default=0)
    top, left = max(0, height - len(rows)) // 2, max(0, width - widest) // 2
    lines = [""] * top + [" " * left + row for row in rows]
    lines += [""] * (height - len(lines))
    return tuple(line.ljust(max(widest, width)) for line in lines)


def _margins(start: int, length: int, side: int) -> tuple[int, int]:
    """Returns how many squares to add before and after a side, so that it holds this stretch."""
    spare = max(0, MAX_SIDE - side)
    before = min(max(0, -start), spare)
    return before, min(max(0, start + length - side), spare - before)


def why_unplayable(level: Level) -> str | None:
    """Says why the drawing cannot be played and counts its pieces, or returns None if it can."""
    if not level.fault:
        return None
    text = "".join(level.rows)
    boxes, goals, workers = (sum(map(text.count, kind)) for kind in (BOXES, GOALS, WORKERS))
    return f"It {level.fault.removesuffix('.')} (boxes {boxes}, goals {goals}, workers {workers})."


def is_open(level: Level) -> bool:
    """Says whether the worker can walk to the edge of the drawing through a gap in the wall."""
    board = Board(level.rows)
    known = board.floor | board.walls
    return any(
        square + step not in known for square in board.inside for step in board.offsets.values()
    )


def walled_in(level: Level) -> Level:
    """Puts a frame of wall round the level. The puzzle is the same, as off the board is wall."""
    width = max(map(len, level.rows)) + 2
    rows = (Tile.WALL + row.ljust(width - 1, Tile.WALL) for row in level.rows)
    return level._replace(rows=(Tile.WALL * width, *rows, Tile.WALL * width))
