"""Saved data that cannot be read must never look like no progress."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from random import Random

import pytest

from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import won_by

IN_USE = "another program is using it"


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    monkeypatch.setattr("arcade.storage.database.access.LOCK_WAIT_SECONDS", 0)
    monkeypatch.setattr("arcade.storage.database.access._SHORT_WAIT_SECONDS", 0)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "arcade.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize("command", ["levels", "scores --plain", "export campaign", "backup b.zip"])
def test_a_command_fails_and_says_why(arcade, home, command):
    arcade("levels")
    with locked(home):
        status, output, errors = arcade(*command.split())
    assert (status, output, IN_USE in errors) == (1, "", True)


def test_a_folder_on_an_unplugged_drive_is_not_taken_for_a_new_one(arcade, home, tmp_path):
    home.symlink_to(tmp_path / "drive" / "saves", target_is_directory=True)
    status, output, errors = arcade("levels")
    assert (status, output, "Is its drive connected?" in errors) == (1, "", True)
    assert not (tmp_path / "drive").exists()


def test_a_saved_game_is_never_shown_at_its_start(play, home):
    play.sokoban(THREE_LEVELS, 2).walk("ud").press("q")
    game = play.sokoban(THREE_LEVELS, 1)
    with locked(home):
        assert game.press("n").shows(IN_USE)
    assert game.press("n").shows("Moves 2")


def test_a_screen_that_cannot_be_shown_says_why_and_comes_back(play, home):
    menu = play.menu().click("Sokoban").walk("r")
    with locked(home):
        assert menu.press("q").shows(IN_USE, "goes on as soon as it can")
    assert menu.wait(1).shows("Continue Sokoban")


def test_wins_are_shown_and_then_saved_once_the_lock_has_gone(play, home, store):
    level, cards = play.sokoban(ROOM), play.pairs()
    with locked(home):
        assert level.walk(ROOM_SOLUTION).shows("You won")
        assert cards.turn(1, 3, 2, 4, 5, 7, 6, 8).shows("You found 4 pairs")
    level.app.store.close(), cards.app.store.close()
    assert (len(won_by(store)), len(store.hall.entries())) == (1, 2)


def test_quitting_waits_for_the_lock_to_go(play, home, store, monkeypatch):
    game = play.sokoban(ROOM)
    with ExitStack() as lock:
        lock.enter_context(locked(home))
        monkeypatch.setattr("time.sleep", lambda _: lock.close())
        game.walk(ROOM_SOLUTION).app.store.close()
    assert (len(won_by(store)), "Waiting up to" in game.told[-1]) == (1, True)


@pytest.mark.parametrize("seed", range(6))
def test_no_key_crashes_whenever_the_lock_comes(play, home, seed):
    random, game = Random(seed), play.menu()
    keys = ["enter", "enter", "down", "down", "right", "up", "tab", "n", "f", "v", "escape"]
    failures = 0
    for _ in range(120):
        game = game if game.running else play.menu()
        if random.random() < 0.5:
            game.press(random.choice(keys))
            continue
        with locked(home):
            failures += game.press(random.choice(keys)).running and IN_USE in game.text
    assert failures
