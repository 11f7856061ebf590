from pathlib import Path

import pytest

from arcade.screen.events import Button, Click, Paste
from arcade.sokoban.formats import read_collection
from tests.sokoban.screens.editor.test_editor import draw_row, editor
from tests.support.cells import styles_of

# The cursor starts on the box.
HALL = ("#######", "#     #", "# @$  #", "#    .#", "#######")
OTHER = "Other\n\n#######\n#     #\n#     #\n#@ $ .#\n#######\n"


@pytest.fixture
def edit(play, write):
    path = write("set.sok", "Hall\n\n" + "\n".join(HALL) + f"\n\n{OTHER}")
    return editor(play, path).walk("u")


def saved(edit, index=0):
    edit.press("s")
    return read_collection(Path("set.sok")).levels[index].rows


def select_worker_and_box(edit):
    return edit.press("b", "left")


def test_a_block_floats_over_what_it_passes_and_a_move_is_one_undo_step(edit):
    select_worker_and_box(edit).press("enter").walk("drrrrlllluu").press("enter")
    assert saved(edit) == ("#######", "# @$  #", "#     #", "#    .#", "#######")
    assert saved(edit.press("u")) == HALL


def test_shift_and_an_arrow_moves_a_block_without_lifting_it_first(edit):
    assert select_worker_and_box(edit).press("shift-right", "escape").shows("#  @= #", "draw")


def test_the_mouse_selects_a_block_and_drags_it(edit):
    row, column = edit.locate("@=")
    edit.press("b").send(Click(row, column), Click(row, column + 1, Button.DRAG))
    assert edit.shows("2x1 selected")
    edit.send(Click(row, column), Click(row + 1, column + 3, Button.DRAG))
    edit.send(Click(row - 1, column + 1, Button.DRAG), Click(row, column, Button.RIGHT))
    assert saved(edit) == ("#######", "#  @$ #", "#     #", "#    .#", "#######")
    assert saved(edit.press("u")) == HALL


@pytest.mark.parametrize("theme", ["classic", "default"])
def test_a_selection_can_be_seen_even_on_a_wall(play, theme):
    edit = draw_row(editor(play, theme=theme), "###").walk("l")
    plain = styles_of(edit.walk("ll").manager.draw())[2:-2]
    selected = styles_of(edit.walk("rr").press("b").walk("ll").manager.draw())[2:-2]
    assert selected != plain
    assert styles_of(edit.press("escape").manager.draw())[2:-2] == plain


def test_the_footer_offers_block_keys_only_while_there_is_a_block(edit):
    footer = edit.text.splitlines()[-1]
    assert "rotate" not in footer
    assert edit.press("b").shows("Enter lift", "c copy", "x cut", "r rotate")
    assert edit.press("escape").text.splitlines()[-1] == footer


def test_each_turn_of_a_block_is_an_undo_step_and_four_bring_it_home(edit):
    select_worker_and_box(edit).press("r")
    assert saved(edit)[2:4] == ("# @   #", "# $  .#")
    assert saved(edit.press("r", "r", "r")) == HALL
    assert edit.press("u", "u").shows("# =@  #", "Enter drop")


def test_a_block_is_mirrored_in_its_place(edit):
    assert saved(select_worker_and_box(edit).press("m"))[1:4] == ("#     #", "# $@  #", "#    .#")


def test_with_nothing_selected_the_whole_level_turns_and_mirrors(edit):
    turned = ("#####", "#   #", "# @ #", "# $ #", "#   #", "#.  #", "#####")
    assert saved(edit.command("rotate")) == turned
    assert saved(edit.press("u").command("mirror")) == tuple(row[::-1] for row in HALL)
    assert saved(edit.press("u").command("flip")) == HALL[::-1]


def test_the_sheet_grows_for_a_level_that_is_turned_on_end(play):
    row = "#@$" + " " * 20 + ".#"
    edit = editor(play, Path("set.sok")).send(Paste(f"{'#' * 25}\n{row}\n{'#' * 25}")).press("r")
    assert saved(edit) == tuple(f"#{tile}#" for tile in row)


def test_a_block_moved_off_the_sheet_makes_it_grow(edit):
    edit.command("select all").walk("l" * 12 + "u" * 6).press("enter")
    assert saved(edit) == saved(edit.press("u")) == HALL


def test_a_copy_goes_into_another_level_without_a_second_worker(edit):
    select_worker_and_box(edit).press("c", "n", "up", "v", "enter")
    assert saved(edit, 1) == ("#######", "#  $  #", "#     #", "#@ $ .#", "#######")


def test_a_cut_worker_comes_back_with_its_block(edit):
    assert not select_worker_and_box(edit).press("x").shows("@=")
    assert edit.press("up", "v").shows("# @=  #")
    assert saved(edit.press("u", "u")) == HALL


def test_a_whole_level_is_copied_to_a_new_one(edit):
    assert saved(edit.press("c", "n", "n", "v"), 2) == HALL


def test_delete_erases_a_block_and_a_brush_only_deselects(edit):
    assert saved(select_worker_and_box(edit).press("#")) == HALL
    assert saved(edit.press("b", "right", "delete"))[2] == "#     #"


def test_pasting_before_copying_says_how_to_begin(edit):
    assert edit.press("v").shows("Nothing is copied yet. b selects a block.")


def test_a_floating_block_survives_a_kill(play, edit):
    select_worker_and_box(edit).press("shift-right").wait(2)
    assert editor(play, Path("set.sok")).press("enter").shows("#  @= #")


def test_a_pasted_board_replaces_the_drawing_until_undo(edit):
    edit.send(Paste("Try this one!\r\n\r\n5#|#@$.#|5#\r\nTitle: Tiny\x1b[2J\r\n"))
    assert edit.shows("#@=.#", "Tiny\ufffd[2J", "u brings your drawing back")
    assert edit.press("u").shows("# @=  #", "Hall")
    assert not edit.shows("unsaved")


@pytest.mark.parametrize(
    ("text", "message"),
    [("hello, squad", "has no board in it"), ("300#|#@$.#|300#", "past the limit of 255x255")],
)
def test_a_paste_that_cannot_be_used_says_why_and_changes_nothing(edit, text, message):
    assert edit.send(Paste(text)).shows(message, "# @=  #")
    assert not edit.shows("unsaved")


def test_a_test_play_has_the_par_that_the_editor_showed(play):
    edit = draw_row(editor(play), "#@ $ .#").wait(1)
    assert edit.shows("won in 3 moves")
    assert edit.press("t").shows("Par 3")
