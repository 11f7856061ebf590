import pytest

from arcade.resources import read_asset
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.built_in import BUILT_IN, BuiltInCollection


@pytest.mark.parametrize("name", [*BUILT_IN.values(), "daily"])
def test_cutting_a_file_up_gives_what_parsing_it_whole_does(name):
    lazy, whole = BuiltInCollection(name), parse_sok(read_asset(f"levels/{name}.sok"))
    assert (tuple(lazy), lazy.title, lazy.author, lazy.notes) == whole
    assert list(lazy.keys) == [level.playable_key for level in whole.levels]
