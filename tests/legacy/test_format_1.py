"""Data saved in format 1 must always open. Never regenerate its fixture."""

import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

from arcade.digest import digest
from arcade.kit.settings import NAME, THEME
from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.pairs.rules.daily import daily_deal
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.library import Library
from tests.support.stores import progress_of, tables

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(autouse=True)
def saved(home):
    shutil.copytree(FIXTURES / "format-1", home)


def test_the_hall_of_fame(store, reports):
    rows = [(table.title, row.name, row.date[:10]) for table in tables(store) for row in table.rows]
    titles = [
        "Sokoban champions",
        "Pairs: 8 cards, by rank",
        "Sokoban: Tests, Level 1",
        "Daily Pairs 2030-03-14",
    ]
    assert rows == [(title, "Zoë", "2030-03-14") for title in titles]
    sokoban, daily, pairs = store.hall.entries()
    assert (
        sokoban.moves,
        par_of(store.database, sokoban.level),
        pairs.seconds,
        len(daily.played.attempts),
    ) == (
        "udrRRurD",
        6,
        30,
        12,
    )
    assert reports == []


def test_progress_choices_and_the_library(store, reports):
    profile, level = store.profile("Zoë"), Library(store).named("trio").levels[2]
    solutions = progress_of(store, "Zoë").solutions_for(level)
    kept = [(each.moves, each.with_help, each.date[:10]) for each in solutions]
    assert kept == [("udrRRurD", False, "2030-03-14"), ("rRRurD", True, "")]
    assert list(arrivals.known_solutions(store.database, level)) == ["rRRurD"]
    assert [game.attempts for game in PairsProgress(profile).history()] == [5, 12]
    assert PairsProgress(profile).last_setups()[0].setup.variant.cards == 8
    assert UnfinishedPairs(profile, "2030-03-15").latest().game.turns == [1]
    assert profile.dailies() == [("2030-03-14", "Pairs", "12 attempts 0:00", "")]
    assert (store.names(), reports) == (["Zoë"], [])


def test_unfinished_games_continue(play):
    menu = play.menu(name="Zoë")
    assert (menu.app.settings[NAME], menu.app.settings[THEME]) == ("Zoë", "contrast")
    assert menu.press("enter").shows("Attempts 1", "Time 0:04", "Zoë: 1", "Expert Bot: 0", "2♥")
    assert menu.press("q", "down", "enter").shows("Level 3: Three", "Moves 2", "Hints 1")
    assert menu.press("y").shows("Moves 3")


def test_a_days_puzzles_never_change():
    day = date(2030, 3, 14)
    keys = "".join(level.key for level in built_in("daily").levels)
    assert digest(keys.encode(), 8) == "233d4b8085bdb844"
    assert daily_level(day).keys == ["e9eb2506fa1343e7"]
    assert " ".join(map(str, daily_deal(day)[:6])) == "AS 4C 5H 3C 6S 3S"


def test_old_wins_earn_their_stars(store):
    assert len(store.profile("Zoë").stars()) == 3


def test_identities_are_those_that_other_machines_know(store):
    noon = int(datetime(2030, 3, 14, 12).timestamp())
    assert [entry.identity for entry in store.hall.entries()] == [
        f"{noon:010x}-0000000000000002-f22be1cf",
        f"{noon:010x}-0000000000000004-5d679402",
        f"{noon + 30:010x}-0000000000000003-d1d377f3",
    ]
