"""Draws one square, at each size from one cell to a 16x8 sprite."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from arcade.screen.canvas import Line, Span
from arcade.screen.pixels import CLEAR, Art, enlarged, layered, load_art, render
from arcade.screen.theme import Colours, Theme
from arcade.sokoban.rules.level import Tile


class Layer(StrEnum):
    """A layer is one thing drawn on a square. The values name the sprites in assets/art."""

    WALL = "wall"
    WALL_FRONT = "wall-front"
    FLOOR = "floor"
    OTHER_FLOOR = "other-floor"
    DEAD = "dead"
    REACH = "reach"
    REACH_DEAD = "reach-dead"
    GOAL = "goal"
    TRAIL = "trail"
    TARGET = "target"
    BOX = "box"
    PLACED = "placed"
    LANDED = "landed"
    STUCK = "stuck"
    CHOSEN = "chosen"
    WORKER = "worker"
    WORKER_LEFT = "worker-left"
    WORKER_RIGHT = "worker-side"
    ON_GOAL = "on-goal"
    CURSOR = "cursor"


# A look lists a square's layers from the bottom up. It is empty outside the walls.
Look = tuple[Layer, ...]


@dataclass(frozen=True)
class _Glyphs:
    role: str
    classic: Tile | str
    small: str
    large: tuple[str, str]


_WALL = _Glyphs("wall", Tile.WALL, "██", ("████", "████"))
_WALL_UNDER_CURSOR = _Glyphs("wall", Tile.WALL, "##", ("####", "####"))
_MARKED_GOAL = _Glyphs("chosen", "O", "OO", ("//\\\\", "\\\\//"))
_FLOOR = _Glyphs("floor", Tile.FLOOR, "  ", ("    ", "    "))
_WORKER = _Glyphs("worker", Tile.WORKER, "@@", (" () ", "/||\\"))
_GLYPHS = {
    Layer.WALL: _WALL,
    Layer.WALL_FRONT: _WALL,
    Layer.FLOOR: _FLOOR,
    Layer.OTHER_FLOOR: _FLOOR,
    Layer.DEAD: _Glyphs("dead", ",", "░░", ("░░░░", "░░░░")),
    Layer.REACH: _Glyphs("reach", "o", "··", ("····", "····")),
    Layer.REACH_DEAD: _Glyphs("reach_dead", "x", "××", ("·××·", "····")),
    Layer.LANDED: _Glyphs("landed", Tile.BOX_ON_GOAL, "**", ("****", "****")),
    Layer.GOAL: _Glyphs("goal", Tile.GOAL, "<>", (" /\\ ", " \\/ ")),
    Layer.TRAIL: _Glyphs("trail", ":", "··", (" ·· ", "    ")),
    Layer.TARGET: _Glyphs("trail", "o", "()", ("/  \\", "\\  /")),
    Layer.BOX: _Glyphs("box", Tile.BOX, "[]", ("┌──┐", "└──┘")),
    Layer.PLACED: _Glyphs("placed", Tile.BOX_ON_GOAL, "**", ("┌**┐", "└**┘")),
    Layer.STUCK: _Glyphs("stuck", Tile.BOX, "><", ("┌\\/┐", "└/\\┘")),
    Layer.CHOSEN: _Glyphs("chosen", Tile.BOX, "{}", ("┌!!┐", "└──┘")),
    Layer.WORKER: _WORKER,
    Layer.WORKER_LEFT: _WORKER,
    Layer.WORKER_RIGHT: _WORKER,
    Layer.ON_GOAL: _Glyphs("worker", Tile.WORKER_ON_GOAL, "++", ("<()>", "/||\\")),
}
# With background colours and Unicode, two cells can show bricks or a face.
_FACE = replace(_WORKER, role="face", small="••")
_BRICKS = replace(_WALL, role="bricks", small="┴┬")
_PICTURE_SIGNS = _GLYPHS | {
    Layer.WALL: _BRICKS,
    Layer.WALL_FRONT: _BRICKS,
    Layer.BOX: replace(_GLYPHS[Layer.BOX], role="crate"),
    Layer.PLACED: replace(_GLYPHS[Layer.PLACED], small="◄►"),
    Layer.WORKER: _FACE,
    Layer.WORKER_LEFT: _FACE,
    Layer.WORKER_RIGHT: _FACE,
    Layer.ON_GOAL: replace(_FACE, small="^^"),
}
# This maps a height in pixels to a sprite sheet and its enlargement, from the largest down.
_SPRITES = {16: (8, 2), 12: (6, 2), 8: (8, 1), 6: (6, 1), 4: (4, 1), 3: (3, 1)}


class Size(NamedTuple):
    """Gives a square's size in pixels. A cell is one pixel wide and two high."""

    height: int
    width: int

    @property
    def band(self) -> int:
        """Returns how many rows of squares it takes to fill whole rows of cells."""
        return 1 + self.height % 2

    def rows(self, squares: int) -> int:
        """Returns how many rows of cells this many rows of squares need."""
        return (squares * self.height + 1) // 2


