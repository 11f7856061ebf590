"""Data saved in format 2 must always open. Never regenerate its fixture."""

import shutil
from pathlib import Path

import pytest

from arcade.storage.sharing.folder import joined_names
from tests.support.levels import ROOM
from tests.support.stores import tables


@pytest.fixture(autouse=True)
def saved(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-2", home)


def test_the_hall_of_fame(store, reports):
    champions, pairs, level = ([(r.name, r.imported) for r in t.rows] for t in tables(store))
    assert (sorted(champions), pairs) == ([("Kim", True), ("Zoé", False)], [("Zoé", False)])
    assert level == [("Kim", True), ("Zoé", False)]
    assert (tables(store)[2].rows.get_score(1).par, reports) == (6, [])


def test_a_renamed_players_progress_games_and_drawing(play):
    assert play.sokoban(ROOM, name="Zoé").shows("Best 8")
    menu = play.menu(name="Zoé")
    menu.press("enter")
    assert menu.shows("16 cards, by rank: 0 attempts", "12 cards, by rank: 1 attempt")
    assert menu.press("enter", "r", "y", "q").shows("12 cards, by rank: 1 attempt")
    assert menu.click("Level editor").shows("unsaved drawing")


@pytest.mark.parametrize("shared_before", [False, True])
def test_those_who_shared_stay_joined(home, store, shared_before):
    if shared_before:
        lines = (
            '{"format": "curses-arcade sharing", "version": 1}',
            '{"installation": "ab", "seen": []}',
        )
        (home / "sharing.jsonl").write_text("\n".join(lines))
    assert joined_names(store) == ["Zoé"] * shared_before
