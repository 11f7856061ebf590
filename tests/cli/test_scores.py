"""Scores among friends: export, import and the shared folder."""

import json
import os
from datetime import datetime
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from arcade.sokoban.progress.entries import EntryLevel
from arcade.storage.exchange import export_scores, import_scores
from arcade.storage.sharing import share
from tests.support.headless import Arcade
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION
from tests.support.stores import store_at, tables
from tests.support.winning import win


def standings(store):
    return [
        (table.key, [(row.name, row.date, row.result) for row in [*table.rows, *table.bests]])
        for table in store.hall.tables()
    ]


@pytest.fixture
def exported(tmp_path):
    """A friend's file, with a Sokoban entry and then a Pairs one."""
    friend = Arcade(tmp_path / "friend")
    friend.sokoban(ROOM, name="Kim").walk(ROOM_SOLUTION)
    friend.pairs(players=["Kim"]).turn(1, 3, 2, 4, 5, 7, 6, 8)
    path = tmp_path / "kim.jsonl"
    path.write_bytes(export_scores(store_at(friend.home).hall.file.entries()))
    return path


def test_an_export_has_plain_moves_an_identity_and_a_zone(arcade, store, tmp_path):
    win(store, "Sam", 2, detours=1)
    assert arcade("scores", "--export", "out.jsonl")[:2] == (0, "Exported 1 entry to out.jsonl.\n")
    _, record = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert (record["moves"], bool(record["id"])) == ("lrRR", True)
    assert datetime.fromisoformat(record["date"]).tzinfo


def test_an_export_replaces_only_an_earlier_export(arcade, write):
    assert [arcade("scores", "--export", "out")[0] for _ in range(2)] == [0, 0]
    letter = write("letter.txt", "Dear Kim")
    assert (arcade("scores", "--export", letter)[0], letter.read_text()) == (1, "Dear Kim")


def test_imported_entries_are_marked_watched_and_entered_once(arcade, exported, play):
    assert "Imported 2 entries" in arcade("scores", "--import", exported)[1]
    assert "Imported 0 entries" in arcade("scores", "--import", exported)[1]
    assert arcade("scores", "--plain")[1].count("(from elsewhere)") == 3
    hall = play.hall().press("left")
    assert hall.shows("Kim *", "* played elsewhere")
    assert hall.press("enter").wait(5).shows("The end")


def test_ones_own_entries_stay_ones_own(arcade, store):
    win(store, "Sam")
    arcade("scores", "--export", "out"), arcade("scores", "--import", "out")
    assert [entry.imported for entry in store.hall.entries()] == [False]


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_imports_makes_no_difference(tmp_path, seed):
    random, files = Random(seed), []
    for machine in "abc":
        store = store_at(tmp_path / machine)
        for _ in range(25):
            name, pushes = (
                random.choice(["Ann", "ann", "Bob", "Cy", "Di", "Ed"]),
                random.randint(1, 2),
            )
            par = random.choice([None, 3])
            win(store, name, pushes, random.randrange(4), random.randrange(2), par)
        files.append(tmp_path / f"{machine}.jsonl")
        files[-1].write_bytes(export_scores(store.hall.file.entries()))
    results = []
    for number, order in enumerate([*permutations(files), files * 2]):
        store = store_at(tmp_path / f"order-{number}")
        for file in order:
            import_scores(store.hall, file)
        results.append(standings(store))
    assert len(results[0][-1][1]) > 10
    assert all(result == results[0] for result in results)


@pytest.mark.parametrize(
    ("line", "change", "words"),
    [
        (1, {"moves": "l"}, "its moves do not win"),
        (1, {"moves": "lr" * 500_001}, "1,000,000 moves"),
        (1, {"level": {"rows": ["@$." + "#" * 300], "title": "", "author": ""}}, "255x255"),
        (1, {"daily": "2030-03-14"}, "not the day's level"),
        (1, {"name": "x" * 41}, "1 to 40 characters"),
        (1, {"date": "soon"}, "its date cannot be read"),
        (1, {"game": "chess"}, "its game is missing or wrong"),
        (2, {"turns": [1, 3]}, "not finished"),
        (2, {"daily": "2030-03-14"}, "not the day's deal"),
    ],
)
def test_a_refused_entry_is_counted_and_the_rest_come_in(arcade, exported, line, change, words):
    records = list(map(json.loads, exported.read_text().splitlines()))
    records[line] |= change
    exported.write_text("\n".join(map(json.dumps, records)))
    status, output, errors = arcade("scores", "--import", exported)
    assert (status, "Imported 1 entry" in output) == (1, True)
    assert f"1 entry was refused (first at line {line + 1}: " in errors
    assert words in errors


def test_outside_text_reaches_the_terminal_as_text(arcade, exported):
    exported.write_text(
        exported.read_text().replace("Kim", "\\u001b[2J").replace("Tests", "\\u0007")
    )
    arcade("scores", "--import", exported)
    output = arcade("scores", "--plain")[1]
    assert "[2J" in output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_passed_through_a_windows_editor(arcade, exported, encoding):
    exported.write_bytes(exported.read_text().replace("\n", "\r\n").encode(encoding))
    assert arcade("scores", "--import", exported)[0] == 0


@pytest.mark.parametrize(
    ("content", "words"),
    [("Dear Kim", "has no scores"), ("\n" * 100_001, "100,000 lines"), (" " * (33 << 20), "32 MB")],
    ids=["prose", "lines", "size"],
)
def test_a_file_that_is_refused_whole_says_why(arcade, write, content, words):
    status, _, errors = arcade("scores", "--import", write("in", content))
    assert (status, words in errors) == (1, True)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shared").mkdir()
    return tmp_path / "shared"


