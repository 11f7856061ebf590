"""A third game needs its own file and a place in the list, and no change to arcade/."""

import json

import pytest

from arcade.games import GAMES
from tests.toy.game import COUNTDOWN

THREE_GAMES = (*GAMES, COUNTDOWN)


@pytest.fixture
def menu(play):
    return lambda **options: play.menu(games=THREE_GAMES, **options)


def test_it_is_in_the_menu_and_its_game_is_saved(menu):
    assert menu().click("Countdown").press("2").shows("5 to go", "t take")
    assert menu().click("Continue Countdown").shows("5 to go")


def test_it_has_a_ranked_table_with_a_replay(menu):
    menu(name="Slow").click("Countdown").type("t" * 10)
    hall = menu().click("Countdown").type("2t22t")
    assert hall.shows("Countdown: from 10", "Fewest steps first.")
    assert hall.locate("5 steps") < hall.locate("10 steps")
    assert hall.press("enter", "right", "right").shows("4 to go", "2/5")


def test_its_keys_settings_and_statistics_are_the_arcades(menu):
    game = menu(keys={"halve": "x"}).click("Settings").click("Shout").press("q")
    assert game.click("Countdown").press("x").command("take").shows("4 to go!")
    assert game.press("q").click("Statistics").press("down").shows("Sam is at 4")


def test_a_game_without_a_daily_puzzle_is_not_offered_one(menu):
    assert not menu().click("Daily challenge").shows("Countdown")


def test_it_has_a_command_and_is_among_the_printed_scores(menu, arcade, mocker):
    mocker.patch("arcade.cli.GAMES", THREE_GAMES)
    menu().click("Countdown").type("2t22t")
    assert "play Countdown" in arcade("--help")[1]
    assert "needs a terminal" in arcade("countdown", "--name", "Sam")[2]
    assert json.loads(arcade("scores", "--json")[1])["steps"] == 5
