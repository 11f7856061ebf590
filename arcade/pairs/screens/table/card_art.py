"""What a card looks like, at any size."""

from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from arcade.pairs.rules.cards import Card
from arcade.pairs.screens.table.picture_face import picture_face
from arcade.pairs.screens.table.rank_face import SUIT_SIGNS, rank_face
from arcade.screen.canvas import Canvas, Line, Style
from arcade.screen.theme import Colours, Theme

# Top left, top, top right, left, right, bottom left, bottom, bottom right.
_SOLID = "▗▄▖▐▌▝▀▘"
_ROUNDED = " ▄ ▐▌ ▀ "
_THIN = "┌─┐││└─┘"
_DOUBLE = "╔═╗║║╚═╝"
_NARROW_COLUMNS = 6


class Edge(Enum):
    PLAIN = auto()
    CURSOR = auto()
    MARKED = auto()
    MATCHED = auto()


class CardSize(NamedTuple):
    rows: int
    columns: int


_EDGE_ROLES = {
    Edge.PLAIN: "card_edge",
    Edge.CURSOR: "card_cursor",
    Edge.MARKED: "card_marked",
    Edge.MATCHED: "card_matched",
}


def card_name(card: Card) -> str:
    return card.rank + SUIT_SIGNS[card.suit] if card.suit else str(card)


@lru_cache(maxsize=512)
def card_lines(
    theme: Theme,
    size: CardSize,
    place: int,
    face: Card | None,
    edge: Edge,
    backdrop: int | None = None,
) -> list[Line]:
    """Returns the card's face, or its back if `face` is None.

    `backdrop` is the colour behind it.
    """
    style = _on(backdrop, theme[_EDGE_ROLES[edge]])
    frame = _frame(theme, edge, face_up=face is not None)
    if face is None:
        return _framed(_back(theme, size, place, edge is Edge.CURSOR), frame, style)
    if not theme.unicode and size.columns <= _NARROW_COLUMNS:
        frame = frame[:3] + "  " + frame[5:]  # sides would be taken for strokes of the drawing
    if face.picture:
        inside = picture_face(theme, face.picture, *size)
        if inside.height == size.rows:
            return _cornered(theme, inside, edge, style)
        if inside.height == size.rows - 1:
            return _half_framed(theme, inside, edge, style)
        lines = _framed(inside, frame, style)
        if (theme.colours is Colours.NONE or not theme.unicode) and inside.height <= 3:
            lines[-1] = _named(lines[-1], face.picture)
        return lines
    ink = theme["card_red" if face.is_red else "card_black"]
    if face.is_red and theme.colours is Colours.NONE:
        # Without colours, a red card is the negative of a black one.
        ink, style = ink._replace(reverse=True), style._replace(reverse=True)
    inside = rank_face(face, size.rows - 2, size.columns - 2, ink, unicode=theme.unicode)
    return _framed(inside, frame, style)


@lru_cache(maxsize=32)
def gap_lines(theme: Theme, size: CardSize, felt: Style) -> list[Line]:
    # Without a faint colour to draw it in, a whole outline would look like a card.
    outline = "╭─╮││╰─╯" if theme.colours is Colours.FULL else "╭ ╮  ╰ ╯"
    return _framed(Canvas(size.rows - 2, size.columns - 2, felt), outline, felt)


def _on(backdrop: int | None, style: Style) -> Style:
    return style if backdrop is None else style._replace(background=backdrop)


def _frame(theme: Theme, edge: Edge, *, face_up: bool) -> str:
    # Quarter blocks make the neatest edge, but the simpler terminals' fonts lack them.
    if theme.unicode and theme.colours is Colours.FULL:
        return _SOLID
    if theme.unicode and theme.colours is Colours.EIGHT and face_up:
        return _ROUNDED  # a margin, or a black rank would run into the black table
    return _THIN if edge is Edge.PLAIN else _DOUBLE


def _back(theme: Theme, size: CardSize, place: int, lit: bool) -> Canvas:
    prefix = "card_cursor_" if lit else "card_"
    pattern, ink = theme[prefix + "back"], theme[prefix + "number"]
    inside = Canvas(size.rows - 2, size.columns - 2, pattern)
    for row in range(inside.height):
        inside.write(row, 0, ("░" * inside.width, pattern))
    label = str(place).center(min(inside.width, 4 + inside.width % 2))
    inside.centre((inside.height - 1) // 2, (label, ink))
    return inside


def _half_framed(theme: Theme, card: Canvas, edge: Edge, style: Style) -> list[Line]:
    """Draws a face that has room for an edge only above it and on its right."""
    corner, side = ("▖" if theme.colours is Colours.FULL else " "), "▌"
    if edge is Edge.PLAIN:
        corner = side = " "
        style = Style(theme["card_black"].background, style.background)
    return [
        Line.of(("▄" * card.width + corner, style)),
        *(Line([*characters, side], [*styles, style]) for characters, styles in card.lines()),
    ]


def _cornered(theme: Theme, card: Canvas, edge: Edge, style: Style) -> list[Line]:
    """Draws a face that has no room for a frame. Its corners show the cursor or the card's edge."""
    rows, columns = (0, card.height - 1), (0, card.width - 1)
    if edge is not Edge.PLAIN:
        blocks, style = "████", style._replace(bold=False)
    else:
        blocks = "▟▙▜▛" if theme.colours is Colours.FULL else "▄▄▀▀"
        style = Style(theme["card_black"].background, style.background)
    for (row, column), block in zip(product(rows, columns), blocks, strict=True):
        card.write(row, column, (block, style))
    return card.lines()


def _named(bottom: Line, name: str) -> Line:
    if len(name) > bottom.width:
        return bottom
    left, frame = (bottom.width - len(name)) // 2, bottom.characters
    return Line([*frame[:left], *name, *frame[left + len(name) :]], bottom.styles)


def _framed(inside: Canvas, frame: str, style: Style) -> list[Line]:
    top_left, top, top_right, left, right, bottom_left, bottom, bottom_right = list(frame)
    return [
        Line.of((top_left + top * inside.width + top_right, style)),
        *(
            Line([left, *characters, right], [style, *styles, style])
            for characters, styles in inside.lines()
        ),
        Line.of((bottom_left + bottom * inside.width + bottom_right, style)),
    ]
