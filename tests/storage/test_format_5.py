"""The files in fixtures/format-5 were written by that format's own code. Never edit them."""

import shutil
from pathlib import Path

import pytest

from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.library import Library
from tests.support.stores import progress_of


@pytest.fixture(autouse=True)
def _saved_data(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-5", home)


def test_each_solution_has_its_credit(store, reports):
    level = Library(store).named("own").levels[1]
    kept = [
        (len(each.moves), each.credit) for each in progress_of(store, "Kim").solutions_for(level)
    ]
    assert (kept, reports) == ([(12, "Imported"), (14, "Played"), (6, "With help")], [])
    assert par_of(store.database, level) == 6


def test_an_edited_level_has_its_stars_once(store):
    kim = store.profile("Kim")
    assert (len(kim.stars()), kim.count_stars()) == (2, 1)


def test_the_hall_of_fame(store, reports):
    assert (len(store.hall.entries()), reports) == (5, [])
