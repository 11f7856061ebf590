import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.screen.pixels import render


def test_rows_of_unequal_width_are_refused():
    with pytest.raises(ValueError, match="shorter"):
        render(["aa", "a"], {"a": 1}, 0)


@given(st.lists(st.tuples(st.sampled_from("ab."), st.sampled_from("ab.")), min_size=1))
def test_every_pixel_shows_in_its_own_colour(columns):
    colours = {"a": 1, "b": 2, ".": 0}
    [line] = render(list(map("".join, zip(*columns, strict=True))), {"a": 1, "b": 2}, 0)
    seen = [
        (style.background, style.foreground if character == "▄" else style.background)
        for character, style in zip(*line, strict=True)
    ]
    assert seen == [(colours[top], colours[bottom]) for top, bottom in columns]


def test_blanks_beside_a_half_block_need_no_change_of_colours():
    [line] = render(["aaaaa", "aabaa"], {"a": 1, "b": 2}, 0)
    assert len(set(line.styles)) == 1
