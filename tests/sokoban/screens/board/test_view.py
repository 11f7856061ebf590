import random

import pytest

from arcade.screen.canvas import Canvas
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.board.view import BoardView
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


def test_a_view_that_has_scrolled_shows_the_whole_board_once_it_fits(play):
    board = Board(("#" * 20, "#.$" + " " * 16 + "#", *["#" + " " * 18 + "#"] * 9, "#" * 18 + "@#"))
    app = play.menu().app
    scrolled, fresh = BoardView(app, board), BoardView(app, board)
    small = Canvas(5, 8, app.theme.text)
    scrolled.draw(small, small.area, board.start)
    frames = [Canvas(20, 30, app.theme.text) for _ in range(2)]
    for view, canvas in zip((scrolled, fresh), frames, strict=True):
        view.draw(canvas, canvas.area, board.start)
    assert frames[0].text() == frames[1].text()
