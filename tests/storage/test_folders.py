import sys
from pathlib import Path

import pytest

from arcade.errors import ArcadeError
from arcade.storage.folders import Folders

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")


@pytest.fixture
def user(tmp_path, monkeypatch):
    for variable in ("ARCADE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@pytest.fixture
def xdg(user, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(user / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(user / "config"))
    return user / "data/curses-arcade", user / "config/curses-arcade"


def found():
    folders = Folders.find()
    return folders.data, folders.settings


@on_linux
@pytest.mark.parametrize("value", ["", " ", "relative"])
def test_linux_ignores_a_variable_that_is_not_a_whole_path(user, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    usual = user / ".local/share/curses-arcade", user / ".config/curses-arcade"
    assert found() == usual


@on_linux
def test_a_new_player_gets_the_folders_that_the_variables_name(xdg):
    assert found() == xdg


def test_arcade_home_may_start_from_the_home_or_the_current_folder(user, monkeypatch):
    monkeypatch.setenv("ARCADE_HOME", "~/games")
    assert found()[0] == user / "games"
    monkeypatch.setenv("ARCADE_HOME", "link/../games")
    assert found()[0] == Path.cwd() / "link/../games"


def test_without_a_home_folder_nothing_is_saved_in_one_called_tilde(user, mocker):
    mocker.patch("os.path.expanduser", lambda path: path)
    with pytest.raises(ArcadeError, match=r"no home folder; set ARCADE_HOME"):
        Folders.find()
