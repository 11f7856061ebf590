"""A seat stays with its person, whatever becomes of their name."""

import pytest

from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.rivalries import rivalries_of
from arcade.pairs.screens.navigation import set_up

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


@pytest.fixture(params=["nobody", "a newcomer", "another player"])
def rename_bob(request, store):
    """To Rob. The parameter is who then takes the name Bob."""

    def rename():
        store.rename_player("Bob", "Rob")
        if request.param == "a newcomer":
            store.profile("Bob").enrol()
        elif request.param == "another player":
            store.profile("Lily").enrol()
            store.rename_player("Lily", "Bob")

    return rename


def test_unfinished_games_are_listed_under_todays_names(play, rename_bob):
    play.pairs(24, players=("Sam", "Bob")).turn(1, 2).press("q")
    rename_bob()
    assert play.menu().shows("by Sam and Rob")
    play.pairs(8).turn(1, 3).press("q")
    assert play.menu().click("Continue Pairs").shows("by Sam and Rob")


@pytest.mark.parametrize("left_open", [False, True])
def test_a_win_goes_to_whoever_began_the_game(play, store, rename_bob, left_open):
    game = play.pairs(players=("Bob", "Sam"), go_again=True).turn(*PERFECT[:2])
    if not left_open:
        game.press("q")
    rename_bob()
    game = game if left_open else play.menu().click("Continue Pairs")
    assert game.turn(*PERFECT[2:]).shows("Rob wins!", "1 win so far")
    [rivalry] = rivalries_of(store.profile("Sam"))
    assert {player.name: wins for player, wins in rivalry.wins.items()} == {"Rob": 1, "Sam": 0}


def test_a_solo_game_finished_after_a_rename_is_that_players(play, store, rename_bob):
    game = play.pairs(players=("Bob",)).turn(*PERFECT[:2])
    rename_bob()
    game.turn(*PERFECT[2:])
    played = {name: PairsProgress(store.profile(name)).history() for name in ("Rob", "Bob")}
    assert (len(played["Rob"]), len(played["Bob"])) == (1, 0)


def test_the_remembered_friends_are_the_same_people(play, rename_bob):
    play.start(set_up).click("Friends").press("n").type("Bob").press("enter", "enter", "q")
    rename_bob()
    assert play.start(set_up).click("Friends").press("enter").shows("Rob: 0")


def test_a_newcomer_with_a_given_up_name_plays_as_themselves(play, store):
    store.profile("Bob").enrol()
    store.rename_player("Bob", "Rob")
    form = play.start(set_up).click("Friends").press("n").type("Bob").press("enter")
    form.press("enter").turn(1).press("q")
    assert play.menu().click("Continue Pairs").shows("Bob: 0")


def test_dealing_again_uses_todays_names(play, rename_bob):
    game = play.pairs(players=("Sam", "Bob")).turn(1, 2)
    rename_bob()
    assert game.press("r", "y").shows("Rob: 0")
