from datetime import timedelta
from functools import partial

import pytest

from arcade.kit.settings import NAME, THEME
from arcade.lobby.choose_player import ChoosePlayerScene
from arcade.screen.events import Wheel
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.screens.library.picker import PickerScene
from arcade.sokoban.screens.navigation import open_level
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS
from tests.support.stores import tables


def picker(play, text=THREE_LEVELS):
    return play.scene(
        lambda app: PickerScene(app, LevelSet.of("trio", parse_sok(text)), partial(open_level, app))
    )


def test_q_on_the_first_screen_quits(play):
    menu = play.menu().click("Hall of Fame").press("q")
    assert menu.running
    assert not menu.press("q").running


def test_the_name_is_asked_once_and_remembered(play):
    welcome = play.scene(lambda app: ChoosePlayerScene(app, "Welcome!")).press("backspace", "enter")
    assert welcome.shows("A name has 1 to 40 characters.")
    welcome.type("Quinn?").press("enter")
    assert play.menu().app.settings[NAME] == "Quinn?"


def test_a_theme_chosen_in_the_game_applies_at_once_and_lasts(play):
    menu = play.menu(theme="default").click("Settings").press("down", "right", "right")
    assert menu.app.theme.name == "contrast"
    assert play.menu().app.settings[THEME] == "contrast"


def test_a_question_takes_the_place_of_the_list_until_it_is_closed(play):
    menu = play.menu().click("Endless Sokoban")
    assert not menu.shows("Settings")
    assert menu.press("q").shows("Settings")


def test_a_footer_key_can_be_clicked(play):
    assert play.sokoban(ROOM).walk("r").click("u undo").shows("Moves 0")


@pytest.mark.parametrize("file_stays", [True, False])
def test_continue_returns_to_the_level_even_if_its_file_has_gone(play, write, file_stays):
    path = write("mine.sok", THREE_LEVELS)
    first = play.menu()
    open_level(first.app, Library(first.app.store).open(str(path)), 2)
    first.walk("rr").interrupt()
    if not file_stays:
        path.unlink()
    menu = play.menu()
    assert menu.shows("Continue Sokoban", "Trio, level 3.")
    assert menu.press("enter").shows("Three", "#  @= #", "Moves 2")


def test_continue_says_so_when_there_is_nothing_left_to_return_to(play, write):
    first = play.menu()
    path = write("mine.sok", THREE_LEVELS)
    open_level(first.app, Library(first.app.store).open(str(path)), 2)
    first.interrupt()
    path.unlink()
    assert play.menu().press("enter").shows("That level of Trio is no longer there.", "Campaign")


def test_the_picker_opens_at_the_first_unsolved_level(play):
    play.sokoban(THREE_LEVELS).walk("rr")
    levels = picker(play)
    assert levels.shows("Solved 1 of 3", "✓ One", "2 ★★★", "broken", "Level 3: Three", "#@ =  #")
    assert levels.press("up").shows("Level 2 does not contain any boxes.")
    assert levels.press("up").shows("Your best: 2 moves, 2 pushes")


def test_the_picker_is_up_to_date_after_several_levels(play):
    levels = picker(play).press("enter", "n", "p").walk("rr").press("n", "n", "q")
    assert levels.shows("Solved 1 of 3", "Level 3: Three")


def test_the_picker_marks_a_level_finished_with_help(play):
    play.sokoban(THREE_LEVELS).press("m").type("rr").press("enter")
    assert picker(play).press("home").shows("2/2~", "Best moves/pushes", "~ means with help")


def test_the_picker_searches_and_scrolls(play):
    levels = picker(play, "".join(f"\nRoom {number}x\n\n{CORRIDOR}" for number in range(500)))
    assert levels.press("end").shows("Level 500: Room 499x")
    assert levels.send(Wheel(-3)).shows("Level 497")
    assert levels.press("/").type("q").shows("Nothing matches.")
    assert levels.press("backspace").type("room 77x").press("enter").shows("Level 78", "Moves 0")


