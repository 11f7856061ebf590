"""A sketch: a drawing with fixed and free parts, and what is asked of the level made from it."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.generator.room import Room, each
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Tile, tidy_rows

# A drawing uses the usual tiles for what is fixed, with "_" for floor where it has no frame,
# and these for the rest.
FREE = "?"  # wall or floor
BARE = "-"  # floor that starts with no box and has no goal
GOAL_ZONE = "ox"  # if there is any, the free goals go only here
BOX_ZONE = "bx"  # if there is any, the free boxes start only here; so "x" is for both
MARKS = "1234"  # bare floor that an idea speaks of

# Where each takes a square, measured from the middle of the drawing.
SYMMETRIES = {
    "mirror": lambda down, across: (down, -across),
    "flip": lambda down, across: (-down, across),
    "diagonal": lambda down, across: (across, down),
    "half turn": lambda down, across: (-down, -across),
    "quarter turn": lambda down, across: (across, -down),
}


@dataclass(frozen=True)
class Sketch:
    title: str
    afterword: str
    chapter: str
    drawing: str
    boxes: int  # in all, leaving out ornaments that the worker cannot reach
    aim: int = 40  # the score, without effort, beyond which only a neater level is better
    ideas: tuple[str, ...] = ()  # names from ideas.py
    symmetry: tuple[str, ...] = ()  # of the whole level, worker and all
    wall_symmetry: tuple[str, ...] = ()  # of the free walls alone
    seed: int = 0
    steps: int = 400_000  # positions to search: the only clock
    most_positions: int = 12_000  # a room with more is too loose

    @cached_property
    def lines(self) -> list[str]:
        return self.drawing.splitlines()

    @cached_property
    def paper(self) -> Board:
        """The drawing's geometry, with a spare column so that walls can go all round it."""
        return Board([" " * (max(map(len, self.lines)) + 1)] * len(self.lines))

    def squares(self, signs: str, board: Board | None = None) -> Mask:
        """Where the drawing has any of the signs, on its paper or on a board that lines up."""
        return mask_of(
            (board or self.paper).square(row, column)
            for row, line in enumerate(self.lines)
            for column, sign in enumerate(line)
            if sign in signs
        )

    def marks(self, board: Board | None = None) -> tuple[Mask, ...]:
        return tuple(self.squares(mark, board) for mark in MARKS if mark in self.drawing)

    @cached_property
    def is_framed(self) -> bool:
        """Whether the outer walls are drawn. If not, they are built to fit the floor."""
        return self.lines[0].strip().startswith(Tile.WALL)

    @cached_property
    def plot(self) -> Mask:
        """All that is floor or may be."""
        unwalled = self.squares("".join(set(self.drawing) - {Tile.WALL}))
        if not self.is_framed:
            return unwalled & ~self.squares(Tile.FLOOR)
        around = Room(unwalled, 0, self.paper.stride)
        beyond = ~(unwalled | self.squares(Tile.WALL))
        enclosed = [area for area in around.areas(0) if not around.beside(area) & beyond]
        if not enclosed:
            raise ValueError(f"{self.title}: there is a gap in the frame.")
        return max(enclosed, key=int.bit_count)

    def image(self, squares: Mask, symmetry: str) -> Mask:
        last_row, last_column = self.paper.height - 1, self.paper.width - 2
        image = 0
        for square in each(squares):
            row, column = self.paper.locate(square.bit_length() - 1)
            down, across = SYMMETRIES[symmetry](2 * row - last_row, 2 * column - last_column)
            image |= 1 << self.paper.square((down + last_row) // 2, (across + last_column) // 2)
        return image

    def twins(self, symmetries: tuple[str, ...]) -> dict[Mask, Mask]:
        """For each square of the plot, all that must look like it, itself included."""
        twins = {}
        for square in each(self.plot):
            alike = square
            for symmetry in symmetries * 3:
                alike |= self.image(alike, symmetry)
            twins[square] = alike
        return twins

    def rows(self, room: Room, boxes: Mask, worker: Mask) -> tuple[str, ...]:
        """The level: the position, in the drawing's own frame if it has one."""
        if not self.is_framed:
            return _without_holes(room.rows(boxes, worker))
        tiles = [list(line) for line in self.lines]
        for squares, tile in (
            (self.plot, Tile.WALL),
            (room.floor, Tile.FLOOR),
            (room.goals, Tile.GOAL),
            (boxes, Tile.BOX),
            (boxes & room.goals, Tile.BOX_ON_GOAL),
            (worker, Tile.WORKER_ON_GOAL if worker & room.goals else Tile.WORKER),
        ):
            for square in each(squares):
                row, column = self.paper.locate(square.bit_length() - 1)
                tiles[row][column] = tile
        return tidy_rows(map("".join, tiles))


def _without_holes(rows: tuple[str, ...]) -> tuple[str, ...]:
    """The middle of a thick island is filled in, as it would otherwise look like a pit."""
    width = max(map(len, rows)) + 2
    board = Board([f" {row}".ljust(width) for row in ("", *rows, "")])
    holes = board.floor - board.inside - board.flood([board.square(0, 0)])
    return tuple(
        "".join(
            Tile.WALL if board.square(row, column) in holes else tile
            for column, tile in enumerate(text, 1)
        )
        for row, text in enumerate(rows, 1)
    )


def read_sketches(path: Path) -> list[Sketch]:
    return [
        Sketch(chapter=chapter, **{name: _frozen(value) for name, value in fields.items()})
        for chapter, sketches in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for fields in sketches
    ]


def _frozen(value):
    return tuple(value) if isinstance(value, list) else value
