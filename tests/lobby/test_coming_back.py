import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from arcade.sokoban.formats.lurd import solutions_of
from tests.support.cells import styles_of
from tests.support.levels import CORRIDOR, THREE_LEVELS


def win(session):
    return session.walk(solutions_of(session.scene.level)[0]).wait(0.5)


def test_the_menu_shows_the_stars_the_streak_and_whether_the_challenge_waits(play):
    assert play.menu().shows("Daily challenge new")
    play.sokoban(THREE_LEVELS).walk("rr")
    play.sokoban(THREE_LEVELS).walk("rlrr")
    play.pairs().turn(1, 3, 2, 4, 5, 7, 6, 8)
    assert play.menu().shows("★ 6 stars")
    assert win(play.daily().press("enter")).shows("Thursday 14 March", "Streak: 1 day")
    assert play.menu().shows("★ 9 stars", "1-day streak", "Daily challenge 1/2")
    play.today += timedelta(1)
    assert play.menu().shows("1-day streak", "Daily challenge new")


def test_stars_follow_a_par_that_is_found_after_the_win(play):
    play.sokoban(CORRIDOR).walk("rr").wait(1)
    assert play.menu().shows("★ 3 stars")


def test_wins_from_format_1_have_their_stars(play, home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-1", home)
    assert play.menu(name="Zoë").shows("★ 8 stars")


def finish_daily_pairs(play, misses):
    daily = play.daily().press("down", "enter")
    order = sorted(daily.scene.game.on_table, key=daily.scene.game.family)
    return daily.turn(*[order[0], order[-1]] * misses, *order)


def test_the_daily_pairs_result_names_the_day_and_the_streak(play):
    assert finish_daily_pairs(play, misses=0).shows("14 March · Streak: 1 day")


def test_the_daily_deal_played_again_sets_no_personal_best(play):
    finish_daily_pairs(play, misses=4)
    again = finish_daily_pairs(play, misses=0)
    assert again.shows("This game does not count, so your best is still 16 attempts.", "Not ranked")
    assert play.menu().click("Statistics").shows("Best 16 · average 16.0", "12*", "* is practice")


def test_the_daily_result_promises_nothing_for_another_try(play):
    result = finish_daily_pairs(play, misses=25)
    assert result.shows("One star!")
    assert not result.shows("to get one more")
    assert not result.shows("Can you beat it?")


def test_a_new_player_is_on_level_1_at_once_and_later_in_the_picker(play):
    menu = play.menu().click("Sokoban")
    assert menu.shows("Level 1: First Push", "Moves 0")
    assert win(menu).press("q").click("► Sokoban").shows("Solved 1 of 120")


def test_finishing_a_chapter_is_an_event_and_the_picker_counts_its_stars(play):
    game = play.menu().click("Sokoban")
    for _ in range(12):
        assert not win(game).shows("Chapter complete!")
        game.press("enter")
    assert win(game).shows("Chapter complete!", "★ 39 of 39", "Next chapter: The Garden Shed")
    assert not win(game.press("r")).shows("Chapter complete!")
    assert game.press("tab", "home").shows(
        "First Steps", "★ 39 of 39", "The Garden Shed", "★ 0 of 39"
    )


@pytest.mark.parametrize(
    ("path", "last"),
    [
        ([], "► Quit"),
        (["Pairs"], "► Custom"),
        (["Settings"], "through a folder"),
        (["Endless"], None),
    ],
)
def test_home_and_end_work_in_every_list(play, path, last):
    session = play.menu()
    for label in path:
        session.click(label)
    first = styles_of(session.press("home").manager.draw())
    assert styles_of(session.press("end").manager.draw()) != first
    assert last is None or session.shows(last)
    assert styles_of(session.press("home").manager.draw()) == first