def test_imported_collections_are_listed_with_progress(play, store):
    Library(store).add("trio", parse_sok(THREE_LEVELS))
    menu = play.menu().press("enter", "q").click("► Sokoban")
    assert menu.shows("Campaign", "Trio", "0/3")
    menu.press("end", "enter", "enter").walk("rr").press("q")
    assert menu.shows("Solved 1 of 3")
    assert menu.press("q").shows("1/3")


def test_a_level_leads_to_the_picker_and_on_to_other_collections(play):
    game = play.sokoban(THREE_LEVELS).press("tab", "tab", "home", "enter", "enter")
    assert game.shows("Campaign", "Level 1", "Moves 0")
    assert not game.press("q").running


def test_endless_prepares_the_next_level_while_one_is_played(play):
    menu = play.menu(seed=3).click("Endless Sokoban").press("enter").wait(1)
    first = menu.scene.level
    assert len(menu.jobs) == 2
    menu.walk(solutions_of(first)[0]).wait(0.5).press("enter")
    second = menu.scene.level
    assert second.rows != first.rows
    menu.walk(solutions_of(second)[0][0]).press("q").wait(1)
    assert all(job.closed for job in menu.jobs)
    assert menu.click("Continue Sokoban").shows("Endless, easy", "Moves 1")


def finish_daily_level(play):
    solution = solutions_of(daily_level(play.today.date()).levels[0])[0]
    return play.daily().press("enter").walk(solution)


def test_only_the_first_daily_finish_is_ranked(play, store):
    assert finish_daily_level(play).shows("Saved in the Hall of Fame")
    assert finish_daily_level(play).shows("only the first finish of the day counts")
    assert [table.title for table in tables(store)][1:] == ["Daily Sokoban 2030-03-14"]


def test_the_daily_streak(play):
    finish_daily_level(play)
    play.today += timedelta(1)
    daily = finish_daily_level(play).wait(0.5).press("enter", "down", "enter")
    deal = daily.scene.game
    daily.turn(*sorted(deal.on_table, key=deal.family)).wait(0.5).press("enter")
    assert daily.shows("Streak: 2 days", "✓ 12 attempts, par 18, 0:00")
    play.today += timedelta(2)
    assert play.daily().shows("Streak: 0 days")


def test_the_daily_deal_cannot_be_started_again(play):
    play.daily().press("down", "enter").turn(1, 2).press("r", "q")
    play.pairs().turn(1).press("q")
    assert play.daily().press("down", "enter").shows("Attempts 1")


def test_the_daily_solution_is_not_shown_before_the_finish(play):
    assert finish_daily_level(play).press("f", "enter").shows("Replay")
    other = play.daily(name="Eve").press("enter", "e", "v")
    assert other.shows("once you have finished")
    assert other.press("f", "enter").shows("Hall of Fame", "Finish today's challenge")


def test_a_name_typed_in_another_case_is_the_same_player(play):
    play.sokoban(CORRIDOR, name="Bo").walk("rr")
    assert play.sokoban(CORRIDOR, name="bo").shows("Best 2")


def test_statistics_are_kept_for_each_name(play):
    play.pairs(players=("Ann",)).turn(1, 2, 3, 4, 1, 3, 2, 4, 5, 7, 6, 8)
    play.sokoban(CORRIDOR).walk("rr")
    statistics = play.menu().click("Statistics")
    assert statistics.shows("Sam", "1 level solved")
    assert statistics.press("right").shows(
        "Ann", "Best 6 · average 6.0 (1.0 mistakes)", "0 levels solved"
    )
    assert statistics.press("home").shows("◄ Sam ►")
    assert statistics.press("end").shows("◄ Ann ►")


def test_dailies_earn_no_champions_points(play, store):
    assert finish_daily_level(play).shows("Saved in the Hall of Fame")
    assert len(tables(store)[0].rows) == 0
