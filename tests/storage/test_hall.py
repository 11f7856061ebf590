import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.stores import progress_of, store_at, tables
from tests.support.winning import corridor, win


def names(store, table=1):
    return [row.name for row in tables(store)[table].rows]


@pytest.fixture
def path(home):
    return home / "hall-of-fame.jsonl"


def test_a_missing_file_is_an_empty_table_and_reading_writes_nothing(store, home, reports):
    assert (names(store, 0), reports, home.exists()) == ([], [], False)


def test_the_first_line_has_the_format_version(store, path):
    win(store, "Sam")
    assert json.loads(path.read_text().splitlines()[0])["version"] == 2


def test_no_hints_then_fewest_moves_and_the_newest_of_equals_first(store, home):
    win(store, "Hinted", hints=1)
    win(store, "Slow", detours=1)
    win(store, "Old")
    assert win(store, "New").rank == 1
    assert names(store_at(home, print)) == ["New", "Old", "Slow", "Hinted"]


def test_the_same_name_with_the_same_moves_is_entered_once(store):
    ranks = [win(store, "Sam", hints=hints).rank for hints in (1, 0, 0, 1)]
    assert ranks == [1, 1, 1, 1]
    assert [entry.hints for entry in store.hall.entries()] == [0]


@pytest.mark.parametrize(("players", "last_rank"), [(9, 9), (10, 10), (11, None)])
def test_ten_places(store, players, last_rank):
    ranks = [win(store, f"P{number}", detours=number).rank for number in range(players)]
    assert (ranks[-1], len(names(store))) == (last_rank, min(players, 10))


def test_champions_count_each_level_once_at_its_best_even_off_the_top_ten(store):
    win(store, "Sam", detours=9, par=1)
    win(store, "Sam", 2, detours=5, par=2)
    win(store, "Sam", 2, par=2)
    for number in range(10):
        win(store, f"P{number}", par=1)
    assert "Sam" not in names(store)
    assert tables(store)[0].rows.get_score(0).figures == {
        "points": 300,
        "levels": 2,
        "stars": 4,
    }


def test_entries_that_count_for_nothing_are_dropped(store, path):
    for detours in range(14, 0, -1):
        win(store, "Sam", detours=detours)
    assert len(store.hall.entries()) == 10
    store.close()
    assert len(path.read_text().splitlines()) == 1 + 10


def test_a_damaged_line_is_reported_and_the_original_kept(store, path, reports):
    win(store, "Ann")
    win(store, "Bob")
    damaged = path.read_bytes().replace(b'"Ann"', b"\xff\xfe")
    path.write_bytes(damaged)
    assert names(store) == ["Bob"]
    win(store, "Cy")
    assert names(store) == ["Cy", "Bob"]
    [copy] = path.parent.glob("*.damaged-*")
    assert copy.read_bytes() == damaged
    assert reports == [
        f"Line 2 of {path} is damaged and was skipped. The original is kept as {copy.name}."
    ]


