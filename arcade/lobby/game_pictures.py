"""Draws the first two games' pictures, on either side of the title menu."""

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.screen.canvas import Area, Canvas

_SMALL_ROWS, _LARGE_ROWS = 10, 20
_SMALLEST_SIDE, _LARGEST_SIDE = 26, 56


class GamePictures:
    def __init__(self, app: App, games: Games) -> None:
        pictures = (game.screens.load().picture for game in games[:2])
        self._pictures = [picture(app) for picture in pictures if picture]

    def rows(self, canvas: Canvas) -> int:
        return _LARGE_ROWS if canvas.height >= 36 and canvas.width >= 130 else _SMALL_ROWS

    def draw(self, canvas: Canvas, room: Area, between: Area, widest: int = _LARGEST_SIDE) -> None:
        side = min(between.left, widest)
        if side >= _SMALLEST_SIDE and room.height >= _SMALL_ROWS:
            for draw, left in zip(
                self._pictures, (between.left - side, between.right), strict=False
            ):
                draw(canvas, Area(room.top, left, room.height, side))
