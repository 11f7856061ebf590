"""Two offices and a shared folder."""

import json
import os
import re
import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from arcade.kit.settings import SHARED_FOLDER
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.library import Library
from arcade.storage.backups.restoring import restore
from arcade.storage.hall.file import HallFile
from arcade.storage.sharing.folder import share
from tests.support.daily import finish_daily
from tests.support.headless import Arcade
from tests.support.levels import ROOM, ROOM_SOLUTION
from tests.support.stores import store_at, tables

PRIVATE = f"Secret plan\n\n{ROOM}Author: kim@example.org\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


def join(arcade, folder, name="Sam"):
    return arcade.hall(name=name).press("n", "enter").type(str(folder)).press("enter").wait(1)


@pytest.fixture
def here(play, folder):
    join(play, folder)
    return play


@pytest.fixture
def there(tmp_path, folder):
    join(office := Arcade(tmp_path / "office"), folder, "Kim")
    return office


def win_the_first(arcade, name="Sam", detours=0):
    campaign = Library(store_at(arcade.home)).named("campaign")
    return arcade.collection(campaign, name=name).wait(1).walk("rl" * detours + "rrr").wait(1)


def published(folder):
    return "".join(file.read_text() for file in folder.iterdir())


def rows(arcade, table=1):
    arcade.menu().wait(1)
    return [(row.name, row.imported) for row in tables(store_at(arcade.home))[table].rows]


def test_joining_says_what_is_sent_and_shows_who_is_there(play, there, folder):
    win_the_first(there, "Kim")
    screen = play.menu().click("Settings").click("Friends")
    assert screen.shows("including earlier ones", "exact time, your time zone", "Join as Sam")
    assert screen.press("enter").type("nowhere").press("enter").shows("There is no such folder")
    screen.press("ctrl-u").type(f"'{folder}' ").press("enter").wait(1)
    assert screen.shows("You have joined.", "Kim", "last played 2030-03-14")


def test_each_installation_writes_its_own_entries_to_one_file(here, there, folder):
    win_the_first(there, "Kim")
    assert win_the_first(here, detours=1).shows("Number 2")
    assert [file.read_text().count('"name"') for file in folder.iterdir()] == [1, 1]
    assert rows(there) == [("Kim", False), ("Sam", True)]


def test_only_those_who_have_joined_are_shared(here, folder):
    win_the_first(here, "root"), win_the_first(here)
    assert ("Sam" in published(folder), "root" in published(folder)) == (True, False)


def test_a_setting_alone_shares_nobody(play, folder):
    play.sokoban(ROOM, shared_folder=str(folder)).walk(ROOM_SOLUTION).wait(1)
    assert published(folder) == ""


def test_another_folder_needs_everyones_word_again(here, folder, tmp_path):
    win_the_first(here), win_the_first(here, "Ann")
    (other := tmp_path / "other").mkdir()
    assert join(here, other, "Ann").shows("Sam joined another folder")
    assert (published(folder), "Sam" in published(other), "Ann" in published(other)) == (
        "",
        False,
        True,
    )


def test_leaving_takes_the_file_away_and_reads_no_more(here, there, folder):
    win_the_first(here)
    screen = here.hall().press("n").click("Leave").press("enter").wait(1)
    assert (screen.shows("Join as Sam"), screen.app.settings[SHARED_FOLDER]) == (True, "")
    assert published(folder) == ""


def test_a_private_level_is_sent_as_a_key_and_counts_once_the_friend_has_it(
    here, there, folder, arcade, write, store
):
    there.sokoban(PRIVATE, name="Kim").walk(ROOM_SOLUTION).wait(1)
    assert ROOM_SOLUTION in published(folder)
    assert not any(text in published(folder) for text in ("#", "Secret", "example", "Tests"))
    assert rows(here, 0) == []
    arcade("import", write("mine.sok", f"My copy\n\n{ROOM}"))
    assert rows(here) == [("Kim", True)]
    assert tables(store)[1].title == "Sokoban: mine, Level 1: My copy"


def test_moves_that_waited_for_their_board_must_still_win(here, there, folder):
    there.sokoban(PRIVATE, name="Kim").walk(ROOM_SOLUTION).wait(1)
    [file] = folder.iterdir()
    file.write_text(file.read_text().replace(ROOM_SOLUTION, "rR"))
    here.sokoban(ROOM).wait(1).walk(ROOM_SOLUTION)
    assert rows(here, 0) == [("Sam", False)]


