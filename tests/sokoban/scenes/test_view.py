import random

import pytest

from arcade.screen.canvas import Canvas
from arcade.sokoban.board import Board, Position
from arcade.sokoban.scenes.tiles import Layer
from arcade.sokoban.scenes.view import BoardView
from tests.support.cells import characters_of, styles_of


@pytest.mark.parametrize("theme", ["default", "classic"])
@pytest.mark.parametrize("turns", range(4))
def test_a_view_that_has_scrolled_looks_as_if_painted_afresh(play, theme, turns):
    dice = random.Random(turns)
    rows = ["#" + "".join(dice.choices("#*   ", k=60)) + "#" for _ in range(60)]
    board = Board(("#" * 62, "#@" + " " * 59 + "#", *rows, "#" * 62))
    app, floor = play.menu(theme=theme).app, sorted(board.floor)
    kept, fresh = BoardView(app, board), BoardView(app, board)
    for _ in range(turns):
        kept.orientation = fresh.orientation = kept.orientation.rotated()
    worker = board.start.worker
    for _ in range(60):
        near = [each for each in floor if abs(each - worker) < 3 * board.stride]
        worker = dice.choice(near if dice.random() < 0.8 else floor)
        position = Position(worker, board.start.boxes ^ set(dice.sample(near, 2)))
        marks = {dice.choice(near): Layer.TRAIL}
        fresh.change_board(board)
        frames = []
        for view in (kept, fresh):
            canvas = Canvas(12, 30, app.theme.text)
            view.draw(canvas, canvas.area, position, marks=marks)
            frames.append((characters_of(canvas), styles_of(canvas)))
        assert frames[0] == frames[1]