def test_a_shared_folder_makes_one_hall_of_fame(play, folder, tmp_path):
    options = {"shared_folder": str(folder)}
    Arcade(tmp_path / "office").sokoban(CORRIDOR, name="Kim", **options).walk("rr").wait(1)
    [theirs] = folder.iterdir()
    before = theirs.read_bytes()
    game = play.sokoban(CORRIDOR, **options).wait(1).walk("rlrr").wait(1)
    assert game.shows("Number 2")
    assert (theirs.read_bytes(), len(list(folder.iterdir()))) == (before, 2)
    assert [file.read_text().count('"name"') for file in folder.iterdir()] == [1, 1]
    hall = Arcade(tmp_path / "office").hall(**options)
    assert not hall.shows("Sam *")
    assert hall.wait(1).shows("Sam *")


def test_the_line_modes_share_too(arcade, write, folder, exported, monkeypatch):
    for wait in ("context._SECONDS_TO_SHARE_ON_LEAVING", "scores.SECONDS_TO_SHARE"):
        monkeypatch.setattr(f"arcade.cli.{wait}", 60)  # so that a slow machine passes too
    write("home/settings.toml", f"shared_folder = '{folder}'")
    arcade("sokoban", "--plain", "--name", "Sam", typed="0\n63\n")
    assert ["Sam" in file.read_text() for file in folder.iterdir()] == [True]
    exported.rename(folder / "scores-kim.jsonl")
    assert "Kim" in arcade("scores", "--plain")[1]


def test_a_missing_folder_is_told_of_and_never_made(play, folder, store):
    game = play.sokoban(CORRIDOR, shared_folder=str(folder / "gone"), size=(24, 200)).wait(1)
    assert game.shows("is missing")
    assert game.walk("rr").wait(1).shows("Number 1")
    assert list(folder.iterdir()) == []


def test_a_damaged_file_in_the_folder_is_told_of_once(play, folder, exported, store):
    (folder / "scores-a.jsonl").write_bytes(exported.read_bytes()[:-20])
    (folder / "scores-b.jsonl").mkdir()
    if hasattr(os, "mkfifo"):
        os.mkfifo(folder / "scores-c.jsonl")
    options = {"shared_folder": str(folder), "size": (24, 200)}
    assert play.menu(**options).wait(1).shows("1 entry was refused")
    assert not play.menu(**options).wait(1).shows("refused")
    assert len(tables(store)[1].rows) == 1


def test_a_folder_that_never_answers_holds_up_nothing(play, folder, mocker):
    mocker.patch("tests.support.headless.InlineJob.poll", return_value=None)
    game = play.sokoban(CORRIDOR, shared_folder=str(folder)).wait(1).walk("rr")
    assert game.shows("Number 1")
    game.interrupt()
    assert all(job.closed for job in game.jobs)


def test_an_import_cannot_take_over_an_entry_made_here(arcade, store, tmp_path):
    win(store, "Kim")
    [entry] = store.hall.file.entries()
    for change in ({"name": "Bob"}, {"name": "Bob", "moves": "lrR"}):
        (tmp_path / "in").write_bytes(export_scores([replace(entry, **change, edition=9)]))
        arcade("scores", "--import", "in")
        assert [(entry.name, entry.moves) for entry in store.hall.entries()] == [("Kim", "R")]


def test_a_new_name_reaches_both_machines(tmp_path):
    here, there = store_at(tmp_path / "here"), store_at(tmp_path / "there")

    def send(source, target):
        (tmp_path / "file").write_bytes(export_scores(source.hall.file.entries()))
        import_scores(target.hall, tmp_path / "file")

    win(here, "Sam")
    send(here, there)
    win(there, "Kim", par=1)
    here.rename_player("Sam", "Alex")
    send(here, there), send(there, here)
    for store in (here, there):
        assert [entry.name for entry in store.hall.entries()] == ["Alex", "Kim"]


def test_renaming_and_removing_leave_a_friend_of_the_same_name_alone(arcade, exported, store):
    win(store, "Kim")
    arcade("scores", "--import", exported)
    store.rename_player("Kim", "Alex")
    store.remove_player("Kim")
    assert sorted(entry.name for entry in store.hall.entries()) == ["Alex", "Kim", "Kim"]


def test_a_flood_of_ties_and_of_players_is_bounded(arcade, store, tmp_path):
    win(store, "Sam")
    [entry] = store.hall.file.entries()
    level = EntryLevel(("#  ###", "# @$.#"), "", "")
    ties = [
        replace(entry, identity=f"t{n}", key="", board=level, moves="".join(walk) + "R")
        for n, walk in enumerate(product(["lr", "ud"], repeat=8))
    ]
    crowd = [replace(entry, identity=f"c{n}", name=f"P{n}") for n in range(210)]
    (tmp_path / "ties").write_bytes(export_scores(ties))
    (tmp_path / "crowd").write_bytes(export_scores(crowd))
    assert "Imported 20 entries" in arcade("scores", "--import", "ties")[1]
    assert "10 entries were refused" in arcade("scores", "--import", "crowd")[2]


def test_another_spelling_of_the_data_folder_is_the_same_installation(store, home, tmp_path):
    win(store, "Sam")
    (shared := tmp_path / "shared").mkdir()
    for spelling in (f"{home}", f"{home}/", f"{home}/./"):
        assert share(Path(spelling), store.contents, str(shared)) == []
    assert len(list(shared.glob("scores-*"))) == 1
