"""Draws a few sample cards beside the menus."""

from arcade.kit.app import App
from arcade.pairs.rules.cards import FIRST_PICTURE, PICTURES, Card, Variant
from arcade.pairs.screens.table.card_art import CardSize, Edge, card_lines
from arcade.screen.canvas import Area, Canvas

_HAND = (None, Card(0), Card(FIRST_PICTURE + PICTURES.index("boat")))
_LARGEST_TWIN_ROWS = 20


def draw_hand(app: App, canvas: Canvas, room: Area) -> None:
    theme = app.theme
    size = CardSize(12, 16) if room.height >= 20 else CardSize(8, 10)
    # Only the card that is face down is overlapped, because half of a rank cannot be read.
    lefts, drop = (0, size.columns * 3 // 5, size.columns * 8 // 5 - 1), size.rows // 6
    area = room.centred(size.rows + 2 * drop, lefts[-1] + size.columns)
    for index, (card, left) in enumerate(zip(_HAND, lefts, strict=True)):
        lines = card_lines(theme, size, 7, card, Edge.PLAIN, theme.text.background)
        canvas.paste(area.top + index * drop, area.left + left, lines)


def draw_sample(app: App, canvas: Canvas, room: Area, variant: Variant) -> None:
    """Draws two cards that match."""
    theme, size = app.theme, CardSize(10, 13)
    pair = (_HAND[-1], _HAND[-1]) if variant.pictures else (Card(3), Card(16))
    area = room.centred(size.rows + 2, 2 * size.columns)
    for index, card in enumerate(pair):
        lines = card_lines(theme, size, 0, card, Edge.PLAIN, theme.text.background)
        canvas.paste(area.top + 2 * index, area.left + index * size.columns, lines)


def draw_twins(app: App, canvas: Canvas, room: Area) -> None:
    """Draws two picture cards that match, as large as there is room for."""
    rows = min(room.height - 2, room.width * 3 // 8, _LARGEST_TWIN_ROWS)
    theme, size = app.theme, CardSize(rows, rows * 4 // 3)
    area = room.centred(rows + 2, 2 * size.columns)
    lines = card_lines(theme, size, 0, _HAND[-1], Edge.PLAIN, theme.text.background)
    for index in range(2):
        canvas.paste(area.top + 2 * index, area.left + index * size.columns, lines)
