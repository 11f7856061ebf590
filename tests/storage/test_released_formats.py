"""Data saved by each released format must always open. Never regenerate these fixtures."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from arcade.digest import digest
from arcade.sokoban.saves.built_in import BuiltInCollection
from arcade.storage.daily import daily_deal, daily_level

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(autouse=True)
def saved(home):
    shutil.copytree(FIXTURES / "format-1", home)


def test_the_hall_of_fame(store, reports):
    rows = [
        (table.title, row.name, row.date[:10])
        for table in store.hall.tables()
        for row in table.rows
    ]
    titles = [
        "Sokoban champions",
        "Pairs: 8 cards, by rank",
        "Sokoban: Tests, Level 1",
        "Daily Pairs 2030-03-14",
    ]
    assert rows == [(title, "Zoë", "2030-03-14") for title in titles]
    sokoban, pairs, daily = store.hall.entries()
    assert (sokoban.moves, sokoban.par, pairs.seconds, len(daily.game.attempts)) == (
        "udrRRurD",
        6,
        30,
        12,
    )
    assert reports == []


def test_progress_choices_and_the_library(store, reports):
    profile, level = store.profile("Zoë"), store.library.named("trio").levels[2]
    assert profile.sokoban.solutions(level.key) == [("udrRRurD", False), ("rRRurD", True)]
    assert store.known_solutions(level) == ["rRRurD"]
    assert [game.attempts for game in profile.pairs.history.read()] == [5, 12]
    assert profile.pairs.last_setup.read_one().setup.variant.cards == 8
    assert profile.pairs.unfinished("2030-03-15").read_one().game.turns == [1]
    assert profile.dailies.read() == [("2030-03-14", "Pairs", "12 attempts 0:00")]
    assert (store.names(), reports) == (["Zoë"], [])


def test_unfinished_games_continue(play):
    menu = play.menu(name="Zoë")
    assert menu.app.settings[:2] == ("Zoë", "contrast")
    assert menu.press("enter").shows("Attempts 1", "Time 0:04", "Zoë 1", "Expert 0", "2♥")
    assert menu.press("q", "down", "enter").shows("Level 3: Three", "Moves 2", "Hints 1")
    assert menu.press("y").shows("Moves 3")


def test_a_days_puzzles_never_change():
    day = date(2030, 3, 14)
    assert digest("".join(BuiltInCollection("daily").keys).encode(), 8) == "233d4b8085bdb844"
    assert daily_level(day).keys == ["e9eb2506fa1343e7"]
    assert " ".join(map(str, daily_deal(day)[:6])) == "AS 4C 5H 3C 6S 3S"
