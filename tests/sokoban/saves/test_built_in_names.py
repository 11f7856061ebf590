"""The built-in collections beside a player's own of the same names."""

import json

import pytest

from arcade.sokoban.saves.built_in import BuiltInCollection
from arcade.sokoban.saves.library import Library
from tests.support.levels import CORRIDOR, THREE_LEVELS

NAMES = ["curiosities", "warehouses"]
WITH_AFTERWORD = f"{CORRIDOR}Afterword: Straight on was best.\n"


def listed(arcade):
    lines = map(json.loads, arcade("levels", "--json")[1].splitlines())
    return {line["name"]: line["builtin"] for line in lines}


def titles(arcade, name):
    return [json.loads(line)["title"] for line in arcade("levels", name, "--json")[1].splitlines()]


@pytest.mark.parametrize("name", NAMES)
def test_a_players_own_collection_keeps_the_name(arcade, write, name):
    built_in = [level.title for level in BuiltInCollection(name)]
    assert listed(arcade) == dict.fromkeys(["campaign", *NAMES], True)
    assert titles(arcade, name.upper()) == built_in
    assert "is built in" in arcade("remove", name)[2]

    arcade("import", write(f"{name}.sok", THREE_LEVELS))
    assert (listed(arcade)[name], listed(arcade)[f"built-in:{name}"]) == (False, True)
    assert titles(arcade, name) == ["One", "Broken", "Three"]
    assert titles(arcade, f"built-in:{name}") == built_in

    assert arcade("rename", name, "mine")[0] == 0
    assert titles(arcade, name) == built_in


def test_continue_keeps_to_the_built_in_one_when_its_name_is_taken(play, arcade, write, store):
    play.collection(Library(store).open("warehouses")).press("q")
    arcade("import", write("warehouses.sok", THREE_LEVELS))
    game = play.menu().click("Continue Sokoban")
    assert game.press("n").shows(BuiltInCollection("warehouses")[1].title)
    assert game.press("tab", "tab").shows("Warehouses", "Trio (warehouses)")


def test_the_list_of_collections_waits_until_a_player_has_found_their_feet(play, store):
    campaign = Library(store).open("campaign")
    for index, level in enumerate(campaign.levels[:10]):
        if index == 9:
            assert not play.menu().press("down", "enter").shows("Warehouses")
        play.collection(campaign, index).walk(level.move_blocks[0].moves.lower())
    assert play.menu().press("down", "enter").shows("Campaign", "Curiosities", "Warehouses")


def test_an_afterword_comes_only_after_the_win(play):
    game = play.sokoban(WITH_AFTERWORD).walk("r")
    assert not game.shows("Straight on")
    assert game.walk("r").shows("Straight on was best.")


def test_an_afterword_is_spoken_too(replies, write):
    start, win = replies(["r2"], "sokoban", write("one.sok", WITH_AFTERWORD))
    assert "Straight on" not in start
    assert "Straight on was best." in win
