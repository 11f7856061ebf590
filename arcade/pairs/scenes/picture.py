"""A few cards, to stand beside the menu."""

from arcade.kit.app import App
from arcade.pairs.cards import Card
from arcade.pairs.scenes.card_art import CardSize, Edge, card_lines
from arcade.screen.canvas import Area, Canvas

_HAND = (None, Card(26), Card(0))


def draw_hand(app: App, canvas: Canvas, room: Area) -> None:
    theme = app.theme
    size = CardSize(12, 17) if room.height >= 20 else CardSize(8, 11)
    overlap, drop = size.columns // 2 + 1, size.rows // 6
    area = room.centred(size.rows + 2 * drop, size.columns + 2 * overlap)
    for index, card in enumerate(_HAND):
        lines = card_lines(theme, size, 7, card, Edge.PLAIN)
        top, left = area.top + index * drop, area.left + index * overlap
        # The edge is drawn for the card table; here it lies on the menu's background.
        felt, paper = (
            theme["card_edge"],
            theme["card_edge"]._replace(background=theme.text.background),
        )
        for row, line in enumerate(lines, top):
            styles = [paper if style == felt else style for style in line.styles]
            canvas.put(row, left, line._replace(styles=styles))
