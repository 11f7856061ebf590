"""Data saved in format 1 must always open. Never regenerate its fixture."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from arcade.digest import digest
from arcade.kit.settings import NAME, THEME
from arcade.pairs.progress.progress import PairsProgress
from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.pairs.rules.daily import daily_deal
from arcade.sokoban.library.built_in import BuiltInCollection
from arcade.sokoban.library.daily import daily_level
from arcade.sokoban.library.known import known_solutions
from arcade.sokoban.library.library import Library
from tests.support.faults import every_moment_of
from tests.support.stores import progress_of, store_at, tables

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
    assert (sokoban.moves, sokoban.par, pairs.seconds, len(daily.played.attempts)) == (
        "udrRRurD",
        6,
        30,
        12,
    )
    assert reports == []


def test_progress_choices_and_the_library(store, reports):
    profile, level = store.profile("Zoë"), Library(store).named("trio").levels[2]
    kept = [each[:2] for each in progress_of(store, "Zoë").solutions(level.key)]
    assert kept == [("udrRRurD", False), ("rRRurD", True)]
    assert known_solutions(store, level) == ["rRRurD"]
    assert [game.attempts for game in PairsProgress(profile).history.read()] == [5, 12]
    assert PairsProgress(profile).last_setups.read_one().setup.variant.cards == 8
    assert UnfinishedPairs(profile, "2030-03-15").latest().game.turns == [1]
    assert profile.dailies.read() == [("2030-03-14", "Pairs", "12 attempts 0:00")]
    assert (store.players.names(), reports) == (["Zoë"], [])


def test_unfinished_games_continue(play):
    menu = play.menu(name="Zoë")
    assert (menu.app.settings[NAME], menu.app.settings[THEME]) == ("Zoë", "contrast")
    assert menu.press("enter").shows("Attempts 1", "Time 0:04", "Zoë: 1", "Expert: 0", "2♥")
    assert menu.press("q", "down", "enter").shows("Level 3: Three", "Moves 2", "Hints 1")
    assert menu.press("y").shows("Moves 3")


def test_a_days_puzzles_never_change():
    day = date(2030, 3, 14)
    assert digest("".join(BuiltInCollection("daily").keys).encode(), 8) == "233d4b8085bdb844"
    assert daily_level(day).keys == ["e9eb2506fa1343e7"]
    assert " ".join(map(str, daily_deal(day)[:6])) == "AS 4C 5H 3C 6S 3S"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.jsonl")}


def use_everything(play):
    play.menu(name="Zoë").press("enter").turn(4).press("q", "f", "q", "n").type("Al").press("enter")


def test_a_migration_keeps_each_original(play, home):
    originals = contents(home)
    use_everything(play)
    changed = {name for name, data in contents(home).items() if b'"version": 2' in data}
    assert {name.stem for name in changed} == {"hall-of-fame", "names", "pairs-game"}
    for name in changed:
        assert (home / f"{name}.version-1").read_bytes() == originals[name]


def test_a_migration_survives_a_kill_at_any_step(play, home, tmp_path):
    for moment in every_moment_of(lambda: use_everything(play), home, tmp_path):
        store = store_at(moment, pytest.fail)
        assert len(store.hall.entries()) == 3
        assert "Zoë" in store.players.names()
        assert UnfinishedPairs(store.profile("Zoë")).latest().game.turns[:3] == [1, 3, 2]
