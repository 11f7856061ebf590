"""The collection's title and author."""

import pytest

from arcade.sokoban.formats import read_collection
from tests.sokoban.screens.editor.test_editor import draw_row, editor
from tests.sokoban.screens.editor.test_notes import LAYOUTS
from tests.sokoban.screens.editor.test_saving import BOARD, OTHER

HEADERS = ["Old\n\nA note.\n\n", "Two lines\nof notes.\n\n", "Copyright: Jo\n\n", ":: Hidden\n"]


def describe(edit, field, text):
    return edit.command(f"collection {field}").type(text).press("enter")


@pytest.mark.parametrize("layout", [*LAYOUTS, *(f"{each}One\n\n{BOARD}\n" for each in HEADERS)])
@pytest.mark.parametrize("order", [("title", "author"), ("author", "title")])
def test_both_are_set_however_the_file_is_laid_out(play, write, layout, order):
    path = write("set.sok", layout)
    before, edit = read_collection(path), editor(play, path)
    for field in order:
        assert describe(edit, field, f"New {field}").shows(f"The collection's {field} is saved.")
    after = read_collection(path)
    assert (after.title, after.author, after.notes) == ("New title", "New author", before.notes)
    assert [level._replace(author="") for level in after.levels] == [
        level._replace(author="") for level in before.levels
    ]


def test_only_the_header_changes_and_a_level_keeps_an_author_of_its_own(play, write):
    levels = f"\nOne\n\n{BOARD}\n\nTwo\n\n{OTHER}\nAuthor: Kim\n"
    path = write("set.sok", f"Set: Old\nAuthor: Kim\n{levels}")
    edit = describe(describe(editor(play, path), "title", "Docks"), "author", "Jo")
    assert path.read_text() == f"Set: Docks\nAuthor: Jo\n{levels}"
    assert edit.shows("One by Jo")
    assert edit.press("n").shows("Two by Kim")


def test_a_drawing_with_no_file_must_be_saved_first(play):
    edit = draw_row(editor(play), "#@$.#").command("collection title")
    assert edit.shows("No level is in a file yet.")


def test_a_file_that_cannot_be_changed_says_why(play, write):
    path = write("set.sok", f"{BOARD}\n")
    path.chmod(0o444)
    assert describe(editor(play, path), "title", "Docks").shows("read-only")
    assert path.read_text() == f"{BOARD}\n"