def test_a_namesake_is_another_player_until_you_say_that_it_is_you(here, folder, tmp_path, store):
    join(laptop := Arcade(tmp_path / "laptop", here.today - timedelta(hours=1)), folder)
    finish_daily(laptop, detours=10), win_the_first(laptop, detours=1)
    assert finish_daily(here).shows("You beat Other Sam today by 20 moves.")
    win_the_first(here)
    assert rows(here, 0) == rows(here, -1) == [("Sam", False), ("Other Sam", True)]
    assert here.hall().press("n", "end", "enter").click("This is me").shows("is Sam here")
    assert (rows(here, 0), rows(here, -1)) == ([("Sam", False)], [("Sam", True)])


def about(arcade, friend, name="Sam"):
    return arcade.hall(name=name).wait(1).press("n").click(f"● {friend}").press("enter")


def week(arcade, name="Sam"):
    """Each row's name and points."""
    return re.findall(r"│ +=?\d (\w+(?: \w+)*)  .* (\d+) +│", arcade.daily(name=name).wait(1).text)


@pytest.fixture
def laptop(here, folder, tmp_path):
    """Sam plays there on one day, and on both machines the next."""
    join(laptop := Arcade(tmp_path / "laptop", here.today - timedelta(1)), folder)
    finish_daily(laptop)
    laptop.today = here.today - timedelta(hours=1)
    finish_daily(laptop, detours=47), finish_daily(here)
    return laptop


def test_everyone_sees_one_player_once_both_machines_have_said_so(here, there, laptop):
    apart = [("Sam", "150"), ("Other Sam", "100"), ("Kim", "0")]
    assert about(here, "Other Sam").click("This is me").wait(1).shows("say so on that machine")
    assert week(there, "Kim") == apart
    assert not about(laptop, "Other Sam").click("This is me").wait(1).shows("say so")
    assert week(there, "Kim") == [("Sam", "150"), ("Kim", "0")]
    finish_daily(there, "Kim")
    assert week(here) == week(laptop) == week(there, "Kim") == [("Sam", "150"), ("Kim", "100")]
    about(here, "Sam").click("This is not").wait(1)
    assert len(week(there, "Kim")) == 3


def test_an_old_copy_of_a_file_does_not_bring_a_claim_back(here, there, laptop, folder):
    for machine in (here, laptop):
        about(machine, "Other Sam").click("This is me").wait(1)
    old = {file.stem: file.read_bytes() for file in folder.iterdir()}
    about(here, "Sam").click("This is not").wait(1)
    for name, data in old.items():
        (folder / f"{name}z.jsonl").write_bytes(data)
    assert len(week(there, "Kim")) == 3


def test_one_file_cannot_speak_for_both_machines(here, there, laptop, folder):
    one, other = (store_at(each.home).profile("Sam").id for each in (here, laptop))
    claims = [{"player": a, "same_as": [b], "made": 1} for a, b in [(one, other), (other, one)]]
    heading = {"format": "curses-arcade scores", "version": 1, "claims": claims}
    (folder / "scores-both.jsonl").write_text(json.dumps(heading))
    assert len(week(there, "Kim")) == 3


def test_a_friend_on_two_machines_is_removed_and_let_in_as_one(here, there, laptop):
    for machine in (here, laptop):
        about(machine, "Other Sam").click("This is me").wait(1)
    assert about(there, "Sam", "Kim").click("Remove them").text.count("removed") == 1
    assert week(there, "Kim") == []
    about(there, "Sam", "Kim").click("Show their scores again").wait(1)
    assert week(there, "Kim") == [("Sam", "150"), ("Kim", "0")]


def test_a_nickname_shows_everywhere_but_to_scripts(here, laptop, arcade, folder):
    prompt = about(here, "Other Sam").click("Give them a nickname")
    assert prompt.type("sam").press("enter").shows("Someone else is called sam here.")
    assert prompt.press("ctrl-u").type("Tall Sam").press("enter").shows("● Tall Sam")
    assert (week(here)[0], rows(here, -1)) == (("Tall Sam", "150"), [("Tall Sam", True)])
    assert "Tall" not in arcade("scores", "--json")[1] + published(folder)
    prompt = about(here, "Tall Sam").click("Give them a nickname")
    assert prompt.press("ctrl-u", "enter").shows("● Other Sam")


