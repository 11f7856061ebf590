import pytest

from arcade.screen.pixels import render


def test_rows_of_unequal_width_are_refused():
    with pytest.raises(ValueError, match="shorter"):
        render(["aa", "a"], {"a": 1}, 0)
