"""Big levels in a small window: sprites of three pixels, and then signs."""

import random

import pytest

from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Button, Click
from arcade.screen.theme import Abilities, Colours, Theme
from arcade.sokoban.rules.board import Board, Position
from arcade.sokoban.screens.board.tiles import SIGNS, Layer, Size, tiles_for
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.editor.highlight import highlight

THREE = Size(3, 3)
EIGHT_COLOURS = Abilities(Colours.EIGHT)
IN_COLOUR = [
    ("default", Abilities()),
    ("light", Abilities()),
    ("contrast", Abilities()),
    ("default", EIGHT_COLOURS),
    ("light", EIGHT_COLOURS),
]
PLAIN = [("default", Abilities(Colours.NONE)), ("default", Abilities(unicode=False))]
PIECES = [
    (),
    (Layer.WALL,),
    (Layer.DEAD,),
    (Layer.GOAL,),
    (Layer.TRAIL,),
    (Layer.TARGET,),
    (Layer.GOAL, Layer.TRAIL),
    (Layer.BOX,),
    (Layer.GOAL, Layer.PLACED),
    (Layer.STUCK,),
    (Layer.CHOSEN,),
    (Layer.WORKER,),
    (Layer.WORKER, Layer.ON_GOAL),
]


def yard(height):
    """The box is in row 3, whose top pixel shares a cell with row 2."""
    rows = ["", "", "@ $", *[""] * (height - 6), ".".rjust(11)]
    return "\n".join(["#" * 13, *(f"#{row:11}#" for row in rows), "#" * 13, ""])


def pixels_of(lines):
    rows = []
    for characters, styles in lines:
        cells = zip(characters, styles, strict=True)
        rows.append([style.background for style in styles])
        rows.append(
            [style.background if cell == " " else style.foreground for cell, style in cells]
        )
    return rows


def drawn(view, app, position, **extras):
    canvas = Canvas(20, 80, app.theme.text)
    view.draw(canvas, canvas.area, position, **extras)
    return canvas


def shared_cell(game, row, column):
    """The one that holds the top of a square in an odd row."""
    game.manager.draw()
    below, left = game.scene.view.cell_of(game.scene.view.board.square(row, column))
    return below - 1, left


@pytest.mark.parametrize(("height", "size"), [(10, Size(4, 4)), (13, THREE), (14, SIGNS)])
def test_a_level_gets_the_largest_tiles_that_fit(play, height, size):
    game = play.sokoban(yard(height), theme="default")
    game.manager.draw()
    assert game.scene.view.size == size


@pytest.mark.parametrize(("name", "abilities"), IN_COLOUR)
def test_no_two_sprites_of_three_pixels_are_alike(name, abilities):
    tiles = tiles_for(Theme(name, abilities), (), THREE)
    looks = [(Layer.FLOOR, *piece) for piece in PIECES] + [(Layer.REACH,), (Layer.REACH_DEAD,)]
    looks += [(Layer.FLOOR, *piece, Layer.CURSOR) for piece in ((), (Layer.GOAL,), (Layer.BOX,))]
    assert len({str(pixels_of(tiles[(look,)])) for look in looks}) == len(looks)


@pytest.mark.parametrize(("name", "abilities"), IN_COLOUR + PLAIN)
def test_signs_differ_without_their_colours(name, abilities):
    theme = Theme(name, abilities)
    canvas = Canvas(len(PIECES), 2, theme.text, unicode=abilities.unicode)
    for row, piece in enumerate(PIECES):
        canvas.paste(row, 0, tiles_for(theme, (), SIGNS)[((Layer.FLOOR, *piece),)])
    assert len(set(canvas.text().splitlines())) == len(PIECES)


@pytest.mark.parametrize("turns", range(4))
def test_squares_that_share_cells_each_show_their_own_piece(play, turns):
    app, dice = play.menu(theme="default").app, random.Random(turns)
    board = Board(tuple(yard(13).splitlines()))
    view, colours = BoardView(app, board), app.theme.palette
    for _ in range(turns):
        view.orientation = view.orientation.rotated()
    floor = sorted(board.inside - board.goals)
    for _ in range(20):
        worker, *boxes = dice.sample(floor, 30)
        cursor = worker + view.grid.step_down
        canvas = drawn(view, app, Position(worker, frozenset(boxes)), cursor=cursor)
        pixels = pixels_of(canvas.lines())
        for square in floor:
            top, left = view.pixel_of(square)
            assert (pixels[top + 1][left + 1] == colours["b"]) == (square in boxes)
            assert (pixels[top + 1][left + 1] == colours["o"]) == (square == worker)
            assert (pixels[top][left] == colours["u"]) == (square == cursor)
            assert view.square_at((top + 1) // 2, left + 2) == square


def test_a_click_between_two_squares_takes_floor_before_wall_and_a_box_before_floor(play):
    game = play.sokoban(yard(13), theme="default")
    assert game.send(Click(*shared_cell(game, 1, 1))).shows("Moves 2")
    game.send(Click(*shared_cell(game, 3, 3)))
    row, column = shared_cell(game, 3, 6)
    assert game.send(Click(row + 1, column)).shows("Pushes 3")


def test_a_box_dragged_by_its_top_edge_stays_in_its_row(play):
    game = play.sokoban(yard(13), theme="default")
    start, end = shared_cell(game, 3, 3), shared_cell(game, 3, 7)
    game.send(Click(*start), Click(*end, Button.DRAG), Click(*end, Button.RELEASE))
    assert game.scene.game.position.boxes == {game.scene.game.board.square(3, 7)}


@pytest.mark.parametrize("abilities", [Abilities(), EIGHT_COLOURS])
@pytest.mark.parametrize("row", [3, 4, 12])
def test_a_selection_in_the_editor_covers_its_own_half_of_a_shared_cell(play, row, abilities):
    app = play.menu(theme="default", abilities=abilities).app
    board = Board(tuple(yard(13).splitlines()))
    view = BoardView(app, board, all_floor=True)
    canvas = drawn(view, app, board.start)
    before = pixels_of(canvas.lines())
    highlight(canvas, app.theme, view, Area(row, 5, 1, 1))
    after = pixels_of(canvas.lines())
    top, _ = view.pixel_of(board.square(row, 5))
    assert [each for each in range(40) if before[each] != after[each]] == [top, top + 1, top + 2]


def test_each_player_has_the_signs_explained_in_one_level(play):
    legend = "•• you  [] box  <> goal  ◄► box on a goal"
    game = play.sokoban(yard(14) + "\n" + yard(15), theme="default")
    assert game.press("up").shows(legend, "A bigger window")
    assert legend not in game.press("n").text
    assert legend not in play.sokoban(yard(14), theme="default").text
    assert play.sokoban(yard(14), theme="default", name="Kim").shows(legend)


def test_the_legend_waits_for_a_level_in_signs(play):
    game = play.sokoban(yard(13) + "\n" + yard(14), theme="default", abilities=PLAIN[0][1])
    assert "box on a goal" not in game.resize(40, 120).text
    assert game.press("n").resize(24, 80).shows("@@ you  [] box  <> goal  ** box on a goal")