def test_a_name_that_is_left_as_it_is_does_not_become_a_nickname(here, there):
    win_the_first(there, "Kim")
    about(here, "Kim").click("Give them a nickname").press("enter")
    store_at(there.home).rename_player("Kim", "Kimberly")
    there.menu(name="Kimberly").wait(1)
    assert rows(here) == [("Kimberly", True)]


def test_the_menu_names_a_namesake_without_reading_every_entry(
    here, there, folder, tmp_path, mocker
):
    there.today -= timedelta(1)
    win_the_first(there, "Kim")
    join(namesake := Arcade(tmp_path / "namesake"), folder, "Kim")
    finish_daily(namesake, "Kim")
    assert here.menu().wait(1).shows("Other Kim has played today.")
    parsing = mocker.spy(HallFile, "_parsed")
    assert here.menu().shows("Other Kim has played today.")
    assert {len(call.args[1]) for call in parsing.call_args_list} == {1}


def test_a_removed_child_is_not_listed_among_friends(play, store):
    play.menu().click("Kids' corner").press("enter").type("grownup")
    assert "Cat" in store.names()
    store.remove_player("Cat")
    assert not play.hall().press("n").shows("Cat")


def test_nicknames_and_claims_come_back_from_a_backup(here, there, laptop, tmp_path):
    for machine in (here, laptop):
        about(machine, "Other Sam").click("This is me").wait(1)
    about(there, "Sam", "Kim").click("Give them a nickname").type("Sammy").press("enter")
    restore(store_at(there.home), store_at(tmp_path / "new"), may_share=False)
    assert week(Arcade(tmp_path / "new"), "Kim") == [("Sammy", "150"), ("Kim", "0")]


def test_namesakes_with_the_longest_name_keep_their_entries(here, folder, tmp_path):
    name = "x" * 40
    for machine in "abc":
        join(other := Arcade(tmp_path / machine), folder, name)
        win_the_first(other, name)
    assert len(set(rows(here))) == 3


def test_a_removed_entry_stays_removed(here, there):
    win_the_first(there, "Kim")
    hall = here.hall().wait(1).click("Level 1")
    assert hall.shows("Kim")
    assert not hall.press("x", "y").shows("Kim")
    win_the_first(there, "Kim", detours=1)
    assert rows(here) == [("Kim", True)]
    assert [len(entry.moves) for entry in store_at(here.home).hall.entries()] == [5]


def test_a_removed_friend_stays_removed_until_let_in(here, there):
    win_the_first(there, "Kim")
    here.hall().wait(1).press("n", "end", "enter").click("Remove them")
    store_at(there.home).rename_player("Kim", "Kimberly")
    win_the_first(there, "Kimberly", detours=1)
    assert rows(here, 0) == []
    here.hall().press("n", "end", "enter").click("Show their scores again").wait(1)
    assert rows(here, 0) == [("Kimberly", True)]


def test_a_conflict_copy_does_not_bring_a_removed_player_back(here, folder, store):
    win_the_first(here)
    shutil.copy(next(folder.iterdir()), folder / "scores-a (conflicted copy).jsonl")
    store.remove_player("Sam")
    assert rows(here, 0) == []


@pytest.mark.parametrize("bytes_so_far", [0, 20, 70, -20])
@pytest.mark.parametrize("padding", [b"", b"\0" * 50])
def test_a_half_synced_file_draws_no_complaint(here, there, folder, bytes_so_far, padding):
    win_the_first(there, "Kim")
    [file] = folder.iterdir()
    file.write_bytes((whole := file.read_bytes())[:bytes_so_far] + padding)
    assert here.menu().wait(1).manager.alerts == []
    file.write_bytes(whole)
    assert rows(here) == [("Kim", True)]


def test_a_bad_file_is_told_of_once(here, there, folder):
    win_the_first(there, "Kim")
    [file] = folder.iterdir()
    file.write_text(file.read_text().replace("rRR", "lll"))
    (folder / "scores-b.jsonl").mkdir()
    if hasattr(os, "mkfifo"):
        os.mkfifo(folder / "scores-c.jsonl")
    assert here.menu(size=(24, 200)).wait(1).shows("1 entry was refused")
    assert not here.menu(size=(24, 200)).wait(1).shows("refused")


