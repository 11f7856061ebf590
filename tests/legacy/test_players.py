import pytest

from arcade.legacy.players import folder_for
from arcade.pairs.progress.rivalries import rivalries_of
from arcade.pairs.progress.unfinished import UnfinishedPairs
from tests.legacy.old_files import begun, save, solved, win
from tests.support.levels import CORRIDOR, ROOM
from tests.support.stores import won_by


@pytest.mark.parametrize("stray", ["mary ann mcdonald", "Mary Ann McDonald", "MARY ANN MCDONALD"])
def test_folders_that_one_name_was_split_into_are_joined(play, home, store, stray):
    begun(home, stray, ROOM, "ud" * 100)
    begun(home, "Mary Ann Mcdonald", ROOM, "r")
    solved(home, stray, CORRIDOR, "RR")
    save(home, "names", {"name": "Mary Ann Mcdonald"})
    game = play.sokoban(ROOM, name="Mary Ann Mcdonald")
    assert game.shows("Moves 200")
    assert game.command("lines").press("down", "enter").shows("# @=  #", "Moves 1")
    assert (len(won_by(store, stray)), store.names()) == (1, ["Mary Ann Mcdonald"])


def test_a_name_that_is_only_alike_keeps_its_own_folder(play, home, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "sam!")
    begun(home, "Sam!", ROOM, "ud")
    save(home, "names", {"name": "Sam"})
    assert play.sokoban(ROOM, name="Sam").shows("Moves 0")
    assert play.sokoban(ROOM, name="sam!").shows("Moves 2")


def test_the_names_of_unlisted_folders_are_found(home, store, reports):
    for name in "Al B", "Zoë", "Kim":
        solved(home, name, CORRIDOR, "RR")
    save(home, "names", {"name": "Yan"}, {"name": "Ann"}, {"name": "YAN"})
    save(home, "hall-of-fame", win("Al B", CORRIDOR, "RR"))
    save(home, "choices", {"setting": "name", "value": "Zoë", "in_file": ""})
    assert (store.names(), reports) == (["Yan", "Ann", "Al B", "Kim", "Zoë"], [])


def test_a_folder_whose_name_is_nowhere_gets_one_that_is_told(home, store, reports):
    solved(home, "Zoë?", CORRIDOR, "RR")
    (name,) = store.names()
    assert won_by(store, name)
    assert name in reports[0]


def pairs_game(name, **facts):
    table = {"players": [{"name": name, "computer": None}], "go_again": False}
    play = {"deal": [0, 1, 13, 14, 26, 27, 39, 40], "turns": [1], "seconds": 0, "practice": False}
    return {"cards": 8, "match": "rank", "jokers": False, "daily": "", **table, **play, **facts}


def test_two_players_keep_games_that_had_one_identity(home, store):
    for name in "Ann", "Bob":
        save(home, f"players/{folder_for(name)}/pairs-game", pairs_game(name, id="same"))
    assert [len(UnfinishedPairs(store.profile(n)).waiting()) for n in ("Ann", "Bob")] == [1, 1]


def test_a_seat_stays_its_players_when_the_name_has_passed_on(home, store):
    renamed = {"name": "Anna", "folder": "a", "formerly": ["ann", "annie"]}
    save(home, "names", renamed, {"name": "Ann", "folder": "b"}, version=2)
    games = pairs_game("Ann", id="1", folders=["a"]), pairs_game("Annie", id="2")
    save(home, "players/a/pairs-game", *games, version=2)
    seats = {"players": ["a", "cpu:easy", "cpu:easy2"], "names": ["Ann", "Easy", "Easy 2"]}
    results = ["a"], ["cpu:easy2"], ["a", "cpu:easy"]
    save(home, "pairs-rivalries", *({"identity": str(w), "winners": w, **seats} for w in results))
    waiting = UnfinishedPairs(store.profile("Anna")).waiting()
    assert [(each.identity, each.game.player.name) for each in waiting] == [
        ("1", "Anna"),
        ("2", "Anna"),
    ]
    [(wins, ties)] = rivalries_of(store.profile("Anna"))
    assert {player.name: won for player, won in wins.items()} == {"Anna": 1, "Easy": 0, "Easy 2": 1}
    assert ties == 1
    assert rivalries_of(store.profile("Ann")) == []
