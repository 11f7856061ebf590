import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from arcade.errors import OutOfReachError
from arcade.pairs.progress.unfinished import UnfinishedPairs
from arcade.sokoban.library.library import Library
from arcade.storage.sharing.folder import INSTALLATION
from tests.legacy.old_files import FIXTURES, save
from tests.support.faults import (
    Child,
    every_moment_of,
    full_disk,
    killed_at_step,
    killed_writing_past,
)
from tests.support.stores import progress_of, store_at

HALL = "hall-of-fame.jsonl"


@pytest.fixture(autouse=True)
def saved(home):
    shutil.copytree(FIXTURES / "format-1", home)


def assert_whole(folder, report=pytest.fail):
    with closing(store_at(folder, report)) as store:
        level = Library(store).named("trio").levels[2]
        assert (store.names(), len(store.hall.file.entries())) == (["Zoë"], 3)
        assert len(progress_of(store, "Zoë").solutions_for(level)) == 2
        assert len(UnfinishedPairs(store.profile("Zoë")).waiting()) == 1


def assert_originals_kept(folder):
    for path in (FIXTURES / "format-1").rglob("*.jsonl"):
        name = f"{HALL}.version-1" if path.name == HALL else path.relative_to(FIXTURES / "format-1")
        assert (folder / name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(("kill", "stride"), [(killed_at_step, 7), (killed_writing_past, 30_000)])
def test_a_kill_loses_nothing(home, tmp_path, kill, stride):
    moments = every_moment_of(lambda: assert_whole(home), home, tmp_path, stride=stride, kill=kill)
    for folder in *moments, home:
        assert_whole(folder)
        assert_originals_kept(folder)


@pytest.mark.parametrize("room", [0, 50_000])
def test_on_a_full_disk_all_shows_and_is_stored_next_time(home, room):
    def start():
        with full_disk(room):
            assert_whole(home, lambda _: None)

    Child(start).result()
    assert not (home / "arcade.db").stat().st_size
    assert_whole(home)
    assert_originals_kept(home)


def test_a_file_that_cannot_be_read_holds_the_import_back(home, store, reports):
    (home / "sharing.jsonl").mkdir()
    store.profile("Al").write(lambda _: None)
    assert store.database.unsaved
    with pytest.raises(OutOfReachError, match=r"sharing\.jsonl"):
        store.names()
    (home / "sharing.jsonl").rmdir()
    save(home, "sharing", {"installation": "abc", "seen": []})
    store.catch_up()
    assert (store.names(), store.preferences.value(INSTALLATION)) == (["Zoë", "Al"], "abc")


def test_damaged_lines_are_skipped_and_told_of_once(home, reports):
    for path in home.rglob("*.jsonl"):
        path.write_bytes(path.read_bytes() + b'{"name": 1}\n[]\n\xff\n{"cut')
    assert_whole(home, reports.append)
    assert_whole(home, reports.append)
    assert len(reports) == 1
    assert "damaged lines were skipped" in reports[0]


def test_a_save_that_a_kill_cut_short_counts(home):
    *earlier, last = (home / HALL).read_text().splitlines(keepends=True)
    (home / HALL).write_text("".join(earlier) + last[:9])
    (home / "library/trio.jsonl").rename(home / "library/.trio.jsonl.tmp")
    gone = save(home, "players/zo-be342c9b54f9/stars", {"damaged": 1}).relative_to(home).as_posix()
    added = [HALL, len("".join(earlier)), last]
    plan = {"add": [added], "replace": ["library/trio.jsonl"], "remove": [gone]}
    (home / ".journal").write_text(json.dumps(plan))
    assert_whole(home)


def test_the_old_files_are_the_last_resort_of_a_recovery(home, store, reports):
    store.names(), store.close()
    (home / "arcade.db").unlink()
    assert_whole(home, reports.append)
    assert "back from your old saves" in reports[0]


def test_old_files_that_come_after_the_first_start_are_noticed_once(home, tmp_path, arcade):
    old = home.rename(tmp_path / "old")
    assert arcade("levels")[2] == ""
    shutil.copytree(old, home, dirs_exist_ok=True)
    assert f'arcade restore "{home}"' in arcade("levels")[2]
    assert arcade("levels")[2] == ""
    assert arcade("restore", home)[0] == 0
    assert_whole(home)


def test_old_files_that_were_brought_across_are_not_mentioned(arcade):
    assert [arcade("levels")[2] for _ in range(2)] == ["", ""]


def test_a_slow_import_shows_its_progress(home, monkeypatch, capsys):
    monkeypatch.setattr("arcade.legacy.importer._QUIET_SECONDS", 0)
    assert_whole(home)
    assert "Importing your old saves" in capsys.readouterr().err


def test_a_new_player_does_not_wait_for_the_importer(tmp_path):
    script = """import sys; from tests.support.stores import store_at
store_at(sys.argv[1]).names(); assert "tqdm" not in sys.modules"""
    empty = tmp_path / "empty"
    subprocess.run([sys.executable, "-c", script, empty], cwd=FIXTURES.parents[1], check=True)