def test_a_table_shows_a_friends_file_that_has_only_just_come(here, there):
    win_the_first(there, "Kim"), finish_daily(there, "Kim")
    hall = here.daily().press("f")
    assert hall.shows("Daily Sokoban 2030-03-14", "Looking for friends' scores")
    assert hall.wait(1).shows("Daily Sokoban 2030-03-14", "Kim *")


def test_a_missing_folder_is_told_of_and_never_made(here, folder):
    folder.rmdir()
    game = here.sokoban(ROOM, size=(24, 200)).wait(1)
    assert game.shows("is missing")
    assert (game.walk(ROOM_SOLUTION).wait(1).shows("You won"), folder.exists()) == (True, False)


def test_a_folder_that_never_answers_holds_up_nothing(here, mocker):
    mocker.patch("tests.support.headless.InlineJob.poll", return_value=None)
    game = win_the_first(here)
    assert game.shows("You won")
    game.interrupt()
    assert all(job.closed for job in game.jobs)


def test_another_spelling_of_the_data_folder_is_the_same_installation(here, store, folder):
    win_the_first(here)
    for spelling in (f"{here.home}/", f"{here.home}/./"):
        assert share(Path(spelling), store.contents, str(folder), here.today) == []
    assert len(list(folder.iterdir())) == 1


def test_the_command_line_joins_shares_and_leaves(arcade, folder, monkeypatch):
    for wait in ("context._SECONDS_TO_SHARE_ON_LEAVING", "scores.SECONDS_TO_SHARE"):
        monkeypatch.setattr(f"arcade.cli.{wait}", 60)  # so that a slow machine passes too
    assert "your time zone" in arcade("scores", "--join", folder, "--name", "Sam")[1]
    arcade("sokoban", "--plain", "--name", "Sam", typed="0\n63\n")
    assert "Sam" in published(folder)
    arcade("scores", "--leave", "--name", "Sam")
    assert published(folder) == ""


@pytest.mark.parametrize(
    ("detours", "line"),
    [
        (None, "Kim has played today."),
        (3, "Kim beat you today by 4 moves."),
        (1, "You and Kim are level today."),
        (0, "You beat Kim today by 2 moves."),
    ],
)
def test_the_menu_says_how_you_stand(here, there, detours, line):
    finish_daily(there, "Kim", detours=1)
    if detours is not None:
        finish_daily(here, detours=detours)
    assert here.menu().wait(1).shows(line)


def test_the_week_is_a_table_and_equal_totals_share_a_place(here, there):
    for _ in range(2):
        here.today = there.today = here.today + timedelta(1)
        finish_daily(there, "Kim")
        lines = [line.strip(" │").split() for line in finish_daily(here).text.splitlines()]
    for name in ("Sam", "Kim"):
        assert ["=1", name, *"····", "100", "100", "200"] in lines


def test_the_week_ends_on_sunday_and_has_a_winner(here, there):
    here.today = there.today = datetime(2030, 3, 17, 12)
    finish_daily(there, "Kim")
    assert not finish_daily(here, detours=5).shows("Last week")
    here.today += timedelta(1)
    assert week(here) == [("Sam", "0"), ("Kim", "0")]
    daily = finish_daily(here)
    assert daily.shows("Last week's winner: Kim, with 100 points.", "100 points at par")
    assert daily.press("c").shows("This week: number 1 of 2, with 100 points.")


def test_the_standing_is_spoken_and_printed(here, there, arcade, replies):
    here.today = there.today = datetime.now()
    finish_daily(there, "Kim"), finish_daily(here, detours=5)
    assert "This week: number 2 of 2" in arcade("daily", "--plain", "--name", "Sam")[1]
    heard = replies(["daily"])[-1]
    assert "This week: number 2 of 2" in heard
    assert "Leading this week: Kim, with 100 points." in heard


