from pathlib import Path

import pytest

from arcade.screen.events import Paste
from arcade.sokoban.formats import read_collection
from tests.sokoban.screens.editor.test_editor import draw_row, editor
from tests.sokoban.screens.editor.test_saving import BOARD, OTHER, TWO, asks_for_another_name

LAYOUTS = [
    TWO,
    f"{BOARD}\n\n{OTHER}",
    f"One\n{BOARD}\nSolution\nrr\n\nTwo\n{OTHER}\nR\n",
    f"{BOARD}\nrr\n\n{OTHER}\n",
    f"; Set\n\n{BOARD}\n; 1\n\n{OTHER}\n; 2\n",
    f"{BOARD}\nTitle: One\nAuthor: Kim\n\n{OTHER}\nTitle: Two\n",
    f"Title: One\nAuthor: Kim\n{BOARD}\n\nTitle: Two\n{OTHER}\n",
    f"Name: Set\n{BOARD}\nName: One\n{OTHER}\nName: Two\n",
]


def add_notes(edit, text):
    return edit.press("N").send(Paste(text)).press("escape")


def notes_in(path, index=0):
    return read_collection(path).levels[index].notes


def test_notes_are_typed_on_several_lines_and_corrected(play):
    edit = draw_row(editor(play), "#@$.#").command("notes").type("Tiny: quik").press("enter")
    edit.type("x?").press("home", "delete", "backspace", "left").type("c").press("end", "enter")
    edit.type("Second").press("escape", "s", "enter")
    assert notes_in(Path("my-levels.sok")) == ("Tiny: quick?", "Second")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize("text", ["Easy", "Easy\nGo right.", "Author: my aunt"])
def test_notes_change_nothing_else_however_the_file_is_laid_out(play, write, layout, index, text):
    path = write("set.sok", layout)
    levels = list(read_collection(path).levels)
    add_notes(editor(play, path).type("n" * index), text).press("s")
    levels[index] = levels[index]._replace(notes=tuple(text.split("\n")))
    assert list(read_collection(path).levels) == levels


@pytest.mark.parametrize(("layout", "gap"), [(TWO, ""), (LAYOUTS[4], ";")])
def test_a_second_paragraph_is_not_taken_for_a_title(play, write, layout, gap):
    path = write("set.sok", layout)
    add_notes(editor(play, path), "Easy\n\n\nGo right.").press("s")
    assert notes_in(path) == ("Easy", gap, "Go right.")


def test_only_the_changed_note_is_rewritten(play, write):
    def file(last):
        text = f"One\n\n{BOARD}\n\nCafé  \n:: mine\n\n\nAuthor: Kim\n{last}\n\nTwo\n\n{OTHER}"
        return text.replace("\n", "\r\n").encode("cp1252")

    path = write("set.sok", file("Hard"))
    add_notes(editor(play, path), "er\nthan it looks").press("s")
    assert path.read_bytes() == file("Harder\nthan it looks")


def test_notes_can_be_removed(play, write):
    path = write("set.sok", f"One\n\n{BOARD}\nOld\n\nTwo\n\n{OTHER}\n")
    editor(play, path).press("N", *["backspace"] * 5, "escape", "s")
    assert path.read_text() == TWO


def test_a_note_that_looks_like_moves_or_a_board_stays_a_note(play, write):
    path = write("set.sok", TWO)
    add_notes(editor(play, path), "dull\n#@$.#\n:: psst\x07").press("s")
    assert notes_in(path) == ("; dull", "; #@$.#", "; :: psst\ufffd")


def test_a_visit_to_the_notes_is_one_undo_step(play, write):
    edit = add_notes(editor(play, write("set.sok", TWO)), "First")
    edit.press("N").type(" and more").press("escape", "u", "N")
    assert edit.shows("First")
    assert not edit.shows("and")


def test_notes_being_typed_survive_a_kill(play, write):
    path = write("set.sok", TWO)
    editor(play, path).press("N").type("Half a thought").wait(2)
    editor(play, path).press("enter", "s")
    assert notes_in(path) == ("Half a thought",)


def test_notes_that_the_encoding_cannot_hold_go_to_another_file(play, write):
    path = write("set.sok", TWO.replace("One", "Café crème").encode("cp1252"))
    edit = add_notes(editor(play, path), "倉庫").press("s")
    assert asks_for_another_name(edit, "which has no")
    edit.press("enter")
    assert (notes_in(path), notes_in(Path("set-edited.sok"))) == ((), ("倉庫",))


def test_long_notes_scroll_to_the_caret(play):
    edit = editor(play).press("N").send(Paste("top" + "\n." * 40 + "倉" * 90 + "end"))
    assert edit.shows("倉end")
    assert edit.press(*["up"] * 40).shows("top")
