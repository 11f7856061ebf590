import json
import shutil

import pytest

from arcade.errors import ArcadeError
from arcade.storage.player_folders import folder_for
from arcade.text import clean_name
from tests.support.faults import every_moment_of, full_disk
from tests.support.headless import Arcade
from tests.support.levels import CORRIDOR, ROOM
from tests.support.stores import progress_of, tables


def as_format_1(play, home, spelling, moves, level=ROOM):
    """Plays, and files the result as format 1 did: by the exact spelling, with no name noted."""
    other = Arcade(home.with_name("scratch"))
    other.sokoban(level, name="x").walk(moves).interrupt()
    target = home / "players" / folder_for(spelling)
    shutil.copytree(other.home / "players" / folder_for("x"), target, dirs_exist_ok=True)
    shutil.rmtree(other.home)


def test_one_name_is_one_player_before_anything_is_won(play):
    play.sokoban(ROOM, name="sam").walk("ud").press("q")
    assert play.sokoban(ROOM, name="Sam").shows("Moves 2")


@pytest.mark.parametrize("stray", ["mary ann mcdonald", "Mary Ann McDonald", "MARY ANN MCDONALD"])
def test_folders_that_one_name_was_split_into_are_joined(play, home, write, store, stray):
    as_format_1(play, home, stray, "ud" * 100)
    as_format_1(play, home, "Mary Ann Mcdonald", "r")
    as_format_1(play, home, stray, "rr", CORRIDOR)
    write("home/names.jsonl", json.dumps({"name": "Mary Ann Mcdonald"}))
    game = play.sokoban(ROOM, name="Mary Ann Mcdonald")
    assert game.shows("Moves 200")
    assert game.command("lines").press("down", "enter").shows("# @=  #", "Moves 1")
    assert len(progress_of(store, stray).solved()) == 1
    assert [len(list((home / name).iterdir())) for name in ("players", "joined")] == [1, 1]


def test_joining_survives_a_kill_at_any_step(play, home, tmp_path):
    as_format_1(play, home, "sAm", "ud")
    as_format_1(play, home, "Sam", "rr", CORRIDOR)
    for moment in every_moment_of(lambda: play.menu(name="SAM"), home, tmp_path):
        assert Arcade(moment).sokoban(ROOM).shows("Moves 2")
        assert Arcade(moment).sokoban(CORRIDOR).shows("Best 2")


def test_a_name_that_is_only_alike_keeps_its_own_folder(play, home):
    as_format_1(play, home, "Sam!", "ud")
    assert play.sokoban(ROOM, name="Sam").shows("Moves 0")
    assert play.sokoban(ROOM, name="sam!").shows("Moves 2")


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


def test_a_player_is_removed_only_after_a_yes_and_their_files_are_put_aside(family, store, home):
    menu = family.menu().press("n", "tab", "x", "enter")
    assert store.players.names() == ["Ann", "Bob", "Sam"]
    menu.press("x", "y")
    assert store.players.names() == ["Bob", "Sam"]
    assert [row.name for row in tables(store)[0].rows] == ["Sam", "Bob"]
    assert not family.sokoban(CORRIDOR, name="Ann").shows("Best")
    assert list(home.glob("removed/ann-*/solved/*"))
    assert b'"Ann"' in next(home.glob("*.before-removing-*")).read_bytes()


def test_a_seat_at_pairs_offers_the_known_names(family):
    game = family.menu().click("Pairs").click("Friends").press("right")
    assert game.shows("Ann")
    assert game.press("n").click("Bob").press("enter").shows("Sam: 0", "Bob: 0")


def test_a_saved_game_of_pairs_follows_a_new_name(play, store):
    play.pairs().turn(1).press("q")
    store.rename_player("Sam", "Alex")
    game = play.menu(name="Alex").press("enter").turn(3, 2, 4, 5, 7, 6, 8)
    assert game.shows("Well done Alex!")
    assert ([entry.name for entry in store.hall.entries()], store.players.names()) == (
        ["Alex"],
    ) * 2


def test_a_removal_that_cannot_be_saved_takes_nothing_away(family, home):
    with full_disk():
        family.menu().press("n", "tab", "x", "y")
    assert family.sokoban(CORRIDOR, name="Ann").shows("Best 2")


def test_a_removed_player_who_plays_on_in_another_window_is_known_again(family, store):
    game = family.sokoban(CORRIDOR)
    store.remove_player("Sam")
    game.walk("rr")
    assert "Sam" in store.players.names()