def test_the_daily_screen_leads_to_joining_and_friends_go_on_leaving(play, there, folder):
    finish_daily(there, "Kim")
    screen = play.daily().press("end", "enter", "enter").type(str(folder)).press("enter").wait(1)
    assert screen.press("q").shows("Kim")
    assert not screen.press("n", "down", "enter", "q").shows("Kim")
    assert not play.menu().wait(1).shows("Kim")
    join(play, folder)
    assert play.daily().shows("Kim")


def test_with_no_friends_none_of_it_shows(play):
    finish_daily(play, "Ann")
    assert not any(
        word in finish_daily(play).text + play.menu().text for word in ("This week", "Ann")
    )


def test_equal_results_are_shown_as_equal(here, there, arcade):
    win_the_first(there, "Kim")
    game = win_the_first(here)
    assert game.shows("Joint number 1")
    hall = game.press("f")
    assert hall.locate("=1  Sam") < hall.locate("=1  Kim")
    assert " =1. Kim" in arcade("scores", "--plain")[1]


def test_one_key_copies_the_result_and_the_command_prints_it(play, arcade, mocker):
    today = mocker.patch("arcade.cli.daily.date").today.return_value = play.today.date()
    daily = finish_daily(play, detours=20).press("down", "enter")
    deal = daily.scene.game
    first, *rest = sorted(deal.on_table, key=deal.family)
    daily.turn(first, rest[-1], first, *rest).wait(1).press("enter", "c")
    heading, sokoban, bar, *pairs = arcade("daily", "--plain", "--name", "Sam")[1].splitlines()
    par = len(daily_level(today).levels[0].move_blocks[0].moves)
    assert heading == f"Arcade {today} · streak 1"
    assert sokoban.startswith(f"Sokoban {par + 40} moves, par {par} ★")
    assert bar == ("■" * (10 * par // (par + 40))).ljust(10, "□")
    assert pairs == ["Pairs 13 attempts, par 18, 0:00", "□" + "■" * 12]
    assert daily.shows(heading, sokoban)


def test_the_daily_screen_says_how_hard_and_how_far(play):
    daily = play.daily()
    assert daily.shows(daily_level(play.today.date()).levels[0].note("Difficulty") + ", par")
    assert daily.press("down", "enter").turn(1, 2).press("q").shows("1 attempt so far")
    assert daily.press("up", "enter").walk("lr").press("q").text.count("so far") == 2


def test_the_daily_screen_turns_over_at_midnight(play):
    play.today = datetime(2030, 3, 14, 23, 59)
    daily = play.daily()
    daily.terminal.time += 120
    assert daily.press("enter").shows("Daily 2030-03-15")


def test_a_link_to_the_folder_is_the_same_folder(here, folder, tmp_path):
    win_the_first(here)
    (tmp_path / "link").symlink_to(folder)
    join(here, tmp_path / "link", "Ann")
    assert "Sam" in published(folder)


def test_leaving_a_folder_that_is_away_is_finished_when_it_is_back(here, folder):
    win_the_first(here)
    away = folder.rename(folder.with_name("away"))
    assert here.hall(size=(24, 200)).press("n", "down", "enter").shows("still there")
    away.rename(folder)
    here.menu().wait(1)
    assert "Sam" not in published(folder)


def test_a_removed_friend_who_sent_no_id_is_told_from_a_namesake(here, there, folder, tmp_path):
    win_the_first(there, "Kim")
    [file] = folder.iterdir()
    file.write_text(re.sub('"player":"[0-9a-f]*",', "", file.read_text()))
    here.hall().wait(1).press("n", "end", "enter").click("Remove them")
    win_the_first(there, "Kim", detours=1)
    assert rows(here, 0) == []
    join(namesake := Arcade(tmp_path / "namesake"), folder, "Kim")
    win_the_first(namesake, "Kim")
    assert rows(here, 0) == [("Kim", True)]


def test_your_finish_on_another_machine_is_your_first_of_the_day(here, there):
    finish_daily(there, "Kim", detours=5)
    here.hall().wait(1).press("n", "end", "enter").click("This is me")
    assert finish_daily(here).shows("Streak: 1 day")
    assert rows(here, -1) == [("Sam", True)]


def test_an_entry_that_came_early_is_taken_when_its_day_comes(here, there):
    there.today += timedelta(3)
    win_the_first(there, "Kim")
    assert rows(here, 0) == []
    here.today = there.today
    assert rows(here, 0) == [("Kim", True)]
