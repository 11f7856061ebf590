import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from arcade.screen.canvas import Canvas, Style
from arcade.screen.charset import single_cells
from arcade.text import cells, clip, fit, width, wrap

PLAIN = Style()


def test_drawing_clips_on_every_side():
    canvas = Canvas(2, 4, PLAIN)
    for row, column in [(-1, 0), (0, -2), (1, 2), (2, 0), (0, 9), (1, -9)]:
        canvas.write(row, column, ("abc", PLAIN))
    assert canvas.text() == "c\n  ab"


@given(st.lists(st.tuples(st.integers(-4, 9), st.text("a山é\u0301\x1b\t\x00🙂\u200d", max_size=5))))
def test_a_row_is_always_as_wide_as_the_canvas_and_safe(writes):
    canvas = Canvas(1, 8, PLAIN)
    for column, text in writes:
        canvas.write(0, column, (text, PLAIN))
    row = "".join(canvas.characters[0])
    assert sum(map(wcwidth, row)) == len(canvas.styles[0]) == 8
    assert row.isprintable()


@pytest.mark.parametrize(
    ("text", "clipped"), [("abcd", "abcd"), ("abcde", "abc…"), ("山田太郎", "山…")]
)
def test_clipping_counts_cells(text, clipped):
    assert (clip(text, 4), width(fit(text, 4))) == (clipped, 4)


def test_wrapping_breaks_at_spaces_where_it_can():
    assert wrap("one two threefold", 7) == ["one two", "threefo", "ld"]


def test_a_one_cell_console_gets_stand_ins_for_wide_characters():
    assert single_cells(cells("é山x")) == ["é", "?", "?", "x"]
