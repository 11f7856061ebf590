"""Exports as JSoko reads them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.sokoban.formats import parse_sok, write_sok
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from tests.sokoban.formats.test_text import ROWS_A, A

notes = st.lists(
    st.sampled_from(["A note.", "Level 3", "'Name'", "; 2", "Author: Lee", "Comment:", "> Hi"]),
    max_size=2,
).map(tuple)
blocks = st.lists(st.builds(MoveBlock, st.just("R"), st.just("Solution"), notes), max_size=1)
authors = st.sampled_from(["", "Kim"])
titles = st.sampled_from(["", "", "Porch", "Level 7", "Date: 1 May"])
levels = st.builds(Level, st.just(ROWS_A), titles, authors, notes, blocks.map(tuple), st.none())


@settings(max_examples=500)
@given(st.lists(levels, min_size=1, max_size=3), titles, notes)
def test_no_level_is_titled_with_a_semicolon_and_all_reads_back(levels, title, notes):
    collection = Collection(tuple(levels), title, "", notes)
    written = write_sok(collection)
    assert ";" not in written.split("\n")
    assert parse_sok(written) == collection


def test_untitled_boards_are_written_bare():
    assert write_sok(parse_sok(f"{A}\n\n{A}")) == f"{A}\n\n{A}\n"


def test_each_level_names_its_author():
    written = write_sok(parse_sok(f"Author: Kim\nAuthor: Lee\n\nPorch\n\n{A}"))
    assert written.endswith(f"{A}\nAuthor: Kim\n")
