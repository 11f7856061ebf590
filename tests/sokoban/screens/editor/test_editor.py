from pathlib import Path

import pytest

from arcade.screen.events import Button, Click
from arcade.sokoban.editing.document import Document
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.screens.navigation import open_editor
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS
from tests.support.stores import progress_of


def editor(play, path=None, **options):
    return play.start(lambda app: open_editor(app, Document("Sam", path)), **options)


def draw_row(session, row):
    for character in row:
        session.type(character).press("right")
    return session


def test_it_says_live_what_is_invalid_and_then_what_the_solver_thinks(play):
    edit = editor(play)
    assert edit.type("#").shows("does not contain any boxes")
    edit.press("u")
    assert draw_row(edit, "#$ ").shows("same number of boxes as goals")
    assert draw_row(edit, ".").shows("0 or more than 1 worker")
    assert draw_row(edit, "@#").wait(1).shows("This level cannot be won.")
    edit.walk("llllll").type("@")
    assert edit.wait(1).shows("It can be won in 2 moves at best, 2 pushes.")


def test_undo_and_redo(play):
    edit = draw_row(editor(play), "#@$.")
    assert edit.press("u", "u").shows("#@")
    assert not edit.shows("#@=")
    assert edit.press("y").shows("#@=")


def test_a_mouse_stroke_draws_a_line_as_one_undo_step(play):
    edit = editor(play).send(Click(10, 35), Click(10, 38, Button.DRAG), Click(10, 41, Button.DRAG))
    assert edit.shows(" #######")
    assert edit.send(Click(10, 38, Button.RIGHT)).shows("### ###")
    assert not edit.press("u", "u").shows("##")


def test_a_test_play_leaves_no_record(play, store):
    edit = draw_row(editor(play), "#@$.#").press("t", "right")
    assert edit.shows("You won in 1 moves!")
    assert "★" not in edit.wait(3).text
    assert edit.press("enter").shows("Editor")
    assert (store.hall.entries(), progress_of(edit.app.store).count_won()) == ([], 0)


def test_a_new_level_is_saved_with_its_title_author_and_solution(play):
    edit = draw_row(editor(play), "#@$.#").press("T").type("Tiny").press("enter").wait(1)
    assert edit.press("s", "enter").shows("Saved as level 1 of my-levels.sok.")
    [level] = read_collection(Path("my-levels.sok")).levels
    assert (level.rows, level.title, level.author) == (("#@$.#",), "Tiny", "Sam")
    assert solutions_of(level) == ["R"]


def test_saving_keeps_the_rest_of_the_file(play, write):
    path = write("trio.sok", f":: private\n{THREE_LEVELS}A note.\n")
    before = read_collection(path)
    editor(play, path).press("n").walk("u").type("$").press("s")
    after = read_collection(path)
    assert after.levels[1].rows == ("#####", "#@$.#", "#####")
    assert (after.levels[::2], after[1:]) == (before.levels[::2], before[1:])
    assert ":: private" in path.read_text()


def test_a_file_changed_meanwhile_loses_nothing(play, write):
    path = write("one.sok", CORRIDOR)
    edit = editor(play, path).type("#")
    write("one.sok", ROOM)
    edit.press("s")
    assert len(read_collection(path).levels) == 2


@pytest.mark.parametrize("row", ["$", ".", "#", "@", "$ . @", "**", "###", ". #"])
def test_whatever_is_drawn_loads_again(play, row):
    draw_row(editor(play, Path("odd.sok")), row).press("s")
    path = Path("odd.sok")
    if row.strip("#"):
        assert row in "".join(read_collection(path).levels[0].rows)
    else:
        assert not path.exists()


def test_it_asks_before_unsaved_work_is_lost(play):
    edit = draw_row(editor(play), "#@$.#").press("q")
    assert edit.shows("unsaved changes")
    assert edit.press("k").shows("#@=.#")
    assert not edit.press("q", "d").running
    assert not list(Path().rglob("*.sok"))


def test_work_is_rescued_when_there_is_no_time_to_ask(play, home):
    edit = draw_row(editor(play), "#@$.#").interrupt()
    assert read_collection(home / "rescued-levels.sok").levels[0].rows == ("#@$.#",)
    assert "rescued-levels.sok" in edit.manager.alerts[0]


def test_a_file_that_is_about_something_else_is_never_overwritten(play, write):
    letter = write("letter.txt", "Dear Kim")
    edit = draw_row(editor(play), "#@$.#").press("s").type("letter.txt").press("enter")
    assert edit.shows("contains no levels")
    assert letter.read_text() == "Dear Kim"


def test_any_level_can_be_edited_as_a_copy(play):
    assert play.sokoban(THREE_LEVELS).press("e").shows("One (copy)", "#@= .#")


def test_the_sheet_grows_past_its_edges(play):
    edit = editor(play).type("@").walk("l" * 15).type("$")
    assert edit.shows("=" + " " * 14 + "@")


def test_a_test_play_that_is_left_half_way_saves_nothing(play):
    edit = draw_row(editor(play), "#@$ .#").press("t", "right")
    assert edit.shows("Moves 1")
    assert edit.press("q").shows("Editor")
    assert not progress_of(edit.app.store).begun()


def test_a_hint_in_a_test_play_saves_nothing(play):
    edit = draw_row(editor(play), "#@$ .#").press("t", "i").wait(0.5)
    assert edit.shows("Hint: push")
    assert not edit.app.store.database.column("SELECT key FROM board")


def test_a_kept_drawing_returns_to_its_place_in_its_file(play, write):
    path = write("trio.sok", THREE_LEVELS)
    editor(play, path).press("n").walk("u").type("$").wait(2)
    editor(play, path).press("enter", "s")
    assert [level.fault for level in read_collection(path).levels] == [None] * 3
