import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from wcwidth import wcwidth

from arcade.screen.canvas import Canvas, Style
from arcade.screen.charset import single_cells
from arcade.text import cells, clip, fit, width, wrap
from tests.support.cells import characters_of, styles_of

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
    row = "".join(characters_of(canvas)[0])
    assert sum(map(wcwidth, row)) == len(styles_of(canvas)[0]) == 8
    assert row.isprintable()


STROKES = st.tuples(
    st.integers(0, 1),
    st.integers(-3, 9),
    st.text("ab山", max_size=4),
    st.sampled_from([PLAIN, Style(bold=True)]),
)


def drawn(strokes, **options):
    canvas = Canvas(2, 8, PLAIN, **options)
    for row, column, text, style in strokes:
        canvas.write(row, column, (text, style))
    return canvas


@given(st.lists(st.tuples(STROKES, st.sampled_from(["old", "new", "old new"])), max_size=8))
@example([((0, 0, "山", PLAIN), "old new"), ((0, 1, "a", PLAIN), "new")])
@example([((0, 1, "山", PLAIN), "old new"), ((0, 1, "a", PLAIN), "old")])
def test_redrawing_only_the_changes_gives_the_new_frame(strokes):
    old, new = (drawn(each for each, where in strokes if age in where) for age in ("old", "new"))
    screen = old.lines()
    for row, start, end in new.changes_since(old):
        for cells_shown, cells_wanted in zip(screen[row], new.line(row), strict=True):
            cells_shown[start:end] = cells_wanted[start:end]
    assert screen == new.lines()


def test_only_the_neighbourhood_of_a_change_is_redrawn():
    floor = [(0, 0, "abababab", PLAIN), (1, 0, "abababab", PLAIN)]
    assert not list(drawn(floor).changes_since(drawn(floor)))
    assert list(drawn([*floor, (1, 3, "x", PLAIN)]).changes_since(drawn(floor))) == [(1, 2, 5)]


@pytest.mark.parametrize(
    "old", [None, Canvas(2, 9, PLAIN), Canvas(2, 8, Style(1, 2)), drawn([], unicode=False)]
)
def test_everything_is_redrawn_after_another_kind_of_frame(old):
    assert list(drawn([]).changes_since(old)) == [(0, 0, 8), (1, 0, 8)]


@pytest.mark.parametrize(
    ("text", "clipped"), [("abcd", "abcd"), ("abcde", "abc…"), ("山田太郎", "山…")]
)
def test_clipping_counts_cells(text, clipped):
    assert (clip(text, 4), width(fit(text, 4))) == (clipped, 4)


def test_wrapping_breaks_at_spaces_where_it_can():
    assert wrap("one two threefold", 7) == ["one two", "threefo", "ld"]


def test_a_one_cell_console_gets_stand_ins_for_wide_characters():
    assert single_cells(cells("é山x")) == ["é", "?", "?", "x"]
