"""`arcade backup` and `arcade restore`."""

import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from arcade.pairs.progress.rivalries import rivalries_of
from arcade.sokoban.library.library import Library
from arcade.storage.sharing import joined_names
from tests.support.daily import finish_daily
from tests.support.faults import full_disk, killed_at_step
from tests.support.headless import Arcade
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS, TWO_BOXES
from tests.support.stores import exported_from, progress_of, store_at

PERFECT = (1, 3, 2, 4, 5, 7, 6, 8)


def everything(home):
    store_at(home).close()
    with closing(sqlite3.connect(home / "arcade.db")) as connection:
        dump = list(connection.iterdump())
    kept = (path for path in home.iterdir() if path.suffix in (".jsonl", ".toml", ".sok"))
    return dump, {path.name: path.read_bytes() for path in kept}


@pytest.fixture
def old(arcade, play, write, home, tmp_path):
    """Years of play, backed up as `backup.zip` and then moved away."""
    write("home/settings.toml", "bell = true")
    arcade("import", write("trio.sok", THREE_LEVELS))
    play.sokoban(ROOM).walk(ROOM_SOLUTION).interrupt()
    play.sokoban(TWO_BOXES).walk("rr").command("mark").type("Half").press("enter").interrupt()
    finish_daily(play)
    play.pairs(players=("Sam", "Kim"), go_again=True).turn(*PERFECT)
    play.menu().click("Pairs").click("Quick").turn(1, 2).interrupt()
    assert arcade("backup", "backup.zip")[0] == 0
    return home.rename(tmp_path / "old")


def test_everything_moves_to_a_new_machine(old, arcade, play, store, home):
    said = "Restored 2 players, 2 scores, 1 collection, 2 saved games and 2 solutions.\n"
    said += f"Restored {home / 'settings.toml'}.\n"
    assert arcade("restore", "backup.zip") == (0, said, "")
    assert play.menu().text == Arcade(old).menu().text
    assert play.menu().shows("1-day streak", "Continue Pairs", "Continue Sokoban")
    assert play.sokoban(TWO_BOXES).command("lines").shows("Half")
    assert Library(store).named("trio").whole == Library(store_at(old)).named("trio").whole
    assert exported_from(store) == exported_from(store_at(old))
    assert not any(entry.imported for entry in store.hall.entries())
    assert [each.wins for each in rivalries_of(store.profile("Kim"))] == [{"Sam": 1, "Kim": 0}]
    assert (home / "settings.toml").read_text() == "bell = true"


@pytest.fixture
def lived_in(old, arcade, play, write):
    """A new machine on which a namesake has already played."""
    write("home/settings.toml", "animation = false")
    arcade("import", write("trio.sok", TWO_BOXES))
    play.sokoban(ROOM, name="sam").walk("ud" + ROOM_SOLUTION).interrupt()
    play.sokoban(TWO_BOXES, name="sam").walk("d").interrupt()


def test_nothing_here_is_lost_and_a_namesake_is_the_same_player(
    lived_in, arcade, play, store, home
):
    assert "settings.2.toml" in arcade("restore", "backup.zip")[1]
    assert (store.names(), Library(store).imported_names()) == (["sam", "Kim"], ["trio", "trio-2"])
    level = Library(store).named("trio-2").levels[2]
    assert [len(each.moves) for each in progress_of(store).solutions_for(level)] == [8, 6]
    assert {(entry.name, entry.imported) for entry in store.hall.entries()} == {("sam", False)}
    assert [line.moves for line in play.sokoban(TWO_BOXES).scene.game.history.lines] == ["RR", "d"]
    assert (home / "settings.toml").read_text() == "animation = false"


def test_twice_changes_nothing(lived_in, arcade, home):
    arcade("restore", "backup.zip")
    once = everything(home)
    assert arcade("restore", "backup.zip")[1] == "It has nothing that is not here already.\n"
    assert everything(home) == once


def test_an_older_copy_follows_what_has_changed_since(old, arcade, play, store, home):
    shutil.copytree(old, home)
    store.rename_player("Sam", "Alex")
    arcade("rename", "trio", "three")
    play.sokoban(TWO_BOXES, name="Alex").walk("rllldrrr").interrupt()
    assert arcade("restore", old / "arcade.db")[0] == 0
    assert (store.names(), Library(store).imported_names()) == (["Alex", "Kim"], ["three"])
    assert play.sokoban(TWO_BOXES, name="Alex").shows("Moves 0")


def test_a_player_who_was_removed_comes_back_whole(old, arcade, store, home):
    shutil.copytree(old, home)
    store.remove_player("Sam")
    arcade("restore", "backup.zip")
    assert exported_from(store) == exported_from(store_at(old))


def test_nobody_is_joined_to_a_folder_that_they_did_not_choose(
    arcade, write, store, home, tmp_path
):
    arcade("scores", "--join", tmp_path, "--name", "Sam"), arcade("backup", "backup.zip")
    for settings, joined in (("", ["Sam"]), (f"shared_folder = '{home}'", [])):
        shutil.rmtree(home)
        write("home/settings.toml", settings)
        arcade("restore", "backup.zip")
        assert joined_names(store) == joined


def spoilt(kind, old, path):
    data, database = (old.parent / "backup.zip").read_bytes(), (old / "arcade.db").read_bytes()
    if kind == "another zip":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("levels.sok", CORRIDOR)
        return
    path.write_bytes(
        {
            "cut short": data[:-200],
            "a byte changed": data[:500] + bytes([data[500] ^ 1]) + data[501:],
            "a database cut short": database[:-4096],
            "text": b"Dear Kim",
            "empty": b"",
            "another database": database[:68] + b"\0\0\0\0" + database[72:],
            "newer": database[:60] + b"\0\0\0\x63" + database[64:],
        }[kind]
    )


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        *((kind, "is damaged") for kind in ("cut short", "a byte changed", "a database cut short")),
        *(
            (kind, "is not a backup")
            for kind in ("text", "empty", "another zip", "another database")
        ),
        ("newer", "from a newer version"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(
    lived_in, old, arcade, home, tmp_path, kind, words
):
    spoilt(kind, old, tmp_path / "bad")
    before = everything(home)
    status, _, errors = arcade("restore", "bad")
    assert (status, words in errors, everything(home)) == (1, True, before)


@pytest.mark.parametrize("step", [40, 80, 120])
def test_a_kill_during_a_restore_leaves_none_of_it(lived_in, arcade, home, step):
    before = everything(home)
    assert killed_at_step(step, lambda: arcade("restore", "backup.zip"))
    assert everything(home) == before


def test_a_backup_replaces_only_an_earlier_one_and_only_when_whole(old, arcade, write, tmp_path):
    letter, first = write("letter.txt", "Dear Kim"), (tmp_path / "backup.zip").read_bytes()
    assert "not an earlier backup" in arcade("backup", "/")[2]
    assert (arcade("backup", letter)[0], letter.read_text()) == (1, "Dear Kim")
    with full_disk():
        assert arcade("backup", "backup.zip")[0] == 1
    assert (tmp_path / "backup.zip").read_bytes() == first
    assert arcade("backup", "backup.zip")[0] == 0


def test_restoring_both_ways_makes_no_more_collections(lived_in, old, arcade, home, monkeypatch):
    for source, target in [(old, home), (home, old)] * 2:
        for folder, command in ((source, "backup"), (target, "restore")):
            monkeypatch.setenv("ARCADE_HOME", str(folder))
            arcade(command, "both.zip")
    assert [len(Library(store_at(each)).imported_names()) for each in (old, home)] == [2, 2]
