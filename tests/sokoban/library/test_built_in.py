import pytest

from arcade.resources import read_asset
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.built_in import BUILT_IN, built_in


@pytest.mark.parametrize("name", [*BUILT_IN.values(), "daily"])
def test_cutting_a_file_up_gives_what_parsing_it_whole_does(name):
    assert built_in(name) == parse_sok(read_asset(f"levels/{name}.sok"))
