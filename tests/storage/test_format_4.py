"""The files in fixtures/format-4 were written by that format's first commit. Never edit them."""

import shutil
from pathlib import Path

import pytest

from arcade.pairs.progress.rivalries import rivalries_of
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.drawings import Drawings
from tests.support.levels import TWO_BOXES
from tests.support.stores import progress_of


@pytest.fixture(autouse=True)
def _saved_data(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-4", home)


def test_the_hall_of_fame(store, reports):
    entries = [(entry.game, entry.name, entry.imported) for entry in store.hall.entries()]
    own = [("Sokoban", "Zoë", False)] * 2
    assert (entries, reports) == ([*own, ("Pairs", "Zoë", False), ("Sokoban", "Kim", True)], [])


def test_the_library_and_the_solutions(store):
    one, broken, three = Library(store).named("trio").levels
    kept = [progress_of(store, "Zoë").solutions_for(level) for level in (one, three)]
    assert (broken.title, bool(broken.fault)) == ("Broken", True)
    assert [[(each.moves, each.credit) for each in solutions] for solutions in kept] == [
        [("RR", "Imported")],
        [("udrRRurD", "Played"), ("ududrRRurD", "Played")],
    ]


def test_unfinished_work_continues(play, store):
    game = play.sokoban(TWO_BOXES, name="Zoë")
    assert game.shows("Moves 3")
    assert game.command("lines").shows("Two along")
    assert play.menu(name="Zoë").click("Continue Pairs").shows("Attempts 1")
    assert Drawings(store.profile("Zoë")).latest().level.rows == ("$",)
    [rivalry] = rivalries_of(store.profile("Sam"))
    assert {player.name: wins for player, wins in rivalry.wins.items()} == {"Zoë": 1, "Sam": 0}
