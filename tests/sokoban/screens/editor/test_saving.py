import codecs
import gzip
from pathlib import Path

import pytest

from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from tests.sokoban.screens.editor.test_editor import draw_row, editor

# The cursor starts below the box.
BOARD = "#######\n# @$ .#\n#######"
WALLED_OFF = "#######\n# @$#.#\n#######"
OTHER = "#####\n#@$.#\n#####"
TWO = f"One\n\n{BOARD}\n\nTwo\n\n{OTHER}\n"
SLC = "<SokobanLevels><Level Id='One'><L>#######</L><L># @$ .#</L><L>#######</L></Level>"
SLC += "</SokobanLevels>"


def wall_off(edit):
    return edit.walk("ur").type("#")


def retitle(edit, title):
    return edit.press("T", "backspace").type(title).press("enter")


def sign(edit, author):
    return edit.press("a", "backspace").type(author).press("enter")


def asks_for_another_name(edit, cause):
    said = " ".join(edit.text.split())
    return cause in said and edit.shows("File (if it exists")


@pytest.mark.parametrize(
    ("words", "encoding", "mark"),
    [
        ("倉庫番、ソ表＝", "shift_jis", b""),  # trail bytes of \ and A, and the undefined 0x81
        ("Příliš žluťoučký Ť", "cp1250", b""),
        ("Привет Ѓ", "cp1251", b""),
        ("Café", "cp1252", b""),
        ("Café", "utf-8", codecs.BOM_UTF8),
        ("\u0a05\u0100\u0a05 \u010a", "utf-16-le", codecs.BOM_UTF16_LE),  # has a line end's bytes
        ("\u0a05\u0100\u0a05 \u010a", "utf-16-be", codecs.BOM_UTF16_BE),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_only_the_edited_lines_change(play, write, words, encoding, mark, end):
    def file(board, author):
        text = f"Set: {words}\n\n{words}\n{board}\n{author}{words}  \n:: {words}\n\n\n{words}\n"
        return mark + f"{text}{OTHER}\n".replace("\n", end).encode(encoding)

    path = write("set.sok", file(BOARD, ""))
    sign(wall_off(editor(play, path)), "Kim").press("s")
    assert path.read_bytes() == file(WALLED_OFF, "Author: Kim\n")


@pytest.mark.parametrize(
    "layout",
    [
        "; {title}\n\n{board}\n\n; 2\n\n{other}",
        "; Set\n\n{board}\n; {title}\n\n{other}\n; 2\n",
        "{board}\nTitle:  {title}\n\n{other}\nTitle: 2",
        ";{title}\n{board}\nTitle: {title}\n\n;2\n{other}\nTitle: 2",
        "Title: {title}\nAuthor: Kim\n{board}\n\nTitle: 2\n{other}",
        "'{title}'\n{board}\nSaved game\nl\n\n'2'\n{other}",
    ],
)
@pytest.mark.parametrize("end", ["\n", "\n\n"])
def test_a_file_keeps_its_way_of_writing_titles(play, write, layout, end):
    def file(title, board):
        return layout.format(title=title, board=board, other=OTHER).replace("\n", end)

    path = write("set.txt", file("1", BOARD))
    edit = retitle(wall_off(editor(play, path)), "Dawn").press("s")
    assert path.read_text() == file("Dawn", WALLED_OFF)
    before = read_collection(path).levels
    retitle(draw_row(edit.press("n", "n"), "#@$.#"), "Dusk").wait(1).press("s")
    *old, new = read_collection(path).levels
    assert path.read_text().startswith(file("Dawn", WALLED_OFF).rstrip())
    assert (tuple(old), new.title, new.author, solutions_of(new)) == (before, "Dusk", "Sam", ["R"])


def test_rows_keep_their_indent_and_floor_and_hidden_neighbours(play, write):
    path = write("one.sok", "  #######\n:: here\n  #-p$-.#\n  ####### \n")
    edit = editor(play, path).walk("uuu").type("#").press("s")
    assert path.read_text() == "  ---#\n  #######\n:: here\n  #-p$-.#\n  ####### \n"
    edit.type("-").press("s")
    assert path.read_text() == "  #######\n:: here\n  #-p$-.#\n  ####### \n"


def test_a_run_length_board_is_written_out_and_its_neighbour_is_not(play, write):
    path = write("packed.sok", "7#|#-@$-.#|7#\n5#|#@$.#|5#\n")
    wall_off(editor(play, path)).press("s")
    assert path.read_text().split() == [*WALLED_OFF.split(), "5#|#@$.#|5#"]


def test_a_solution_goes_below_the_level_once(play, write):
    path = write("two.sok", TWO)
    editor(play, path).wait(1).press("s", "s")
    assert path.read_text() == TWO.replace("\n\nTwo", "\n\nSolver's solution\nRR\n\nTwo")


def test_what_is_added_to_the_open_level_from_outside_stays(play, write):
    path = write("two.sok", TWO)
    edit = editor(play, path)
    outside = f"Uno\n\n{BOARD}\nAuthor: Lee\nA new note.\n\nMine\nlrRR\n\nTwo\n\n{OTHER}\n"
    write("two.sok", outside)
    assert wall_off(edit).press("s").shows("Saved as level 1")
    assert path.read_text() == outside.replace(BOARD, WALLED_OFF).replace(
        "Mine", "Mine (no longer solves)"
    )
    edit.type("-").wait(1).press("s")
    assert path.read_text() == outside


def test_a_read_only_file_is_left_alone(play, write):
    path = write("two.sok", TWO)
    path.chmod(0o444)
    edit = wall_off(editor(play, Path("two.sok"))).press("s")
    assert asks_for_another_name(edit, "two.sok is read-only.")
    assert edit.press("enter").shows("Saved as level 1 of two-edited.sok.")
    assert path.read_text() == TWO
    assert WALLED_OFF in Path("two-edited.sok").read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SLC.encode(), "is an SLC file"),
        (SLC.encode("utf-16"), "is an SLC file"),
        (f"<?xml version='1.0'?>{SLC}".encode(), "is an SLC file"),
        (gzip.compress(TWO.encode(), mtime=0), "is a gzip file"),
    ],
    ids=range(4),
)
def test_another_format_is_left_alone_whatever_its_name(play, write, content, cause):
    path = write("set.sok", content)
    edit = wall_off(editor(play, Path("set.sok"))).press("s")
    assert asks_for_another_name(edit, cause)
    assert edit.type("./set.sok").press("enter").shows(cause)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{TWO}Café".encode("cp1252"), "windows-1252, which has no 'Ж'"),
        (f"{TWO}倉庫番、".encode("shift_jis"), "only ASCII text"),
    ],
    ids=range(2),
)
def test_a_title_that_the_encoding_cannot_hold_goes_elsewhere(play, write, content, cause):
    path = write("set.sok", content)
    edit = retitle(editor(play, Path("set.sok")), "Жук").press("s")
    assert asks_for_another_name(edit, cause)
    edit.press("enter")
    assert path.read_bytes() == content
    assert read_collection(Path("set-edited.sok")).levels[0].title == "Жук"


def test_a_change_that_would_be_read_differently_is_not_made(play, write):
    text = f";Level 1\n{BOARD}\nTitle: Dawn\n"  # without `Title:`, the line above is the title
    path = write("one.sok", text)
    edit = retitle(editor(play, Path("one.sok")), "").press("s")
    assert asks_for_another_name(edit, "this title would change how it is read")
    assert path.read_text() == text


@pytest.mark.parametrize("text", [TWO, BOARD, ""], ids=["titled", "bare", "new"])
@pytest.mark.parametrize("title", ["<!-- draft -->", "Author: me", "RR", "#@$.#", ":: x", "---"])
def test_any_title_loads_again(play, write, text, title):
    path = write("set.sok", text)
    edit = editor(play, path) if text else draw_row(editor(play, path), "#@$.#")
    retitle(edit, title).press("s")
    assert read_collection(path).levels[0].title == title


def test_the_mark_that_ends_a_dos_file_stays_last(play, write):
    path = write("dos.txt", f"{BOARD}\n\x1a".replace("\n", "\r\n"))
    editor(play, path).wait(1).press("s")
    assert (
        path.read_bytes()
        == f"{BOARD}\n\nSolver's solution\nRR\n\x1a".replace("\n", "\r\n").encode()
    )
