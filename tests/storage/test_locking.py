"""Drives that refuse locks, where a folder beside the database stands in for one."""

import errno
import os
import time
from functools import partial
from itertools import count

import pytest

from arcade.storage.database.connection import connect
from tests.support.faults import Child, at_once, killed_writing_past, refuse_locks
from tests.support.levels import ROOM
from tests.support.stores import won_by
from tests.support.winning import win, win_and_leave, window_at


def without_locks(action, error=errno.ENOLCK):
    refuse_locks(error)
    return action()


def on_such_a_drive(action, error=errno.ENOLCK):
    return Child(partial(without_locks, action, error)).result()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("arcade.storage.database.connection._ABANDONED_SECONDS", 0.05)


@pytest.mark.parametrize("error", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_the_game_says_so_once_and_still_saves(play, error):
    def play_two_moves():
        game = play.sokoban(ROOM)
        screens = game.text, game.walk("r").wait(2).text, game.walk("r").wait(2).text
        game.interrupt()
        return sum("locked," in screen for screen in screens)

    assert on_such_a_drive(play_two_moves, error) == 1
    assert play.sokoban(ROOM).shows("Moves 2")


def test_a_command_says_so_in_one_line_and_does_its_work(arcade, write, home):
    status, _, errors = on_such_a_drive(partial(arcade, "import", write("room.sok", ROOM)))
    assert (status, errors.count("\n"), "cannot be locked" in errors) == (0, 1, True)
    assert "#@ $" in arcade("export", "room")[1]
    assert not (home / "arcade.db.lock").exists()


def test_writers_still_take_turns(home, store):
    players = (partial(win_and_leave, home, f"P{number}", 3) for number in range(4))
    told = at_once(partial(without_locks, player) for player in players)
    assert [len(reports) for reports in told] == [1] * 4
    assert len(store.hall.entries()) == 4 * 3


@pytest.mark.usefixtures("impatient")
def test_the_lock_of_a_killed_game_does_not_stop_saves_for_good(home, store):
    win_and_leave(home, "Ann")
    (home / "arcade.db.lock").mkdir()
    assert len(on_such_a_drive(partial(win_and_leave, home, "Sam"))) == 1
    assert store.names() == ["Ann", "Sam"]


@pytest.mark.usefixtures("impatient")
def test_a_commit_cut_short_is_rolled_back(tmp_path):
    def look(home):
        store = window_at(home, print)
        soundness = store.database.value("PRAGMA integrity_check")
        return soundness, store.names(), len(won_by(store))

    def kill_at_each_size():
        found = []
        for size in count(20_000, 12_000):
            win_and_leave(home := tmp_path / str(size), "Ann")
            if not killed_writing_past(size, partial(win, window_at(home, print), "Sam", 2)):
                break
            found.append(look(home))
        return found

    found = on_such_a_drive(kill_at_each_size)
    assert found
    assert found == [("ok", ["Ann"], 0)] * len(found)


@pytest.mark.parametrize("seconds_off", [-3600, 3600])
def test_a_lock_is_respected_whatever_the_drives_clock_says(home, seconds_off):
    win_and_leave(home, "Ann")
    (lock := home / "arcade.db.lock").mkdir()
    os.utime(lock, (time.time() + seconds_off,) * 2)

    def open_while_it_is_held():
        waits = []

        def wait(_seconds):
            waits.append(lock.stat().st_mtime)
            if len(waits) == 3:
                lock.rmdir()

        time.sleep = wait
        connect(home / "arcade.db").close()
        return len(waits), len(set(waits))

    assert on_such_a_drive(open_while_it_is_held) == (3, 1)
