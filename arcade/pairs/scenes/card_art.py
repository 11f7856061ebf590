"""What a card looks like, at any size."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from arcade.pairs.cards import Card
from arcade.screen.canvas import Canvas, Line, Style
from arcade.screen.pixels import enlarged, load_art, silhouette
from arcade.screen.theme import Colours, Theme

_SUIT_SIGNS = {"H": "♥", "D": "♦", "S": "♠", "C": "♣", "": "★"}
# Top left, top, top right, left, right, bottom left, bottom, bottom right.
_SOLID = "▗▄▖▐▌▝▀▘"
_THIN = "┌─┐││└─┘"
_DOUBLE = "╔═╗║║╚═╝"


class Edge(Enum):
    PLAIN = auto()
    CURSOR = auto()
    MARKED = auto()


class CardSize(NamedTuple):
    rows: int
    columns: int


def card_name(card: Card) -> str:
    return card.rank + _SUIT_SIGNS[card.suit] if card.suit else str(card)


@lru_cache(maxsize=512)
def card_lines(
    theme: Theme, size: CardSize, place: int, face: Card | None, edge: Edge
) -> list[Line]:
    """The card's face, or else its numbered back."""
    if face:
        style = theme["card_red" if face.is_red else "card_black"]
        inside = _face(face, size, style._replace(underline=False), style)
    else:
        inside = _back(theme, size, place, edge is Edge.CURSOR)
    role = {Edge.PLAIN: "card_edge", Edge.CURSOR: "card_cursor", Edge.MARKED: "card_marked"}[edge]
    # Quarter blocks make the neatest edge, but the simpler terminals' fonts lack them.
    solid = theme.colours is Colours.FULL and theme.unicode
    return _framed(
        inside, _SOLID if solid else _THIN if edge is Edge.PLAIN else _DOUBLE, theme[role]
    )


@lru_cache(maxsize=8)
def gap_lines(theme: Theme, size: CardSize, edge: Edge) -> list[Line]:
    inside = Canvas(size.rows - 2, size.columns - 2, theme["table"])
    if edge is Edge.PLAIN:
        # Without a faint colour to draw it in, a whole outline would look like a card.
        outline = "╭─╮││╰─╯" if theme.colours is Colours.FULL else "╭ ╮  ╰ ╯"
        return _framed(inside, outline, theme["table_gap"])
    return _framed(inside, _DOUBLE, theme["card_cursor"])


def _back(theme: Theme, size: CardSize, place: int, lit: bool) -> Canvas:
    prefix = "card_cursor_" if lit else "card_"
    pattern, ink = theme[prefix + "back"], theme[prefix + "number"]
    inside = Canvas(size.rows - 2, size.columns - 2, pattern)
    for row in range(inside.height):
        inside.write(row, 0, ("░" * inside.width, pattern))
    label = str(place).center(min(inside.width, 4 + inside.width % 2))
    inside.centre((inside.height - 1) // 2, (label, ink))
    return inside


def _face(card: Card, size: CardSize, paper: Style, ink: Style) -> Canvas:
    inside = Canvas(size.rows - 2, size.columns - 2, paper)
    name = "JK" if card.is_joker and inside.width < len(card.rank) else card_name(card)
    inside.write(0, 0, (name, ink))
    if inside.height >= 3:
        inside.write_right(inside.height - 1, inside.width, (name, ink))
    emblem = load_art("suits")[card.suit or "joker"]
    factor = min((inside.height - 2) // (len(emblem) // 2), inside.width // len(emblem[0]))
    if factor > 0:
        rows = silhouette(enlarged(emblem, factor))
        for row, text in enumerate(rows, (inside.height - len(rows) + 1) // 2):
            inside.centre(row, (text, paper))
    elif inside.height >= 5 or (card.is_joker and inside.height >= 2):
        inside.centre(inside.height // 2, (_SUIT_SIGNS[card.suit], paper))
    return inside


def _framed(inside: Canvas, frame: str, style: Style) -> list[Line]:
    top_left, top, top_right, left, right, bottom_left, bottom, bottom_right = list(frame)
    return [
        Line.of((top_left + top * inside.width + top_right, style)),
        *(
            Line([left, *characters, right], [style, *styles, style])
            for characters, styles in zip(inside.characters, inside.styles, strict=True)
        ),
        Line.of((bottom_left + bottom * inside.width + bottom_right, style)),
    ]
