import codecs
import gzip

import pytest

from arcade.sokoban.formats import read_collection
from tests.sokoban.screens.editor.test_editor import editor
from tests.sokoban.screens.editor.test_notes import LAYOUTS
from tests.sokoban.screens.editor.test_saving import BOARD, OTHER, TWO

HEADER = ":: about the format\nCollection: Café\nAuthor: Kim\n\n"
ONE = f"One  \n\n{BOARD}\n:: about one\nA note.\n\nSolution\nRR"
SECOND = f":: about two\nTwo\n{OTHER}"
THIRD = "Three\n\n6#|#@$-.#|6#\nAuthor: Jo"


def file_of(*levels):
    return HEADER + "\n\n".join(levels)


def says(edit, words):
    return words in " ".join(edit.text.split())


@pytest.fixture
def path(write):
    return write("set.sok", file_of(ONE, SECOND, THIRD))


@pytest.mark.parametrize(
    ("encoding", "mark"), [("cp1252", b""), ("utf-8", b""), ("utf-16-le", codecs.BOM_UTF16_LE)]
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_level_moves_and_goes_byte_for_byte(play, write, encoding, mark, end):
    def stored(*levels):
        return mark + file_of(*levels).replace("\n", end).encode(encoding)

    path = write("set.sok", stored(ONE, SECOND, THIRD))
    edit = editor(play, path).press("tab", "]", "]", "]")
    assert path.read_bytes() == stored(SECOND, THIRD, ONE)
    edit.press("m", "1", "enter")
    assert path.read_bytes() == stored(ONE, SECOND, THIRD)
    edit.press("down", "x", "y")
    assert path.read_bytes() == stored(ONE, THIRD)
    edit.press("x", "y")
    assert path.read_bytes() == stored(f"{ONE}\n")


@pytest.mark.parametrize("layout", [*LAYOUTS, f"{BOARD}\n\nTwo\n{OTHER}\n\nA last note\n"])
def test_levels_swap_however_the_file_is_laid_out(play, write, layout):
    path = write("set.sok", layout)
    before = read_collection(path)
    editor(play, path).press("tab", "]")
    assert read_collection(path) == before._replace(levels=before.levels[::-1])


def test_the_open_level_is_still_saved_in_its_place_after_a_move(play, path):
    edit = editor(play, path).press("tab", "end", "[", "[", "q")
    assert edit.shows("One", "2/3")
    edit.press("T").type("Uno").press("enter", "s")
    assert [level.title for level in read_collection(path).levels] == ["Three", "Uno", "Two"]


def test_a_level_is_found_and_opened(play, path):
    assert editor(play, path).press("tab", "/").type("thr").press("enter").shows("Three", "3/3")


def test_deleting_asks_first_and_says_where_the_level_is_kept(play, path, home):
    [first, *rest] = read_collection(path).levels
    edit = editor(play, path).press("tab", "x")
    assert edit.shows("Delete Level 1: One?")
    assert edit.press("enter").shows("3 levels")
    assert says(edit.press("x", "y"), "The deleted level is kept in")
    assert read_collection(home / "deleted-levels.sok").levels == (first,)
    assert list(read_collection(path).levels) == rest
    assert edit.press("q").shows("Two", "1/2")


def test_nothing_is_deleted_unless_a_copy_can_be_kept(play, path, home):
    (home / "deleted-levels.sok").mkdir(parents=True)
    assert says(editor(play, path).press("tab", "x", "y"), "no copy could be kept")
    assert len(read_collection(path).levels) == 3


def test_the_file_of_deleted_levels_can_be_thinned_out(play, write):
    path = write("home/deleted-levels.sok", TWO)
    assert editor(play, path).press("tab", "x").shows("for good")


def test_the_only_level_stays(play, write, home):
    assert says(editor(play, write("one.sok", BOARD)).press("tab", "x", "y"), "has no other level")
    assert not (home / "deleted-levels.sok").exists()


def test_a_file_changed_meanwhile_is_listed_again_and_left_alone(play, path, write):
    edit = editor(play, path).press("tab")
    write("set.sok", TWO)
    assert says(edit.press("x", "y"), "changed by another program")
    assert edit.shows("2 levels")
    assert path.read_text() == TWO


def test_a_file_that_cannot_be_changed_says_why(play, path, write):
    path.chmod(0o444)
    assert says(editor(play, path).press("tab", "]"), "is read-only")
    packed = write("set.gz", gzip.compress(TWO.encode()))
    assert says(editor(play, packed).press("tab", "]"), "is a gzip file")


def test_a_number_that_is_no_place_is_refused(play, path):
    assert editor(play, path).press("tab", "m", "7", "enter").shows("a number from 1 to 3")


def test_unsaved_work_is_asked_about_first(play, path):
    assert editor(play, path).press("$", "tab").shows("unsaved changes")
    assert editor(play).press("tab").shows("No level is in a file yet")
