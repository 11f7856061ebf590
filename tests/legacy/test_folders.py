import os

import pytest

from arcade.cli.context import Context
from arcade.games import GAMES
from arcade.kit.settings import THEME
from arcade.legacy.folders import old_data_folder
from tests.legacy.old_files import save
from tests.support.stores import store_at


@pytest.fixture(autouse=True)
def macos(home, tmp_path, monkeypatch):
    monkeypatch.delenv("ARCADE_HOME")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr("arcade.legacy.folders._is_macos", lambda: True)


@pytest.fixture
def xdg(tmp_path):
    return tmp_path / "data/curses-arcade"


@pytest.fixture
def library(tmp_path):
    return tmp_path / "Library/Application Support/curses-arcade"


@pytest.mark.parametrize("saved", ["choices", "library/a", "players/sam/stars"])
def test_saves_from_before_the_variables_were_honoured_are_found(xdg, library, saved):
    save(library, saved)
    assert old_data_folder(xdg) == library


@pytest.mark.parametrize(("when", "name"), [(1_000, "Xdg"), (3_000, "Library")])
def test_the_folder_that_was_used_last_comes_across(xdg, library, when, name):
    os.utime(save(xdg, "names", {"name": "Xdg"}), (2_000, 2_000))
    os.utime(save(library, "names", {"name": "Library"}), (when, when))
    assert store_at(xdg).names() == [name]


def test_arcade_home_leaves_no_choice(home, library, monkeypatch):
    monkeypatch.setenv("ARCADE_HOME", str(home))
    save(library, "names", {"name": "Library"})
    assert store_at(home).names() == []


@pytest.mark.skipif(os.name == "nt", reason="Windows has no XDG folders")
@pytest.mark.parametrize("has_own", [False, True])
def test_settings_are_copied_to_a_place_that_has_none(write, library, has_own):
    if has_own:
        write("config/curses-arcade/settings.toml", 'theme = "classic"')
    write(library / "settings.toml", 'theme = "light"')
    assert Context(GAMES).settings[THEME] == ("classic" if has_own else "light")
