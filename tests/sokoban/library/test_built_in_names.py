"""The built-in collections beside a player's own of the same names."""

import json

import pytest

from arcade.screen.theme import Abilities, Colours
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.chapters import chapters_of
from tests.support.levels import CORRIDOR, THREE_LEVELS
from tests.support.stores import progress_of

NAMES = ["curiosities", "loading-bay", "warehouses"]
WITH_AFTERWORD = f"{CORRIDOR}Afterword: Straight on was best.\n"


def listed(arcade):
    lines = map(json.loads, arcade("levels", "--json")[1].splitlines())
    return {line["name"]: line["builtin"] for line in lines}


def titles(arcade, name):
    return [json.loads(line)["title"] for line in arcade("levels", name, "--json")[1].splitlines()]


@pytest.mark.parametrize("name", NAMES)
def test_a_players_own_collection_keeps_the_name(arcade, write, name):
    own_titles = [level.title for level in built_in(name).levels]
    assert listed(arcade) == dict.fromkeys(["campaign", *NAMES], True)
    assert titles(arcade, name.upper()) == own_titles
    assert "is built in" in arcade("remove", name)[2]

    arcade("import", write(f"{name}.sok", THREE_LEVELS))
    assert (listed(arcade)[name], listed(arcade)[f"built-in:{name}"]) == (False, True)
    assert titles(arcade, name) == ["One", "Broken", "Three"]
    assert titles(arcade, f"built-in:{name}") == own_titles

    assert arcade("rename", name, "mine")[0] == 0
    assert titles(arcade, name) == own_titles


def test_continue_keeps_to_the_built_in_one_when_its_name_is_taken(play, arcade, write, store):
    play.collection(Library(store).open("warehouses")).press("q")
    arcade("import", write("warehouses.sok", THREE_LEVELS))
    game = play.menu().click("Continue Sokoban")
    assert game.press("n").shows(built_in("warehouses").levels[1].title)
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


@pytest.mark.parametrize("size", [(24, 80), (30, 100), (48, 160)])
def test_the_whole_board_stays_in_view_beside_an_afterword(play, size):
    rows = ["#####", "#@$.#", *["#   #"] * 7, "#####"]
    level = "\n".join([*rows, "Afterword: A tower."])
    plain = Abilities(Colours.NONE)
    game = play.sokoban(level, size=size, theme="default", abilities=plain, animation=True)
    lines = game.walk("r").wait(3).text.splitlines()
    walls = [row for row, line in enumerate(lines) if "█" in line]
    assert game.shows("A tower.")
    assert len(walls) in (len(rows), 2 * len(rows))


def test_a_chapters_trophy_gives_way_to_a_board_with_an_afterword(play, store):
    levels = Library(store).named("built-in:curiosities")
    last = len(chapters_of(levels)[0].keys) - 1
    for level in levels.levels[:last]:
        progress_of(store).add_solution(level, Solution(level.move_blocks[0].moves))
    level, plain = levels.levels[last], Abilities(Colours.NONE)
    game = play.collection(levels, last, theme="default", abilities=plain)
    above, _, _ = game.walk(level.move_blocks[0].moves).text.partition("Chapter complete!")
    assert game.shows("Chapter complete!", level.note("Afterword"))
    assert sum("█" in line for line in above.splitlines()) == len(level.rows)


def test_an_afterword_is_spoken_too(replies, write):
    start, win = replies(["r2"], "sokoban", write("one.sok", WITH_AFTERWORD))
    assert "Straight on" not in start
    assert "Straight on was best." in win


def test_spoken_play_tells_a_built_in_collection_from_its_namesake(arcade, replies, write):
    arcade("import", write("warehouses.sok", f"Collection: Warehouses\n\n{CORRIDOR}"))
    assert "4, Warehouses, built in. Hard.\n5, Warehouses." in replies(["sokoban"])[-1]
