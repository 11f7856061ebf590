"""The pictures on either side of the title menu: a corner of a warehouse, and a few cards."""

from arcade.kit.app import App
from arcade.pairs.cards import Card
from arcade.pairs.scenes.card_art import CardSize, Edge, card_lines
from arcade.screen.canvas import Area, Canvas
from arcade.sokoban.board import Board, Direction
from arcade.sokoban.scenes.view import BoardView

_WAREHOUSE = ("######", "# *  #", "#@$ .#", "#   ##", "#####")
_HAND = (None, Card(26), Card(0))
_SMALLEST_SIDE = 26


class Showcase:
    def __init__(self, app: App) -> None:
        self._app = app
        self._view = BoardView(app, Board(_WAREHOUSE))

    def rows(self, canvas: Canvas) -> int:
        large = canvas.height >= 36 and canvas.width >= 130
        return len(_WAREHOUSE) * (4 if large else 2)

    def draw(self, canvas: Canvas, room: Area, between: Area) -> None:
        side = min(between.left, 56)
        if side < _SMALLEST_SIDE or room.height < 2 * len(_WAREHOUSE):
            return
        left = Area(room.top, between.left - side, room.height, side)
        self._view.draw(canvas, left.inset(0, 1), self._view.board.start, Direction.RIGHT)
        self._draw_hand(canvas, left._replace(left=between.right))

    def _draw_hand(self, canvas: Canvas, room: Area) -> None:
        theme = self._app.theme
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
