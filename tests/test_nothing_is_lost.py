"""Full disks, kills and second windows, one at a time. `test_random_play.py` mixes them."""

from contextlib import nullcontext
from datetime import timedelta
from threading import Event, Thread

import pytest

from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.screen.events import Key
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.rules.line import Source
from arcade.storage.database.copies import HALL_FILE
from tests.support.faults import every_moment_of, full_disk, killed_at_step, killed_writing_past
from tests.support.headless import Arcade
from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import store_at, tables, won_by

ALL_BUT_ONE = (1, 3, 2, 4, 5, 7, 6)


@pytest.mark.parametrize("room", [0, 100, *range(5000, 200_000, 15_000)])
def test_a_level_is_either_won_or_still_saved_however_the_disk_fills(play, home, room):
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    play.sokoban(ROOM).walk(ROOM_SOLUTION[:-1]).press("q")
    with full_disk(room):
        play.sokoban(ROOM).walk("d").interrupt()
    store = store_at(home, pytest.fail)
    is_ranked = [entry.name for entry in store.hall.entries()] == ["Ann", "Sam"]
    assert bool(won_by(store)) == is_ranked
    assert play.sokoban(ROOM).shows("Moves 0" if is_ranked else "Moves 5")


def test_a_game_of_pairs_stays_saved_when_its_result_cannot_be(play):
    game = play.pairs().turn(*ALL_BUT_ONE)
    with full_disk():
        game.turn(8).interrupt()
    assert play.menu().shows("Continue Pairs", "3 attempts so far")


@pytest.mark.parametrize(("kill", "stride"), [(killed_at_step, 1), (killed_writing_past, 6000)])
def test_a_kill_during_a_win_leaves_all_of_it_or_none(play, home, tmp_path, kill, stride):
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    game = play.sokoban(ROOM).walk(ROOM_SOLUTION[:-1]).wait(2)
    outcomes = set()
    for moment in every_moment_of(lambda: game.walk("d"), home, tmp_path, kill=kill, stride=stride):
        store = store_at(moment, pytest.fail)
        solved, shown = bool(won_by(store)), len(store.hall.entries())
        store.close()
        in_file = (moment / HALL_FILE).read_text().count('"Sam"')
        outcomes.add((solved, shown, in_file, "Moves 5" in Arcade(moment).sokoban(ROOM).text))
    lost, won = (False, 1, 0, True), (True, 2, 1, False)
    assert outcomes == ({lost, won} if kill is killed_at_step else {lost})


def test_a_kill_during_the_first_start_and_win_leaves_a_folder_that_works(play, home, tmp_path):
    def first_win():
        play.sokoban(ROOM).walk(ROOM_SOLUTION)

    outcomes = set()
    for moment in every_moment_of(first_win, home, tmp_path, stride=5):
        store = store_at(moment, pytest.fail)
        outcomes.add((len(won_by(store)), len(store.hall.entries())))
    assert outcomes == {(0, 0), (1, 1)}


@pytest.mark.parametrize("written", [1, 40, -1])
def test_an_entry_torn_by_a_kill_is_neither_lost_nor_doubled(play, store, home, reports, written):
    play.sokoban(ROOM, name="Ann").walk(ROOM_SOLUTION)
    hall = home / HALL_FILE
    with hall.open("a") as file:  # longer than the database, so that the limit strikes here
        file.write(" " * 2 * store.database.path.stat().st_size + "\n")
    game = play.sokoban(ROOM)
    game.app.store.database.in_background = lambda work: None
    game.walk(ROOM_SOLUTION)
    line = store.hall.entries()[-1].as_line() + b"\n"
    size = hall.stat().st_size + len(line[:written])
    assert killed_writing_past(size, game.app.store.catch_up)
    assert hall.read_bytes().endswith(b"\n" + line[:written])
    assert [entry.name for entry in store.hall.entries()] == ["Ann", "Sam"]
    store.catch_up()
    assert hall.read_bytes().endswith(b" \n" + line)
    assert reports == []


def test_a_failed_save_is_tried_again_by_the_save_of_anything_else(play, store):
    with full_disk():
        menu = play.menu().click("Sokoban").walk("rrr").press("q")
        assert menu.press("end").shows("Not everything could be saved.")
    menu.click("Settings").click("Warn when stuck").press("q")
    assert len(store.hall.entries()) == 1
    assert menu.press("end").shows("Everything is saved.")


