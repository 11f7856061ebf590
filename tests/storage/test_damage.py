"""The daily copies, and recovery from damage."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from functools import partial

import pytest

from arcade.errors import OutOfReachError
from arcade.storage.database import SaveError
from arcade.storage.database.copies import copies_in, copy_of_the_day, make_daily_copy
from arcade.storage.sharing.folder import joined_names
from tests.support.faults import at_once, every_moment_of, full_disk
from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS
from tests.support.stores import won_by
from tests.support.winning import corridor, win, win_and_leave, window_at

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


def change_bytes(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def date_the_copy(path, day):
    copy = copies_in(path.parent)[0].rename(copy_of_the_day(path.parent, date(2020, 1, day)))
    os.utime(copy, (datetime(2020, 1, day, 12).timestamp(),) * 2)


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


@pytest.fixture(params=["small", "large"])
def any_size(request, monkeypatch):
    """A large file is not tested at the start."""
    if request.param == "large":
        monkeypatch.setattr("arcade.storage.database.file.TESTED_AT_START_BYTES", 0)


@pytest.mark.parametrize("damage", [lose_the_end, garble, garble_table])
def test_a_damaged_file_is_kept_and_the_games_come_back(path, window, home, reports, damage):
    damage(path)
    damaged = path.read_bytes()
    assert sorted(window.names()) == ["Ann", "Bob"]
    [kept], [report] = set_aside(home), reports
    assert kept.read_bytes() == damaged
    assert report.startswith(f"{path} was damaged, and is kept as {kept.name}.")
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
        f"{path} was missing or empty. Your games are back from the copy of 2020-01-02. Your "
        "ranked wins are back from the Hall of Fame. Other play since then may be lost."
    ]


@pytest.mark.parametrize("damage", [lose_the_end, garble, empty])
def test_a_damaged_copy_is_passed_over(path, window, home, reports, damage):
    damage(copies_in(home)[0])
    garble(path)
    window.names()
    assert "2020-01-01" in reports[0]


def test_without_a_good_copy_the_hall_of_fame_gives_the_wins_back(path, window, home, reports):
    for file in path, *copies_in(home):
        garble(file)
    win(window, "Sam")
    assert [len(won_by(window, name)) for name in ("Ann", "Bob", "Sam")] == [1, 1, 1]
    assert window.profile("Ann").count_stars() == 1
    assert ["no copy to go back to" in report for report in reports] == [True]


def test_no_zeroed_page_loses_a_win(home, tmp_path):
    win_and_leave(home, "Sam", wins=5)
    for page in range((home / "arcade.db").stat().st_size // PAGE):
        folder = shutil.copytree(home, tmp_path / str(page))
        with (folder / "arcade.db").open("r+b") as file:
            file.seek(page * PAGE)
            file.write(bytes(PAGE))
        window = window_at(folder, lambda _: None)
        assert (window.names(), len(won_by(window))) == (["Sam"], 5)
        assert window.profile("Sam").count_stars() == 5


def test_a_damaged_index_loses_nothing_and_brings_nothing_back(path, window, play, reports):
    play.sokoban(ROOM).walk("ud").press("q")
    window.remove_player("Ann")
    window.close()
    garble_table(path, "sqlite_autoindex_position_1")
    assert window.names() == ["Bob", "Sam"]
    assert reports[0].endswith("All that it held could still be read.")
    assert play.sokoban(ROOM).shows("Moves 2")


def test_the_message_names_what_may_be_lost(path, window, play, reports):
    play.sokoban(ROOM).walk("ud").press("q")
    garble_table(path, "line")
    window.names()
    assert reports[0].endswith("Later changes to unfinished levels may be lost.")


def test_unranked_wins_outlast_the_loss_of_their_player_and_board(path, window, play, reports):
    play.sokoban(ROOM, name="Kim").press("m").type(ROOM_SOLUTION).press("enter").interrupt()
    copies_in(path.parent)[0].unlink()
    garble_table(path, "player"), garble_table(path, "board")
    assert "now under Unknown player 1" in (window.names() and reports[0])
    assert len(won_by(window, "Unknown player 1")) == 1


def test_recovery_never_resumes_sharing(arcade, home, tmp_path, window):
    (shared := tmp_path / "shared").mkdir()
    arcade("scores", "--join", shared, "--name", "Sam")
    win_and_leave(home, "Sam")
    arcade("scores", "--leave", "--name", "Sam")
    win_and_leave(home, "Sam", wins=2)
    (home / "arcade.db").unlink()
    assert "Sharing with friends is off" in arcade("scores", "--plain")[2]
    assert (list(shared.glob("*.jsonl")), joined_names(window)) == ([], [])
    assert len(won_by(window)) == 2


def test_a_database_that_was_repaired_with_dump_opens_whole(path, window, play, reports):
    play.sokoban(ROOM).walk("ud").press("q")
    with closing(sqlite3.connect(path)) as old:
        script = "\n".join(old.iterdump())
    path.unlink()
    with closing(sqlite3.connect(path)) as new:
        new.executescript(script)
    assert (window.names(), reports) == (["Ann", "Bob", "Sam"], [])
    assert play.sokoban(ROOM).shows("Moves 2")


@pytest.mark.usefixtures("any_size")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"Annann", b"A\xffnann"),
        (b'"Kept"', b'"K\xffpt"'),
        (b"broken_rows  TEXT", b"broken_rowz  TEXT"),
        (b"CREATE TABLE line", b"CREATE TABLF line"),
        (b"Half way", b"Half\xffway"),
    ],
)
def test_one_bad_byte_is_damage_and_costs_no_line(path, arcade, play, window, write, old, new):
    arcade("import", write("trio.sok", THREE_LEVELS))
    window.preferences.remember("note", "Kept")
    play.sokoban(ROOM).walk("ud").command("mark").type("Half way").press("enter", "q")
    window.close()
    change_bytes(path, old, new)
    game = play.sokoban(ROOM).walk("u").press("q")
    assert arcade("backup", "backup.zip")[0] == arcade("restore", "backup.zip")[0] == 0
    assert play.sokoban(ROOM).shows("Moves 3")
    assert (sorted(window.names()), len(set_aside(path.parent))) == (["Ann", "Bob", "Sam"], 1)
    assert not game.running


def test_json_that_does_not_parse_is_damage(path, arcade, window, home):
    window.preferences.remember("note", "Kept")
    window.close()
    change_bytes(path, b'"Kept"', b'"Kept!')
    status, _, errors = arcade("levels")
    assert (status, "Later changes to settings may be lost" in errors) == (0, True)


def test_damage_that_stops_a_command_is_recovered_for_the_next(path, arcade, window, monkeypatch):
    monkeypatch.setattr("arcade.storage.database.file.TESTED_AT_START_BYTES", 0)
    window.preferences.remember("note", "Kept")
    window.close()
    change_bytes(path, b'"Kept"', b'"Kept!')
    status, _, errors = arcade("levels")
    assert (status, "was damaged" in errors, "Start it again" in errors) == (1, True, True)
    assert arcade("levels")[::2] == (0, "")


@pytest.mark.parametrize("version", [-1, 3, 1 << 20])
def test_an_impossible_version_is_damage(path, window, reports, version):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {version}")
    assert window.names() == ["Ann", "Bob"]
    assert reports[0].endswith("All that it held could still be read.")


def test_a_line_that_no_longer_replays_is_cut_short(path, play):
    play.sokoban(ROOM).walk("udud").press("q")
    change_bytes(path, b"udud", b"udUd")
    game = play.sokoban(ROOM)
    assert game.shows("was damaged", "Moves 2")
    assert game.press("u", "u").shows("Moves 0")


@pytest.mark.usefixtures("any_size")
def test_the_save_that_meets_the_damage_is_not_lost(path, window, home):
    garble_table(path, "star")
    win(window, "Sam")
    assert (window.names(), len(set_aside(home))) == (["Ann", "Bob", "Sam"], 1)


@pytest.mark.usefixtures("any_size")
def test_two_open_windows_do_not_both_recover(path, window, home, reports):
    other = window_at(home, reports.append)
    garble_table(path, "star")
    assert window.names() == other.names()
    win(window, "Sam")
    win(other, "Kim")
    assert window.names() == ["Ann", "Bob", "Sam", "Kim"]
    assert (len(set_aside(home)), len(reports)) == (1, 1)


def test_work_that_meets_damage_fails_and_can_be_done_again(path, window, home, monkeypatch):
    monkeypatch.setattr("arcade.storage.database.file.TESTED_AT_START_BYTES", 0)
    garble_table(path, "star")
    with pytest.raises(SaveError, match="try again"), window.database.transaction():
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
    for moment in every_moment_of(
        lambda: window_at(home, print).names(), home, tmp_path, stride=40
    ):
        assert window_at(moment, print).names() == ["Ann", "Bob"]
        assert [kept.read_bytes() for kept in set_aside(moment)] == [damaged]


def test_a_recovery_on_a_full_disk_is_finished_once_there_is_room(path, window, reports):
    garble(path)
    with full_disk():
        win(window, "Sam")
        with pytest.raises(OutOfReachError, match="cannot be recovered yet"):
            window.names()
    window.catch_up()
    assert window.names() == ["Ann", "Bob", "Sam"]
    assert "is kept as" in reports[-1]


def test_a_bad_copy_never_displaces_a_good_one(path, window):
    make_daily_copy(path.parent, window.contents.schema, date(2020, 1, 3))
    before = {copy: copy.read_bytes() for copy in copies_in(path.parent)}
    garble_table(path)
    for day in 3, 4:
        with pytest.raises(sqlite3.DatabaseError):
            make_daily_copy(path.parent, window.contents.schema, date(2020, 1, day))
    assert {copy: copy.read_bytes() for copy in copies_in(path.parent)} == before


@pytest.mark.usefixtures("any_size")
def test_damage_that_no_query_meets_is_found_by_the_days_copy(path, window, home):
    garble_table(path, "pairs_seat")
    window.preferences.remember("note", 1)
    assert (window.names(), len(set_aside(home))) == (["Ann", "Bob"], 1)


def test_the_three_newest_copies_are_kept(path, home):
    for day in 3, 4, 5:
        win_and_leave(home, f"P{day}")
        date_the_copy(path, day)
    assert [copy.stem[-2:] for copy in copies_in(path.parent)] == ["05", "04", "03"]


def test_only_the_first_play_of_a_day_makes_a_copy(path, home, arcade):
    assert (arcade("scores", "--plain")[0], len(copies_in(path.parent))) == (0, 2)
    win_and_leave(home, "Sam")
    todays = copies_in(path.parent)[0].read_bytes()
    win_and_leave(home, "Kim")
    assert (len(copies_in(path.parent)), copies_in(path.parent)[0].read_bytes()) == (3, todays)


@pytest.mark.parametrize("damage", [empty, os.remove, garble])
def test_a_lost_hall_of_fame_comes_back_from_the_copy(path, window, home, reports, damage):
    win(window, "Sam")  # today's copy has this one,
    win(window, "Kim")  # but not this
    damage(home / "hall-of-fame.jsonl")
    assert [entry.name for entry in window.hall.entries()] == ["Ann", "Bob", "Sam"]
    assert len(window_at(home, reports.append).hall.entries()) == 3
    [report] = reports
    assert report.endswith("3 entries are back. 1 entry was in no copy, and is lost.")


def test_an_entry_that_no_longer_replays_comes_back_from_the_copy(path, window, home, reports):
    change_bytes(home / "hall-of-fame.jsonl", b'"moves":"R"', b'"moves":"L"')
    assert [entry.name for entry in window.hall.entries()] == ["Ann", "Bob"]
    assert reports[0].endswith("2 entries are back.")


def test_an_emptied_hall_of_fame_is_mended_before_it_is_copied(path, home):
    empty(home / "hall-of-fame.jsonl")
    for day in 3, 4, 5:
        win_and_leave(home, f"P{day}")
        date_the_copy(path, day)
    assert len(window_at(home, pytest.fail).hall.entries()) == 5


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_no_copy_is_more_readable_than_its_original(path, window, home, arcade, tmp_path):
    path.chmod(0o600)
    window.remove_player("Ann")
    window.close()
    garble_table(path)
    arcade("backup", "backup.zip")
    made = [*home.glob("*.db"), *home.glob("*/*.zip"), tmp_path / "backup.zip"]
    assert {each.stat().st_mode & 0o777 for each in made} == {0o600}


@pytest.mark.parametrize("name", ["arcade.db", "hall-of-fame.jsonl"])
def test_a_backup_from_before_a_loss_is_not_replaced(path, home, arcade, name):
    win_and_leave(home, "Sam"), arcade("backup", "backup.zip"), win_and_leave(home, "Kim")
    arcade("backup", "backup.zip")
    garble_table(path, "drawing") if name == "arcade.db" else empty(home / name)
    status, _, errors = arcade("backup", "backup.zip")
    assert (status, "use 'arcade restore'" in errors) == (1, True)
    assert arcade("restore", "backup.zip")[0] == arcade("backup", "backup.zip")[0] == 0


def test_a_removed_player_stays_removed(path, window):
    window.remove_player("Ann")
    window.close()
    garble_table(path, "preference")
    assert (window.names(), len(window.hall.entries())) == (["Bob"], 1)


def test_a_renamed_player_stays_one_player(path, window):
    window.rename_player("Ann", "Anna")
    window.close()
    path.unlink()
    assert window.names() == ["Anna", "Bob"]


def test_the_message_does_not_claim_wins_from_a_lost_hall_of_fame(path, home, window, reports):
    path.unlink(), (home / "hall-of-fame.jsonl").unlink()
    window.names()
    assert "The Hall of Fame's file is missing or damaged too." in reports[0]


def test_a_hall_of_fame_with_a_bad_first_line_still_gives_the_wins_back(path, home, window):
    path.unlink(), shutil.rmtree(home / "copies")
    change_bytes(home / "hall-of-fame.jsonl", b'"format"', b'"formbt"')
    assert (len(won_by(window, "Ann")), window.hall.file.count_lost()) == (1, 0)


def test_a_file_that_has_lost_its_newest_tables_does_not_pass_for_an_older_one(
    path, window, reports
):
    with closing(sqlite3.connect(path)) as connection:
        for table in "arrival", "old_par", "board_edit", "hall_entry", "backup", "worked_out_star":
            connection.execute(f"DROP TABLE {table}")
    window.names()
    assert "solutions" in reports[0]


def test_an_entry_that_has_lost_its_board_comes_back_from_the_copy(path, window, home, reports):
    change_bytes(home / "hall-of-fame.jsonl", b'"level":', b'"lever":')
    assert [entry.name for entry in window.hall.entries()] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        (b"sokoban " + corridor(1).key[:4].encode(), b"sokoban ####", "stars"),
        (bytes([1, 3, 2, 4]), bytes([1, 19, 2, 4]), "Pairs"),
    ],
)
def test_a_value_that_the_game_never_writes_is_damage(path, play, window, reports, old, new, word):
    play.pairs().turn(1, 3, 2, 4, 5, 7, 6, 8)
    change_bytes(path, old, new)
    window.names()
    assert word in reports[0].partition("Later changes")[2]
