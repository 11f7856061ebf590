import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.library.changes import remove_collection
from arcade.sokoban.library.library import Library
from arcade.sokoban.screens.navigation import choose_level
from tests.support.levels import CORRIDOR, ROOM

SET = f"Collection: Set\n\nLane\n\n{CORRIDOR}\nSolution\nRR\n\nCafé\n\n{ROOM}\nSolution\nrRRurD\n"


@pytest.fixture
def levels(store):
    Library(store).add("set", parse_sok(SET))
    return Library(store).named("set")


def rows(screen):
    lines = (" ".join(line.split()) for line in screen.text.splitlines())
    return [line for line in lines if any(word in line for word in ("Lane", "Café", "Total"))]


def collections(play):
    play.sokoban("#@$.#").walk("r")  # a newcomer would go straight to the first level
    return play.start(choose_level)


def test_records_show_gaps_and_totals_and_sort_by_gap(play, levels):
    play.collection(levels, 0).walk("rr")
    screen = play.collection(levels, 1).walk("udrrrurd").press("tab", "b")
    assert screen.shows("Sam's records")
    assert rows(screen) == [
        "1 Lane 2 2 0 2 2 0",
        "2 Café 8 6 +2 3 3 0",
        "Total 10 8 +2 5 5 0",
    ]
    assert rows(screen.press("o"))[0] == "2 Café 8 6 +2 3 3 0"


def test_records_and_the_level_list_follow_a_win(play, levels):
    screen = collections(play).press("end", "enter", "b", "enter").walk("rr").press("q")
    assert rows(screen)[0] == "1 Lane 2 2 0 2 2 0"
    assert screen.press("q").shows("Solved 1 of 2")


def test_only_a_player_with_a_library_is_offered_records(play, store):
    assert not play.menu().click("Sokoban").press("tab").shows("b records")
    Library(store).add("set", parse_sok(SET))
    assert collections(play).press("enter").shows("b records")


def test_the_search_narrows_as_you_type_and_plays(play, levels):
    screen = collections(play).press("tab").type("set CAFE")
    assert rows(screen) == ["Café Set 2"]
    screen.press("enter").walk("rrrurd").press("q")
    assert rows(screen) == ["✓ Café Set 2"]
    assert screen.type("zz").press("enter").shows("Nothing matches.")
    assert screen.press("escape").shows("Collections")


def test_the_search_opens_on_the_levels_begun_latest_first(play, levels):
    play.collection(levels, 0).walk("r").press("q")
    play.collection(levels, 1).walk("r").press("q")
    screen = collections(play).press("tab")
    assert rows(screen) == ["Café Set 2", "Lane Set 1"]
    assert screen.press("down", "enter").shows("Level 1: Lane", "Moves 1")
    assert rows(screen.walk("r").press("q")) == ["Café Set 2"]


def test_a_begun_level_opens_after_its_collection_has_gone(play, store, levels):
    play.collection(levels, 1).walk("r").press("q")
    remove_collection(store, "set")
    Library(store).add("other", parse_sok(CORRIDOR))
    assert collections(play).press("tab", "enter").shows("Café", "Moves 1")
