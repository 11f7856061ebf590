import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.errors import OutOfReachError
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.progress.results import SokobanWin, record_sokoban
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Collection, Level
from tests.support.stores import store_at, tables
from tests.support.winning import win


def names(store, table=1):
    return [row.name for row in tables(store)[table].rows]


@pytest.fixture
def path(home):
    return home / "hall-of-fame.jsonl"


def test_a_missing_file_is_an_empty_table(store, path, reports):
    assert (names(store, 0), reports, path.exists()) == ([], [], False)


def test_the_first_line_has_the_format_version(store, path):
    win(store, "Sam")
    assert json.loads(path.read_text().splitlines()[0])["version"] == 3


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


def test_a_win_that_counts_for_nothing_adds_no_line(store, path):
    for detours in range(14):
        win(store, "Sam", detours=detours)
    assert len(path.read_text().splitlines()) == 1 + 10


def test_a_damaged_line_is_reported_once_and_its_file_is_kept(store, path, home, reports):
    win(store, "Ann")
    win(store, "Bob")
    path.write_bytes(damaged := path.read_bytes().replace(b'"Bob"', b"\xff\xfe"))
    assert names(store) == names(store_at(home, reports.append)) == ["Ann"]
    [kept] = home.glob("hall-of-fame-damaged-*.jsonl")
    assert kept.read_bytes() == damaged
    assert reports == [
        f"{path} was damaged, and is kept as {kept.name}. 1 entry was in no copy, and is lost."
    ]


def test_a_file_saved_by_a_windows_editor_still_loads(store, path, reports):
    win(store, "Zoë")
    path.write_bytes(path.read_text().replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert (names(store), reports) == (["Zoë"], [])


def test_a_newer_file_is_never_overwritten(store, path, home, reports):
    home.mkdir()
    path.write_text(newer := '{"format": "curses-arcade hall of fame", "version": 4}\n[1]\n')
    win(store, "Sam")
    assert path.read_text() == newer
    assert "newer version" in reports[0]


def test_a_win_waits_in_the_outbox_while_the_file_cannot_be_written(store, path, home, reports):
    store.profile("Ann").enrol()
    path.mkdir()
    assert win(store, "Ann").rank == 1
    assert "Could not write" in reports[-1]
    with pytest.raises(OutOfReachError, match="Could not read"):
        names(store)
    path.rmdir()
    store.close()
    assert b'"Ann"' in path.read_bytes()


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


def test_a_table_has_one_par_and_a_players_stars_outlast_a_shorter_one(store):
    win(store, "Sam", detours=2, par=5)
    win(store, "Ann", par=1)
    assert [entry.stars for entry in store.hall.entries()] == [1, 3]
    assert store.profile("Sam").count_stars() == 3


def edit_lines(path, change):
    header, *lines = path.read_text().splitlines()
    path.write_text("\n".join([header, *(json.dumps(change(json.loads(x))) for x in lines), ""]))


@pytest.mark.parametrize("moves", ["l", "Rl" + "r" * 9, "lr"])
def test_an_entry_whose_moves_do_not_win_is_not_shown(store, path, moves):
    win(store, "Honest", detours=3)
    win(store, "Cheat", detours=4)
    edit_lines(
        path, lambda record: record | {"moves": moves} if record["name"] == "Cheat" else record
    )
    assert names(store) == ["Honest"]


def test_pushes_are_counted_by_replaying_and_not_by_their_capitals(store, path):
    win(store, "Sam", 3)
    edit_lines(path, lambda record: record | {"moves": "rrr"})
    assert store.hall.entries()[0].figures["pushes"] == 3


def test_another_games_scores_outlast_every_change(store, path, reports):
    win(store, "Sam")
    path.write_text(
        path.read_text() + (foreign := '{"game": "chess", "id": "1", "name": "Sam", "elo": 9}\n')
    )
    win(store, "Ann", par=1)
    store.rename_player("Sam", "Samuel")
    store.close()
    assert (names(store), reports) == (["Ann", "Samuel"], [])
    assert foreign in path.read_text()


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


def test_versions_of_a_changed_level_are_numbered_from_the_oldest(store):
    for day, row in enumerate(["#@$  .#", "#@$.#", "#@$ .#"], 1):
        game = SokobanGame(Board((row,)))
        game.play("r" * (len(row) - 4))
        levels = LevelSet.of("docks", Collection((Level((row,), "Pier"),), "Docks"))
        won = SokobanWin(levels, 0, game, 1.0, None)
        record_sokoban(store, store.profile("Sam"), datetime(2024, 3, day), won)
    win(store, "Sam")
    assert [(each.title, len(row.moves)) for each in tables(store)[1:] for row in each.rows] == [
        ("Sokoban: Docks, Level 1 (version 1): Pier", 3),
        ("Sokoban: Docks, Level 1 (version 2): Pier", 1),
        ("Sokoban: Docks, Level 1 (version 3): Pier", 2),
        ("Sokoban: tests, Level 1: Corridor 1", 1),
    ]
