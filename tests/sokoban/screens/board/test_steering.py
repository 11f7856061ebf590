"""Turning the view, the whole level, dragging, and pointing on a huge board."""

from random import Random

import pytest

from arcade.screen.events import Button, Click
from arcade.screen.theme import Abilities, Colours
from tests.support.cells import characters_of
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION


def hall(height, width):
    """Open, with the worker and a box near the top left and the goal at the bottom right."""
    rows = ["", "@ $", *[""] * (height - 5), ".".rjust(width - 2)]
    return "\n".join(["#" * width, *(f"#{row:{width - 2}}#" for row in rows), "#" * width, ""])


def picture(game):
    lines, area = characters_of(game.manager.draw()), game.scene.view.area
    return ["".join(line[area.left : area.right]) for line in lines[area.top : area.bottom]]


def mouse(game, row, column, button=Button.LEFT):
    """At a square of the level as it is written."""
    game.manager.draw()
    view = game.scene.view
    return game.send(Click(*view.cell_of(view.board.square(row, column)), button))


def drag(game, start, end):
    mouse(game, *start)
    mouse(game, *end, Button.DRAG)
    return mouse(game, *end, Button.RELEASE)


def test_rotate_is_a_quarter_turn_clockwise_and_the_keys_follow(play):
    game = play.sokoban(CORRIDOR).command("rotate")
    assert picture(game) == ["###", "#@#", "#=#", "# #", "#.#", "###"]
    assert game.press("right").shows("Moves 0")
    assert game.press("down", "2").shows("You won in 2 moves!")


def test_runs_and_the_cursor_follow_a_mirror(play):
    game = play.sokoban(ROOM).command("mirror").press("up", "shift-left")
    assert game.shows("#@    #", "Moves 5")
    assert game.press("c").walk("rrrr").press("enter").shows("#    @#", "Moves 9")


@pytest.mark.parametrize("seed", range(12))
def test_any_turns_and_flips_act_on_the_screen_and_leave_the_record_alone(play, seed):
    game = play.sokoban(ROOM)
    expected, keys = picture(game), ROOM_SOLUTION.lower()
    for command in Random(seed).choices(["rotate", "mirror"], k=1 + seed % 5):
        if command == "rotate":
            expected = ["".join(column) for column in zip(*expected[::-1], strict=True)]
        else:
            expected = [row[::-1] for row in expected]
        keys = keys.translate(str.maketrans("lurd", "urdl" if command == "rotate" else "ruld"))
        assert picture(game.command(command)) == expected
    assert game.click("=").click("O").shows("You won in 6 moves!")
    played = game.press("u").scene.game
    assert game.walk(keys).shows("You won in 6 moves!")
    assert played.recording == ROOM_SOLUTION


def test_faces_of_the_worker_and_the_walls_follow_the_screen(play):
    turned = play.sokoban(CORRIDOR, theme="default").command("rotate").command("rotate")
    written = play.sokoban("######\n#. $@#\n######\n", theme="default")
    assert picture(turned.press("left")) == picture(written.press("left"))


def test_a_level_that_fits_is_whole_already(play):
    assert play.sokoban(ROOM).command("whole level").shows("already in view", "#@ =  #")


def test_the_whole_level_is_half_a_cell_a_square_and_can_be_played(play):
    game = play.sokoban(hall(40, 60), theme="default").command("whole level")
    before = picture(game)
    assert (len(before), len(before[0])) == (20, 60)
    assert game.shows("a dot is a square")
    assert picture(game.press("right")) != before
    assert drag(game, (2, 3), (38, 58)).wait(1).shows("You won")


@pytest.mark.parametrize("unicode", [True, False])
def test_without_colours_a_shrunken_level_still_shows_its_pieces(play, unicode):
    game = play.sokoban(hall(70, 70), theme="default", abilities=Abilities(Colours.NONE, unicode))
    assert game.command("whole level").shows("a character is 2", "4 squares", "@=")
    assert "." in picture(game)[-1]
    assert game.command("rotate").shows("@")
    assert "." in picture(game)[-1][:2]
    assert not game.command("whole level").shows("Whole level")


def test_the_whole_level_gives_way_to_tiles_in_a_window_that_holds_them(play):
    game = play.sokoban(hall(30, 30)).command("whole level")
    assert game.resize(40, 80).shows("#@ =  ")
    assert game.resize(24, 80).shows("Whole level")


def test_a_box_is_dragged_as_one_undo_step(play):
    game = drag(play.sokoban(ROOM), (2, 3), (1, 5))
    assert game.shows("Pushes 3")
    assert game.press("u").shows("#@ =  #", "Moves 0")


def test_a_click_chooses_a_box_which_can_still_be_dragged_or_put_down(play):
    game = drag(play.sokoban(ROOM), (2, 3), (2, 3))
    assert game.shows("where the box should go")
    assert not drag(game, (2, 3), (2, 3)).shows("should go")
    drag(game, (2, 3), (2, 3))
    assert drag(game, (2, 3), (3, 5)).shows("You won")


def test_a_drag_that_ends_out_of_reach_keeps_the_box_chosen(play):
    game = drag(play.sokoban(ROOM), (2, 3), (0, 0))
    assert game.shows("cannot go there", "Moves 0")
    assert mouse(game, 3, 5).shows("You won")


def test_a_drag_off_the_board_or_cut_short_by_a_move_pushes_nothing(play):
    game = play.sokoban(ROOM).click("=").send(Click(0, 0, Button.RELEASE))
    assert game.shows("should go", "Moves 0")
    mouse(game, 2, 3).press("up")
    assert mouse(game, 2, 4, Button.RELEASE).shows("Moves 1", "Pushes 0")


def test_a_huge_board_is_searched_between_keys_and_a_move_cancels(play):
    game = play.sokoban(hall(80, 80)).click("=")
    assert game.shows("Finding the way")
    assert game.wait(1).shows("should go", "ooooo")
    game.press("escape").click("=").click("=", right_by=4).press("down").wait(1)
    assert game.shows("Moves 1", "Pushes 0")


def test_a_target_clicked_during_the_search_is_honoured_but_not_behind_a_dialog(play):
    game = play.sokoban(hall(80, 80)).click("=").click("=", right_by=4)
    played = game.scene.game
    game.press("?").wait(1)
    assert played.pushes == 0
    assert game.press("escape").wait(1).shows("Pushes 4")