def test_a_failed_save_is_tried_again_at_exit_and_told_if_it_still_fails(play):
    game = play.sokoban(ROOM)
    with full_disk():
        game.walk("rr").press("q").app.store.close()
    assert "play could still not be saved: the disk is full" in game.manager.alerts[-1]
    game.app.store.close()
    assert play.sokoban(ROOM).shows("Moves 2")


def test_moves_are_saved_within_two_seconds_even_while_they_keep_coming(play):
    game = play.sokoban(THREE_LEVELS, 2)
    for _ in range(4):
        game.walk("ud").wait(0.5)
    assert play.menu().shows("Continue Sokoban")
    assert play.sokoban(ROOM).scene.game.moves >= 2


@pytest.mark.parametrize(
    ("begin", "go_on"),
    [
        (
            lambda play: play.sokoban(ROOM).walk("u"),
            lambda game: game.walk("r").wait(2).walk("d").wait(2),
        ),
        (lambda play: play.pairs().turn(1), lambda game: game.turn(3).wait(2).turn(2, 4).wait(2)),
    ],
)
def test_no_key_waits_for_a_save(play, begin, go_on):
    game, writing, keys_done, outcome = begin(play), Event(), Event(), []
    database, threads = game.app.store.database, []

    def in_background(work):
        threads.append(Thread(target=work))
        threads[-1].start()

    def slow_change():
        writing.set()
        outcome.append(keys_done.wait(20))  # it runs out only if a key is stuck behind it

    database.in_background = in_background
    database.write(slow_change, later="slow")
    writing.wait()
    go_on(game)
    keys_done.set()
    for thread in threads:
        thread.join()
    assert outcome == [True]
    assert play.menu().shows("Continue")


def test_hints_are_remembered_when_two_windows_games_are_joined(play):
    level = ROOM + "\nSolution\n" + ROOM_SOLUTION
    hinted, further_on = play.sokoban(level).walk("d"), play.sokoban(level).walk("urr")
    hinted.scene.play.hint()
    further_on.press("q"), hinted.press("q")
    assert play.sokoban(level).shows("Moves 3", "Hints 1")


def test_a_line_that_won_with_hints_remembers_them(play):
    level = ROOM + "\nSolution\n" + ROOM_SOLUTION
    game = play.sokoban(level).walk("drru").press("r")
    game.scene.play.hint()
    game.walk(ROOM_SOLUTION)
    lines = play.sokoban(level).scene.game.history.lines
    won = next(line for line in lines if line.moves == ROOM_SOLUTION)
    assert set(won.sources.lower()) & {Source.PLAYER, Source.COACHED} == {Source.COACHED}


def test_of_two_equally_long_games_of_pairs_the_first_saved_stands(play):
    play.pairs().turn(1, 3).press("q")
    first, second = play.menu().press("enter"), play.menu().press("enter")
    held = []
    second.app.store.database.in_background = held.append
    second.turn(5, 7)
    first.turn(2, 4)
    second.app.store.database.save()
    assert held
    assert play.menu().press("enter").scene.game.turns == first.scene.game.turns
    assert second.turn(6).shows("another window")
    assert second.scene.game.turns == first.scene.game.turns


@pytest.mark.parametrize("disk", [nullcontext, full_disk])
def test_a_later_and_better_daily_finish_does_not_count(play, store, disk):
    solution = solutions_of(daily_level(play.today.date()).levels[0])[0]
    game = play.daily().press("enter")
    level = game.scene.play
    with disk():
        # Steps aside and back make the first finish the worse.
        detour = next(pair for pair in ("lr", "rl", "ud", "du") if is_a_stroll(level.game, pair))
        level.move(detour * 100 + solution)
        level.restart()
        level.move(solution)
    assert level.win
    if disk is nullcontext:
        assert "only the first finish" in level.win.placing.unranked_because
    game.app.store.close()
    assert [len(entry.moves) for entry in store.hall.entries()] == [len(solution) + 200]
    [finish] = store.profile("Sam").dailies()
    assert finish.result.startswith(f"{len(solution) + 200} moves")
    assert store.profile("Sam").count_stars() == 1


def is_a_stroll(game, moves):
    return game.board.play(game.position, moves) == (game.position, moves)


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
