"""Full disks, kills and second windows, one at a time. `test_random_play.py` mixes them."""

from datetime import timedelta

import pytest

from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.screen.events import Key
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.daily import daily_level
from tests.support.faults import every_moment_of, full_disk
from tests.support.headless import Arcade
from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import progress_of, store_at, tables

ALL_BUT_ONE = (1, 3, 2, 4, 5, 7, 6)


@pytest.mark.parametrize("syncs", range(14))
def test_a_level_is_either_won_or_still_saved_however_the_disk_fills(play, home, syncs):
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    play.sokoban(ROOM).walk(ROOM_SOLUTION[:-1]).press("q")
    with full_disk(after=syncs):
        play.sokoban(ROOM).walk("d").interrupt()
    store = store_at(home, pytest.fail)
    is_ranked = [entry.name for entry in store.hall.entries()] == ["Ann", "Sam"]
    assert bool(progress_of(store).solved()) == is_ranked
    assert play.sokoban(ROOM).shows("Moves 0" if is_ranked else "Moves 5")


def test_a_game_of_pairs_stays_saved_when_its_result_cannot_be(play):
    game = play.pairs().turn(*ALL_BUT_ONE)
    with full_disk():
        game.turn(8).interrupt()
    assert play.menu().shows("Continue Pairs", "3 attempts so far")


def test_a_kill_during_a_win_leaves_all_of_it_or_none(play, home, tmp_path):
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    game = play.sokoban(ROOM).walk(ROOM_SOLUTION[:-1]).wait(2)
    outcomes = set()
    for moment in every_moment_of(lambda: game.walk("d"), home, tmp_path):
        store = store_at(moment, pytest.fail)
        solved, ranked = bool(progress_of(store).solved()), len(store.hall.entries()) == 2
        outcomes.add((solved, ranked, "Moves 5" in Arcade(moment).sokoban(ROOM).text))
    assert outcomes == {(False, False, True), (True, True, False)}


def test_a_failed_save_is_tried_again_by_the_save_of_anything_else(play, store):
    with full_disk():
        menu = play.menu().click("Sokoban").walk("rrr").press("q")
        assert menu.press("end").shows("Not everything could be saved.")
    menu.click("Settings").click("Deadlock").press("q")
    assert len(store.hall.entries()) == 1
    assert menu.press("end").shows("Everything is saved.")


def test_a_failed_save_is_tried_again_at_exit_and_told_if_it_still_fails(play):
    game = play.sokoban(ROOM)
    with full_disk():
        game.walk("rr").press("q").app.store.close()
    assert "play could still not be saved: No space left" in game.manager.alerts[-1]
    game.app.store.close()
    assert play.sokoban(ROOM).shows("Moves 2")


def test_moves_are_saved_within_two_seconds_even_while_they_keep_coming(play):
    game = play.sokoban(THREE_LEVELS, 2)
    for _ in range(4):
        game.walk("ud").wait(0.5)
    assert play.menu().shows("Continue Sokoban")
    assert play.sokoban(ROOM).scene.game.moves >= 2


def test_no_key_waits_for_a_save(play, home):
    game, waiting = play.sokoban(ROOM), []
    game.app.store.disk.in_background = waiting.append
    game.walk("r").wait(2).walk("r")
    assert not home.exists()
    waiting[0]()
    assert play.sokoban(ROOM).shows("Moves 1")


def test_a_forgotten_window_does_not_overwrite_a_newer_game(play):
    forgotten = play.sokoban(ROOM).walk("r").wait(2)
    play.sokoban(ROOM).walk("ud" * 100).press("q")
    forgotten.press("q")
    assert play.sokoban(ROOM).shows("Moves 201")


def test_a_forgotten_window_catches_up_at_its_next_key(play):
    forgotten = play.sokoban(ROOM).walk("r").wait(2)
    play.sokoban(ROOM).walk("ud" * 10).press("q")
    assert forgotten.walk("l").shows("went on in another window", "Moves 21")


def test_a_forgotten_window_catches_up_before_keys_that_come_together(play):
    forgotten = play.sokoban(ROOM).walk("r").wait(2)
    play.sokoban(ROOM).walk("ud" * 10).press("q")
    forgotten.terminal.events += [Key("left"), Key("up")]
    assert forgotten.press("down").shows("Moves 23")


def test_two_games_played_at_the_same_moment_are_both_kept(play):
    one, other = play.sokoban(ROOM).walk("d"), play.sokoban(ROOM).walk("urr")
    other.press("q"), one.press("q")
    game = play.sokoban(ROOM)
    assert game.scene.game.recording == "urr"
    assert game.command("lines").press("down", "enter").scene.game.recording == "d"


def test_a_forgotten_window_does_not_move_the_place_back(play):
    forgotten = play.sokoban(THREE_LEVELS).wait(2)
    play.sokoban(THREE_LEVELS, 2).press("q")
    forgotten.press("q")
    assert play.menu().shows("Trio, level 3.")


@pytest.mark.parametrize("last_act", [lambda game: game.press("q"), lambda game: game.turn(8)])
def test_a_finished_game_of_pairs_never_comes_back(play, store, last_act):
    play.pairs().turn(*ALL_BUT_ONE).press("q")
    first, second = play.menu().press("enter"), play.menu().press("enter")
    first.turn(8)
    last_act(second)
    assert not play.menu().shows("Continue Pairs")
    assert len(store.hall.entries()) == 1


def test_two_different_games_of_pairs_are_both_kept(play, store):
    play.pairs(12).turn(1, 2)
    play.pairs().turn(*ALL_BUT_ONE, 8)
    assert len(UnfinishedPairs(store.profile("Sam")).latest().game.deal) == 12


def test_yesterdays_daily_is_ranked_as_that_days(play, store):
    solution = solutions_of(daily_level(play.today.date()).levels[0])[0]
    play.daily().press("enter").walk(solution[:3]).interrupt()
    play.today += timedelta(1)
    play.menu().click("Continue Sokoban").walk(solution[3:])
    assert [table.title for table in tables(store)[1:]] == ["Daily Sokoban 2030-03-14"]
    assert not play.menu().shows("Continue Sokoban")


def test_a_daily_won_in_one_sitting_leaves_the_place_in_the_campaign(play):
    play.menu().click("Sokoban").press("n").interrupt()
    solution = solutions_of(daily_level(play.today.date()).levels[0])[0]
    play.daily().press("enter").walk(solution[:3]).wait(2).walk(solution[3:])
    assert play.menu().shows("Campaign, level 2.")


def test_a_drawing_outlasts_a_kill_until_it_is_saved(play):
    play.menu().click("Level editor").type("$").walk("r").type("@").wait(2)
    edit = play.menu().click("Level editor")
    assert edit.shows("You have an unsaved drawing")
    assert edit.press("enter").shows("=@", "unsaved")
    edit.press("s", "enter", "q")
    assert not edit.click("Level editor").shows("unsaved drawing")


def test_a_drawing_that_was_discarded_is_not_offered(play):
    menu = play.menu().click("Level editor").type("$").wait(2).press("q", "d")
    assert not menu.click("Level editor").shows("unsaved drawing")
