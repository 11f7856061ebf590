"""`arcade backup` and `arcade restore`."""

import filecmp
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from arcade.pairs.progress.rivalries import rivalries_of
from arcade.sokoban.library.library import Library
from arcade.storage.database.versions import VERSION
from arcade.storage.sharing.folder import joined_names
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
    [rivalry] = rivalries_of(store.profile("Kim"))
    assert {player.name: wins for player, wins in rivalry.wins.items()} == {"Sam": 1, "Kim": 0}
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
    assert arcade("restore", "backup.zip")[1] == "Everything in it is here already.\n"
    assert everything(home) == once


def test_an_older_copy_follows_what_has_changed_since(old, arcade, play, store, home):
    shutil.copytree(old, home)
    store.rename_player("Sam", "Alex")
    arcade("rename", "trio", "three")
    play.sokoban(TWO_BOXES, name="Alex").walk("rllldrrr").interrupt()
    assert arcade("restore", shutil.copy(old / "arcade.db", "conflict.db"))[0] == 0
    assert (store.names(), Library(store).imported_names()) == (["Alex", "Kim"], ["three"])
    assert play.sokoban(TWO_BOXES, name="Alex").shows("Moves 0")


def test_a_player_who_was_removed_comes_back_whole(old, arcade, store, home):
    shutil.copytree(old, home)
    store.remove_player("Sam")
    arcade("restore", *home.glob("removed/before-removing-*"))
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
    if kind == "another database":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE recipe (name)")
        return
    if kind in ("huge scores", "huge settings"):
        name, size = (
            ("hall-of-fame.jsonl", 90 << 20) if "scores" in kind else ("settings.toml", 70_000)
        )
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("arcade.db", database[:36] + b"\0\x10\0\0" + database[40:])
            archive.writestr(name, b"\n" * size)
        return
    path.write_bytes(
        {
            "cut short": data[:-200],
            "bytes changed": data[:500] + b"changed" + data[507:],
            "a database cut short": database[:-4096],
            "text": b"Dear Kim",
            "empty": b"",
            "a bad name": database.replace(b"Samsam", b"S\xffmsam"),
            "newer": database[:60] + b"\0\0\0\x63" + database[64:],
        }[kind]
    )


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        *((kind, "is damaged") for kind in ("cut short", "bytes changed", "a database cut short")),
        *(
            (kind, "is not a backup")
            for kind in ("text", "empty", "another zip", "another database")
        ),
        ("a bad name", "is damaged"),
        ("huge scores", "far more than a backup would"),
        ("huge settings", "past the limit of 64 KB"),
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
    status, _, errors = arcade("backup", "backup.zip")  # where `restore` was meant
    assert (status, "use 'arcade restore'" in errors) == (1, True)
    arcade("restore", "backup.zip")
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


def rezipped(old):
    shutil.unpack_archive("backup.zip", "again/My backup")
    return shutil.make_archive("again", "zip", "again")


def unpacked(old):
    shutil.unpack_archive("backup.zip", "unpacked")
    return "unpacked"


@pytest.mark.parametrize(
    "form",
    [rezipped, unpacked, lambda old: old, lambda old: old / "arcade.db"],
)
def test_every_form_of_the_same_data_restores_alike(old, arcade, store, home, form):
    assert arcade("restore", form(old))[::2] == (0, "")
    assert exported_from(store) == exported_from(store_at(old))
    assert (home / "settings.toml").read_text() == "bell = true"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_data_folder_of_any_release_restores_as_it_opens(arcade, home, tmp_path, version):
    def summary(folder):
        store = store_at(folder)
        counts = "SELECT count(*) FROM {}".format
        tables = "arrival", "position", "line", "level", "pairs_game", "daily", "drawing"
        rows = [store.database.value(counts(table)) for table in tables]
        return store.names(), len(store.hall.entries()), rows

    fixture = Path(__file__).parents[1] / "fixtures" / f"format-{version}"
    original = shutil.copytree(fixture, tmp_path / "original")
    for _ in range(2):
        assert arcade("restore", original)[::2] == (0, "")
    assert not filecmp.dircmp(original, fixture).left_only
    assert summary(home) == summary(shutil.copytree(fixture, tmp_path / "opened"))


def test_settings_that_would_stop_every_command_are_left_out(old, arcade, home):
    (old / "settings.toml").write_text("bell = loud")
    status, _, errors = arcade("restore", old)
    assert (status, "settings were left out" in errors) == (0, True)
    assert arcade("levels")[0] == 0


def test_restoring_does_not_rejoin_a_player_who_has_left(arcade, store, tmp_path):
    arcade("scores", "--join", tmp_path, "--name", "Sam"), arcade("backup", "backup.zip")
    arcade("scores", "--leave", "--name", "Sam"), arcade("restore", "backup.zip")
    assert joined_names(store) == []


@pytest.mark.parametrize("name", ["backup.zip", "old/arcade.db"])
def test_import_points_to_restore(old, arcade, name):
    status, _, errors = arcade("import", name)
    assert (status, "'arcade restore'" in errors) == (1, True)


def test_an_old_backup_without_players_is_not_replaced(arcade):
    with closing(sqlite3.connect("arcade.db")) as connection:
        connection.execute("CREATE TABLE player (id)")
    with zipfile.ZipFile("old.zip", "w") as archive:
        archive.write("arcade.db")
    assert "may hold saves that are not here" in arcade("backup", "old.zip")[2]
