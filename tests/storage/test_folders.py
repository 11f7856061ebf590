import os
from pathlib import Path

import pytest

from arcade.errors import ArcadeError
from arcade.storage.folders import Folders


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


@pytest.fixture
def library(user):
    return user / "Library/Application Support/curses-arcade"


def found(platform):
    folders = Folders.find(platform)
    return Path(folders.data), Path(folders.settings)


def save(path, when=1_000):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("")
    os.utime(path, (when, when))


@pytest.mark.parametrize("value", ["", " ", "relative"])
def test_linux_ignores_a_variable_that_is_not_a_whole_path(user, monkeypatch, value):
    monkeypatch.setenv("XDG_DATA_HOME", value)
    usual = user / ".local/share/curses-arcade", user / ".config/curses-arcade"
    assert found("linux") == usual


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_new_player_gets_the_folders_that_the_variables_name(xdg, platform):
    assert found(platform) == xdg


def test_macos_uses_the_library_without_them(library):
    assert found("darwin") == (library, library)


@pytest.mark.parametrize("saved", ["choices.jsonl", "library/a.jsonl", "players/sam/stars.jsonl"])
def test_macos_finds_saves_from_before_the_variables_were_honoured(xdg, library, saved):
    save(library / saved)
    save(library / "settings.toml")
    assert found("darwin") == (library, library)


def test_macos_stays_with_the_folder_that_was_used_last(xdg, library):
    save(library / "hall-of-fame.jsonl", 1_000)
    save(library / "settings.toml", 3_000)
    save(xdg[0] / "hall-of-fame.jsonl", 2_000)
    assert found("darwin") == (xdg[0], library)
    save(library / "hall-of-fame.jsonl", 4_000)
    assert found("darwin")[0] == library


def test_arcade_home_may_start_from_the_home_or_the_current_folder(user, monkeypatch):
    monkeypatch.setenv("ARCADE_HOME", "~/games")
    assert found("linux")[0] == user / "games"
    monkeypatch.setenv("ARCADE_HOME", "link/../games")
    assert found("linux")[0] == Path.cwd() / "link/../games"


def test_without_a_home_folder_nothing_is_saved_in_one_called_tilde(user, mocker):
    mocker.patch("os.path.expanduser", lambda path: path)
    with pytest.raises(ArcadeError, match=r"no home folder .* set ARCADE_HOME"):
        Folders.find("linux")
