"""A corner of a warehouse, to stand beside the menu."""

from arcade.kit.app import App
from arcade.kit.game import Drawing
from arcade.sokoban.rules.board import Board, Direction
from arcade.sokoban.screens.board.view import BoardView

_WAREHOUSE = ("######", "# *  #", "#@$ .#", "#   ##", "#####")


def warehouse(app: App) -> Drawing:
    view = BoardView(app, Board(_WAREHOUSE))
    return lambda canvas, room: view.draw(
        canvas, room.inset(0, 1), view.board.start, Direction.RIGHT
    )
