import shutil

import pytest

from arcade.errors import ArcadeError
from arcade.text import clean_name
from tests.support.faults import full_disk
from tests.support.headless import Arcade
from tests.support.levels import CORRIDOR, ROOM
from tests.support.stores import store_at, tables


def test_one_name_is_one_player_before_anything_is_won(play):
    play.sokoban(ROOM, name="sam").walk("ud").press("q")
    assert play.sokoban(ROOM, name="Sam").shows("Moves 2")


@pytest.mark.parametrize("name", ["\u200b", "\u3164\u3164", "\u2800", "\u00ad \ufe0f", "\u0301"])
def test_a_name_of_invisible_characters_is_refused(name):
    with pytest.raises(ArcadeError, match="can be seen"):
        clean_name(name)


@pytest.fixture
def family(play):
    for name in ("Ann", "Bob", "Sam"):
        play.sokoban(CORRIDOR, name=name).walk("rr")
    return play


def test_changing_player_offers_the_known_names(family):
    assert family.menu().press("n", "up", "enter").shows("Playing as Bob")
    assert family.menu().press("n").click("Ann").shows("Playing as Ann")


def test_a_renamed_player_keeps_everything_and_frees_the_old_name(family, store):
    menu = family.menu().press("n", "tab", "end", "r").type("Samuel").press("enter")
    assert menu.shows("Rename Sam to Samuel?")
    assert menu.press("y", "q", "escape").shows("Playing as Samuel")
    assert [row.name for row in tables(store)[1].rows] == ["Samuel", "Bob", "Ann"]
    assert family.sokoban(CORRIDOR, name="Samuel").shows("Best 2")
    assert not family.sokoban(CORRIDOR, name="Sam").shows("Best")


def test_a_player_cannot_take_anothers_name(family):
    menu = family.menu().press("n", "tab", "r").type("bob").press("enter")
    assert menu.shows("There is already a player called bob.")
    assert not menu.type("by").shows("There is already")


def test_a_refusal_goes_when_a_known_name_is_chosen(family):
    menu = family.menu().press("n", "backspace", "enter")
    assert menu.shows("A name has")
    assert not menu.press("down").shows("A name has")


def test_a_player_is_removed_only_after_a_yes_and_a_copy_is_put_aside(family, store, home):
    menu = family.menu().press("n", "tab", "x", "enter")
    assert store.names() == ["Ann", "Bob", "Sam"]
    menu.press("x", "y")
    assert store.names() == ["Bob", "Sam"]
    assert [row.name for row in tables(store)[0].rows] == ["Sam", "Bob"]
    assert not family.sokoban(CORRIDOR, name="Ann").shows("Best")
    shutil.unpack_archive(*home.glob("removed/before-removing-*"), copy := home / "unpacked")
    assert Arcade(copy).sokoban(CORRIDOR, name="Ann").shows("Best 2")
    assert "Ann" in [entry.name for entry in store_at(copy).hall.entries()]


def test_a_seat_at_pairs_offers_the_known_names(family):
    game = family.menu().click("Pairs").click("Friends").press("right")
    assert game.shows("Ann")
    assert game.press("n").click("Bob").press("enter").shows("Sam: 0", "Bob: 0")


def test_a_saved_game_of_pairs_follows_a_new_name(play, store):
    play.pairs().turn(1).press("q")
    store.rename_player("Sam", "Alex")
    game = play.menu(name="Alex").press("enter").turn(3, 2, 4, 5, 7, 6, 8)
    assert game.shows("Well done Alex!")
    assert ([entry.name for entry in store.hall.entries()], store.names()) == (["Alex"],) * 2


def test_a_removal_that_cannot_be_saved_takes_nothing_away(family, home):
    with full_disk():
        family.menu().press("n", "tab", "x", "y")
    assert family.sokoban(CORRIDOR, name="Ann").shows("Best 2")


def test_a_removed_player_who_plays_on_in_another_window_is_known_again(family, store):
    game = family.sokoban(CORRIDOR)
    store.remove_player("Sam")
    game.walk("rr")
    assert "Sam" in store.names()