CLASSIC, SIGNS = Size(2, 1), Size(2, 2)


def sizes(theme: Theme) -> list[Size]:
    """Returns the sizes that the theme can draw, from the largest down."""
    if theme.classic:
        return [CLASSIC]
    return [*(Size(side, side) for side in (_SPRITES if theme.palette else [4])), SIGNS]


class Tiles(dict[tuple[Look, ...], list[Line]]):
    """Caches pictures of squares. A key holds the looks in one column of a band, from the top."""

    def __init__(self, theme: Theme, glyphs: Mapping[Tile, str], size: Size) -> None:
        self.theme = theme
        self.size = size
        self._glyphs = glyphs

    def __missing__(self, looks: tuple[Look, ...]) -> list[Line]:
        sprites = self.theme.palette and self.size.height in _SPRITES
        lines = self[looks] = self._as_sprites(looks) if sprites else self._as_text(*looks)
        return lines

    def _as_sprites(self, looks: tuple[Look, ...]) -> list[Line]:
        pixels, factor = _SPRITES[self.size.height]
        art = enlarged([row for look in looks for row in _picture(look, pixels)], factor)
        return render(art, self.theme.palette, self.theme.text.background)

    def _as_text(self, look: Look) -> list[Line]:
        visible = [layer for layer in look if layer is not Layer.CURSOR]
        if not visible:
            return [Line.of((" " * self.size.width, self.theme.text))] * self.size.rows(1)
        top = visible[-1]
        glyphs = _glyphs_of(self.theme, top)
        style = self.theme[f"tile_{glyphs.role}"]
        if Layer.GOAL in look and top in (Layer.TRAIL, Layer.TARGET):
            glyphs, style = _MARKED_GOAL, self.theme["tile_chosen"]
        elif Layer.REACH in look and top is Layer.GOAL:
            style = style._replace(background=self.theme["tile_reach"].background)
            glyphs = glyphs if self.theme.colours is Colours.FULL else _MARKED_GOAL
        if Layer.CURSOR in look:
            glyphs, style = _WALL_UNDER_CURSOR if glyphs is _WALL else glyphs, self.theme["caret"]
        if self.theme.classic:
            tile = glyphs.classic
            tile = Tile.BOX_ON_GOAL if tile is Tile.BOX and Layer.GOAL in look else tile
            return [Line.of((self._glyphs[tile] if isinstance(tile, Tile) else tile, style))]
        rows = [glyphs.small] if self.size == SIGNS else glyphs.large
        return [Line.of((row, style)) for row in rows]


@lru_cache(maxsize=8)  # A list previews a new board at every key, and reuses the tiles.
def tiles_for(theme: Theme, glyphs: tuple[tuple[Tile, str], ...], size: Size) -> Tiles:
    return Tiles(theme, dict(glyphs), size)


def sign(theme: Theme, layer: Layer) -> Span:
    """Returns the layer as it is drawn at the smallest size."""
    glyphs = _glyphs_of(theme, layer)
    return glyphs.small, theme[f"tile_{glyphs.role}"]


def _glyphs_of(theme: Theme, layer: Layer) -> _Glyphs:
    return (_PICTURE_SIGNS if theme.palette else _GLYPHS)[layer]


@cache
def _picture(look: Look, pixels: int) -> Art:
    return layered([CLEAR * pixels] * pixels, *(_sprite(layer, pixels) for layer in look))


def _sprite(layer: Layer, pixels: int) -> Art:
    if layer in (Layer.FLOOR, Layer.OTHER_FLOOR):
        return [("f" if layer is Layer.FLOOR else "F") * pixels] * pixels
    if layer is Layer.WORKER_LEFT:
        return [row[::-1] for row in _sprite(Layer.WORKER_RIGHT, pixels)]
    return load_art(f"tiles-{pixels}")[layer]
