"""Saving through full disks, read-only folders, other windows and other versions."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial
from threading import Event, Thread

import pytest

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.sokoban.solver import solve
from arcade.storage.database import SaveError
from arcade.storage.database.connection import address_of
from arcade.storage.database.versions import VERSION
from arcade.storage.profile import DailyFinish
from tests.support.faults import full_disk, read_only
from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import store_at, won_by
from tests.support.winning import win, win_and_leave, window_at


@pytest.fixture
def window(home, reports):
    return window_at(home, reports.append)


@pytest.fixture(params=["full", "read-only"])
def no_writing(request, home):
    home.mkdir()
    return full_disk if request.param == "full" else partial(read_only, home)


def winners(home):
    store = store_at(home, pytest.fail)
    names = sorted(entry.name for entry in store.hall.entries())
    assert sum(len(won_by(store, name)) for name in set(names)) == len(names)
    return names


def note(database, value):
    return lambda: database.run("REPLACE INTO preference VALUES ('note', ?, 'null')", str(value))


def another_program(home):
    return closing(sqlite3.connect(home / "arcade.db", timeout=0, isolation_level=None))


def test_play_goes_on_and_a_later_save_stores_it_all(no_writing, window, home, reports):
    win_and_leave(home, "Ann")
    with no_writing():
        assert [win(window, "Sam", pushes).rank for pushes in (2, 3)] == [1, 1]
        assert (window.database.unsaved, winners(home)) == (True, ["Ann"])
    win(window, "Kim")
    assert (window.database.unsaved, winners(home)) == (False, ["Ann", "Kim", "Sam", "Sam"])
    assert ["You can play on" in report for report in reports] == [True]


def test_a_first_start_plays_in_memory_and_saves_once_it_can(no_writing, play, home):
    with no_writing():
        game = play.sokoban(ROOM).walk(ROOM_SOLUTION)
        assert game.shows("Could not save")
        game.app.store.catch_up()
        assert len(won_by(game.app.store)) == 1
    game.app.store.close()
    assert winners(home) == ["Sam"]


def test_play_that_never_left_memory_is_told_of_at_exit(no_writing, home):
    with no_writing():
        assert "could still not be saved" in win_and_leave(home, "Sam")[-1]


def test_work_that_must_be_stored_is_refused_until_it_can_be(no_writing, window, store):
    database = window.database
    with no_writing(), pytest.raises(SaveError), database.transaction():
        note(database, 1)()
    with database.transaction():
        note(database, 2)()
    assert store.preferences.value("note") == 2


@pytest.mark.parametrize("room", range(0, 200_000, 25_000))
def test_a_win_is_saved_at_exit_wherever_the_disk_filled(window, home, room):
    win_and_leave(home, "Ann")
    with full_disk(room):
        win(window, "Sam", 2)
        win(window, "Sam", 3)
    window.close()
    assert winners(home) == ["Ann", "Sam", "Sam"]


def test_a_save_queued_during_a_write_is_not_lost(window, store):
    database, writing, queued = window.database, Event(), Event()

    def slow_change():
        writing.set()
        queued.wait()
        note(database, 1)()

    database.in_background = lambda work: None
    database.write(slow_change, later="game")
    (writer := Thread(target=database.save)).start()
    writing.wait()
    database.write(note(database, 2), later="game")
    queued.set()
    writer.join()
    database.save()
    assert store.preferences.value("note") == 2


def test_a_change_that_can_never_be_stored_holds_up_no_other(window, home, reports):
    database = window.database
    database.write(lambda: database.run("INSERT INTO star VALUES ('nobody', 'table', 1)"))
    win(window, "Sam")
    assert winners(home) == ["Sam"]
    assert ["left out" in report for report in reports] == [True]


def test_a_glance_gives_up_on_a_locked_file_even_after_a_failed_save(window, home, reports):
    win(window, "Ann")
    glance = partial(window.database.peek, "SELECT name FROM player")
    assert glance() == "Ann"
    with another_program(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert glance() is None
        other.execute("ROLLBACK")
        with full_disk():
            window.database.write(note(window.database, 1))
        other.execute("BEGIN EXCLUSIVE")
        assert glance() is None
    assert not any("Could not read" in report for report in reports)


def test_a_suspended_game_has_saved_and_holds_no_lock(store, home):
    win(store, "Sam")  # its threads may be at the copy and the Hall of Fame
    store.database.in_background = lambda work: None
    store.database.write(note(store.database, 1), later="game")
    with store.database.paused(), another_program(home) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert other.execute("SELECT value FROM preference WHERE name = 'note'").fetchone() == (
            "1",
        )
    store.close()


def test_a_file_that_a_sync_tool_replaces_is_opened_again(window, home, tmp_path, reports):
    win(window, "Ann")
    elsewhere = shutil.copytree(home, tmp_path / "elsewhere")
    win_and_leave(elsewhere, "Kim")
    for name in "arcade.db", "hall-of-fame.jsonl":
        (elsewhere / name).replace(home / name)
    win(window, "Sam")
    assert (winners(home), reports) == (["Ann", "Kim", "Sam"], [])


def test_a_file_replaced_in_the_middle_of_a_save_still_gets_it(window, store, home, reports):
    win(window, "Ann")
    arriving = home / "arriving"
    shutil.copy(home / "arcade.db", arriving)

    def change():
        if arriving.exists():
            arriving.replace(home / "arcade.db")
        note(window.database, 1)()

    window.database.write(change)
    assert (store.preferences.value("note"), reports) == (1, [])


@pytest.mark.parametrize("was_open", [False, True])
def test_a_newer_file_is_reported_and_never_written(window, home, reports, was_open):
    win_and_leave(home, "Ann")
    if was_open:
        assert window.names() == ["Ann"]
    with another_program(home) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
    files = home / "arcade.db", home / "hall-of-fame.jsonl"
    before = [file.read_bytes() for file in files]
    win(window, "Sam")
    window.close()
    assert [file.read_bytes() for file in files] == before
    assert "newer version" in reports[0]
    assert "could still not be saved" in reports[-1]


def test_a_part_of_a_win_that_breaks_a_constraint_leaves_the_rest(play, home, store):
    game = play.sokoban(THREE_LEVELS)
    with another_program(home) as other:
        other.execute(
            "CREATE TRIGGER no BEFORE INSERT ON bookmark BEGIN SELECT raise(ABORT, 'no'); END"
        )
    game.walk(solve(game.scene.game.board, seconds=5).moves)
    assert game.shows("was left out")
    assert winners(home) == ["Sam"]


def test_a_row_of_the_wrong_type_costs_only_itself(window, reports):
    query = "VALUES ('1', 'Pairs', 'good', ''), ('2', 'Pairs', x'00', '')"
    assert [row.result for row in window.database.rows(DailyFinish, query)] == ["good"]
    assert ["was skipped" in report for report in reports] == [True]


def test_every_commit_syncs_its_folder(window):
    extra = 3
    assert window.database.value("PRAGMA synchronous") == extra


def test_an_old_sqlite_is_named(arcade, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 22, 0))
    status, _, errors = arcade("levels")
    assert (status, "needs 3.24 or later" in errors) == (1, True)


def test_an_address_has_no_slash_for_sqlite_to_take_for_a_server(tmp_path):
    assert "/" not in address_of(tmp_path / "a?b#c%20.db")
    win_and_leave(tmp_path / "a?b#c%20".replace("?", "" if os.name == "nt" else "?"), "Sam")
    assert len(list(tmp_path.glob("a*%20/arcade.db"))) == 1


def test_no_background_work_outlives_closing(home):
    database, closing_began, done = open_store(GAMES, home, print).database, Event(), []
    database.in_background(lambda: (closing_began.wait(), time.sleep(0.05), done.append(True)))
    closing_began.set()
    database.close()
    assert done
