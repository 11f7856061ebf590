"""The rolling copies, and the way back to them."""

import os
import sqlite3
from contextlib import closing
from datetime import date
from functools import partial

import pytest

from arcade.storage.copies import copies_of, copy_for, make_rolling_copy
from arcade.storage.database import SaveError
from tests.support.faults import at_once, every_moment_of, full_disk
from tests.support.winning import win, win_and_leave, window_at

PAGE = 4096


def lose_the_end(path):
    os.truncate(path, path.stat().st_size - PAGE)


def garble(path, offset=0):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xa5" * PAGE)


def garble_table(path, table="player"):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        [page] = connection.execute(query, [table]).fetchone()
    garble(path, (page - 1) * PAGE)


def empty(path):
    os.truncate(path, 0)


def date_the_copy(path, day):
    copy = copies_of(path)[0].rename(copy_for(path, date(2020, 1, day)))
    os.utime(copy, (day, day))


def set_aside(home):
    return list(home.glob("arcade-damaged-*.db"))


@pytest.fixture
def path(home):
    """Ann played on 1 January, and Bob on the 2nd."""
    for day, name in enumerate(["Ann", "Bob"], 1):
        win_and_leave(home, name)
        date_the_copy(home / "arcade.db", day)
    return home / "arcade.db"


@pytest.fixture
def window(home, reports):
    return window_at(home, reports.append)


@pytest.mark.parametrize("damage", [lose_the_end, garble, garble_table])
def test_a_damaged_file_is_kept_and_the_newest_copy_used(path, window, home, reports, damage):
    damage(path)
    damaged = path.read_bytes()
    assert window.names() == ["Ann", "Bob"]
    [kept] = set_aside(home)
    assert kept.read_bytes() == damaged
    assert reports == [
        f"{path} was damaged, and is kept as {kept.name}."
        " Your games are back as they were on 2020-01-02."
    ]
    assert win_and_leave(home, "Sam") == []
    assert len(window.hall.entries()) == 3


@pytest.mark.parametrize("was_open", [False, True])
@pytest.mark.parametrize("loss", [empty, os.remove])
def test_a_lost_file_comes_back_from_the_newest_copy(path, window, reports, loss, was_open):
    if was_open:
        window.names()
    loss(path)
    assert window.names() == ["Ann", "Bob"]
    assert reports == [
        f"{path} was missing or empty. Your games are back as they were on 2020-01-02."
    ]


@pytest.mark.parametrize("damage", [lose_the_end, garble, garble_table, empty])
def test_a_damaged_copy_is_passed_over(path, window, reports, damage):
    damage(copies_of(path)[0])
    garble(path)
    assert window.names() == ["Ann"]
    assert "2020-01-01" in reports[0]


def test_without_a_good_copy_play_starts_afresh_and_the_scores_stay(path, window, reports):
    for file in path, *copies_of(path):
        garble(file)
    win(window, "Sam")
    assert (window.names(), len(window.hall.entries())) == (["Sam"], 3)
    assert ["no copy to go back to" in report for report in reports] == [True]


def test_the_save_that_meets_the_damage_is_not_lost(path, window, home):
    garble_table(path, "star")
    win(window, "Sam")
    assert (window.names(), len(set_aside(home))) == (["Ann", "Bob", "Sam"], 1)


def test_two_open_windows_do_not_both_recover(path, window, home, reports):
    other = window_at(home, reports.append)
    garble_table(path, "star")
    assert window.names() == other.names()
    win(window, "Sam")
    win(other, "Kim")
    assert window.names() == ["Ann", "Bob", "Sam", "Kim"]
    assert (len(set_aside(home)), len(reports)) == (1, 1)


def test_a_window_that_met_damage_earlier_leaves_the_recovered_file_alone(path, window, home):
    garble_table(path, "star")
    with pytest.raises(SaveError), window.database.transaction():
        window.database.query("SELECT * FROM star")
    win_and_leave(home, "Sam")
    assert (window.names(), len(set_aside(home))) == (["Ann", "Bob", "Sam"], 1)


@pytest.mark.parametrize("damage", [garble, os.remove])
def test_of_eight_processes_that_meet_damage_one_recovers(path, window, home, damage):
    damage(path)
    told = at_once(partial(win_and_leave, home, f"P{number}") for number in range(8))
    assert sum("games are back" in report for reports in told for report in reports) == 1
    assert (len(window.names()), len(set_aside(home))) == (10, damage is garble)


def test_a_window_that_is_recovering_keeps_others_from_doing_so(path, home):
    def try_to_join_in(_news):
        other = sqlite3.connect(home / ".recovery", timeout=0)
        with closing(other), pytest.raises(sqlite3.OperationalError, match="locked") as refusal:
            other.execute("BEGIN EXCLUSIVE")
        refusals.append(refusal)

    refusals = []
    garble(path)
    assert (window_at(home, try_to_join_in).names(), len(refusals)) == (["Ann", "Bob"], 1)


def test_a_kill_at_any_step_of_a_recovery_loses_neither_file(path, home, tmp_path):
    garble(path)
    damaged = path.read_bytes()
    for moment in every_moment_of(lambda: window_at(home, print).names(), home, tmp_path):
        assert window_at(moment, print).names() == ["Ann", "Bob"]
        assert [kept.read_bytes() for kept in set_aside(moment)] == [damaged]


def test_a_recovery_on_a_full_disk_is_finished_once_there_is_room(path, window, reports):
    garble(path)
    with full_disk():
        win(window, "Sam")
    window.catch_up()
    assert window.names() == ["Ann", "Bob", "Sam"]
    assert "is kept as" in reports[0]


def test_a_bad_copy_never_displaces_a_good_one(path):
    make_rolling_copy(path, date(2020, 1, 3))
    before = {copy: copy.read_bytes() for copy in copies_of(path)}
    garble_table(path)
    for day in 3, 4:
        with pytest.raises(sqlite3.DatabaseError):
            make_rolling_copy(path, date(2020, 1, day))
    assert {copy: copy.read_bytes() for copy in copies_of(path)} == before


def test_damage_that_no_query_meets_is_found_by_the_days_copy(path, window, home):
    garble_table(path, "pairs_seat")
    window.preferences.remember("note", 1)
    assert (window.names(), len(set_aside(home))) == (["Ann", "Bob"], 1)


def test_the_three_newest_copies_are_kept(path, home):
    for day in 3, 4, 5:
        win_and_leave(home, f"P{day}")
        date_the_copy(path, day)
    assert [copy.stem[-2:] for copy in copies_of(path)] == ["05", "04", "03"]


def test_only_the_first_play_of_a_day_makes_a_copy(path, home, arcade):
    assert (arcade("scores", "--plain")[0], len(copies_of(path))) == (0, 2)
    win_and_leave(home, "Sam")
    todays = copies_of(path)[0].read_bytes()
    win_and_leave(home, "Kim")
    assert (len(copies_of(path)), copies_of(path)[0].read_bytes()) == (3, todays)
