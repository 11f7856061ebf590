"""What someone sees in their first minutes."""

import pytest

from arcade.sokoban.screens.navigation import open_editor
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS
from tests.test_every_screen import SCREENS


def test_the_first_help_is_short_and_the_rest_is_a_key_away(play):
    game = play.menu().click("Sokoban").press("?")
    assert game.shows("Undo", "Restart", "Hint", "Par is the fewest moves known", "all keys")
    assert sum("│" in line and bool(line.strip(" │")) for line in game.text.splitlines()) <= 3 + 6
    assert not game.shows("Paste")
    assert game.press("tab").shows("Paste", "Reverse mode")


def test_par_is_explained_until_the_first_win(play):
    assert play.sokoban(THREE_LEVELS).shows("Par 2 (the fewest moves known)")
    play.sokoban(THREE_LEVELS).walk("rr")
    assert not play.sokoban(THREE_LEVELS).shows("fewest")


def test_a_table_of_one_has_no_number_one(play):
    assert play.sokoban(CORRIDOR).walk("rlrr").shows("Saved in the Hall of Fame.")
    assert play.sokoban(CORRIDOR, name="Kim").walk("rr").shows("Number 1 in the Hall of Fame.")


@pytest.mark.parametrize("size", [(24, 80), (48, 160)])
def test_the_menus_rows_stay_where_they_are(play, size):
    before = play.menu(size=size).locate("Hall of Fame")
    play.sokoban(ROOM).walk("r").interrupt()
    assert play.menu(size=size).locate("Hall of Fame") == before
    play.pairs().turn(1).interrupt()
    menu = play.menu(size=size)
    assert (menu.locate("Hall of Fame"), menu.shows("Continue Pairs", "Quit")) == (before, True)


def test_an_unknown_name_is_asked_about(play):
    play.sokoban(CORRIDOR).walk("rr")
    menu = play.menu().click("Playing as").type("Sma").press("enter")
    assert menu.shows("New player?")
    assert menu.press("n").shows("What is your name?", "Sma")
    assert menu.app.store.names() == ["Sam"]
    assert menu.press("enter", "y").shows("Playing as Sma")


def test_the_blank_editor_invites(play):
    assert play.start(open_editor).shows("Draw with # wall, $ box, . goal and @ worker.")


@pytest.mark.parametrize("name", SCREENS)
def test_a_footer_keeps_a_margin(play, name):
    footer = SCREENS[name](play).text.split("\n")[23].ljust(80)
    assert footer[:2] + footer[-2:] == "    "


def test_spoken_asks_a_new_players_name_once(arcade, mocker):
    mocker.patch("getpass.getuser", return_value="root")
    first = arcade("--spoken", typed="Ann\nquit\n")[1]
    assert ("Welcome, Ann." in first, "root" in first) == (True, False)
    assert arcade("--spoken", typed="quit\n")[1].startswith("Welcome, Ann.")


def test_spoken_says_that_a_win_had_hints_and_takes_undo_after_it(replies, write):
    level = write("a.sok", f"{CORRIDOR}\nSolution\nRR\n")
    *_, won, undone, again = replies(["hint", "hint", "undo", "r2"], "sokoban", level)
    assert ("You had 1 hint." in won, "Undone." in undone, "You won" in again) == (True,) * 3