def test_a_file_saved_by_a_windows_editor_still_loads(store, path, reports):
    win(store, "Zoë")
    path.write_bytes(path.read_text().replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert (names(store), reports) == (["Zoë"], [])


def test_a_newer_file_is_never_overwritten(store, path, home, reports):
    home.mkdir()
    path.write_text(newer := '{"format": "curses-arcade hall of fame", "version": 3}\n[1]\n')
    win(store, "Sam")
    assert path.read_text() == newer
    assert "newer version" in reports[0]


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace", "filelock.FileLock"])
def test_a_failed_save_leaves_the_old_file_and_is_tried_again(
    store, path, home, reports, mocker, step
):
    win(store, "Ann")
    before, files = path.read_bytes(), set(home.iterdir())
    failure = mocker.patch(step, side_effect=OSError(28, "No space left on device"))
    assert win(store, "Bob").rank == 1
    assert (path.read_bytes(), set(home.iterdir())) == (before, files)
    assert "Could not save the hall of fame: No space left on device" in reports[0]
    assert progress_of(store, "Bob").solved() == {corridor(1).key}
    mocker.stop(failure)
    win(store, "Cy")
    assert names(store_at(home, print)) == ["Cy", "Bob", "Ann"]


def test_a_file_that_cannot_be_read_is_not_replaced(store, path, mocker):
    win(store, "Ann")
    before = path.read_text()
    mocker.patch(
        "arcade.storage.disk.Disk.open", side_effect=PermissionError(13, "Permission denied")
    )
    win(store, "Bob")
    assert path.read_text() == before


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(st.data())
def test_any_value_in_any_field_is_an_entry_or_a_report(store, path, data):
    path.unlink(missing_ok=True)
    win(store, "Ann")
    header, line = path.read_text().splitlines()
    record = json.loads(line)
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(json_values)
    path.write_text("\n".join([header, json.dumps(record), line]))
    rows = [row for table in tables(store) for row in table.rows]
    assert "Ann" in [row.name for row in rows]
    assert all("\x1b" not in row.name + row.result + row.date for row in rows)


def test_a_damaged_file_is_never_replaced_without_its_copy(store, path, mocker):
    win(store, "Ann")
    path.write_bytes(damaged := path.read_bytes() + b"{oops\n")
    rename = Path.replace

    def no_room_for_the_copy(source, target):
        if ".damaged-" in target.name:
            raise OSError(28, "No space left on device")
        return rename(source, target)

    mocker.patch.object(Path, "replace", no_room_for_the_copy)
    assert names(store) == ["Ann"]
    assert path.read_bytes() == damaged


def test_stars_are_never_lost_to_a_shorter_par(store):
    win(store, "Sam", detours=2, par=5)
    win(store, "Ann", par=1)
    assert [entry.stars for entry in store.hall.entries()] == [3, 3]


def edit_lines(path, change):
    header, *lines = path.read_text().splitlines()
    path.write_text("\n".join([header, *(json.dumps(change(json.loads(x))) for x in lines), ""]))


@pytest.mark.parametrize("moves", ["l", "Rl" + "r" * 9, "lr"])
def test_an_entry_whose_moves_do_not_win_is_in_no_table(store, path, reports, moves):
    win(store, "Honest", detours=3)
    win(store, "Cheat", detours=4)
    edit_lines(
        path, lambda record: record | {"moves": moves} if record["name"] == "Cheat" else record
    )
    assert (names(store, 0), names(store)) == (["Honest"], ["Honest"])
    assert "is damaged" in reports[0]


def test_pushes_are_counted_by_replaying_and_not_by_their_capitals(store, path):
    win(store, "Sam", 3)
    edit_lines(path, lambda record: record | {"moves": "rrr"})
    assert store.hall.entries()[0].figures["pushes"] == 3


def test_another_games_scores_and_unknown_fields_outlast_every_change(store, path, reports):
    win(store, "Sam")
    edit_lines(path, lambda record: record | {"mood": "proud"})
    path.write_text(path.read_text() + (foreign := '{"game": "chess", "name": "Sam", "elo": 9}\n'))
    win(store, "Ann", par=1)
    store.rename_player("Sam", "Samuel")
    store.close()
    assert (names(store), reports) == (["Ann", "Samuel"], [])
    assert foreign in path.read_text()
    assert [record.get("mood") for record in store.hall.records()] == ["proud", None]


def test_a_win_adds_to_the_file_and_leaves_the_rest_alone(store, path):
    win(store, "Ann")
    before, inode = path.read_bytes(), path.stat().st_ino
    win(store, "Bob", 2)
    assert (path.read_bytes()[: len(before)], path.stat().st_ino) == (before, inode)


def test_each_players_best_survives_one_person_filling_the_table(store):
    win(store, "Slow", detours=30, hints=1)
    for detours in range(12):
        win(store, "Sam", detours=detours)
    store.close()
    assert names(store) == ["Sam"] * 10
    assert [row.name for row in tables(store)[1].bests] == ["Sam", "Slow"]
