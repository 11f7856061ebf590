"""Scores among friends, by file."""

import json
import re
from datetime import datetime
from itertools import permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.entries import EntryLevel
from arcade.sokoban.rules.level import Collection
from arcade.storage.sharing.exchange import export_scores, import_scores
from tests.support.headless import IN_THE_PAST, Arcade
from tests.support.stores import exported_from, store_at, tables
from tests.support.winning import corridor, win


def standings(store):
    return [
        (table.key, [(row.name, row.date, row.result) for row in [*table.rows, *table.bests]])
        for table in store.hall.tables()
    ]


@pytest.fixture
def exported(tmp_path):
    """A friend's file, with a Sokoban entry and then a Pairs one."""
    friend = Arcade(tmp_path / "friend", IN_THE_PAST)
    friend.collection(Library(store_at(friend.home)).named("campaign"), name="Kim").walk("rrr")
    friend.pairs(players=["Kim"]).turn(1, 3, 2, 4, 5, 7, 6, 8)
    path = tmp_path / "kim.jsonl"
    path.write_bytes(exported_from(store_at(friend.home)))
    return path


def test_an_export_has_plain_moves_an_identity_and_a_zone(arcade, store, tmp_path):
    win(store, "Sam", 2, detours=1)
    assert arcade("scores", "--export", "out.jsonl")[1].splitlines() == [
        "Exported 1 entry to out.jsonl.",
        "The file has the names, dates, times, time zones and moves of Sam.",
        "Your own levels stay private: the board and title are left out of 1 entry.",
    ]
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
    hall = play.hall().click("Level 1")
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
        files[-1].write_bytes(exported_from(store))
    results = []
    for number, order in enumerate([*permutations(files), files * 2]):
        store = store_at(tmp_path / f"order-{number}")
        Library(store).add("both", Collection((corridor(1), corridor(2))))
        for file in order:
            import_scores(store.hall, file, datetime.now())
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
        (1, {"date": "2099-01-01T00:00:00+00:00"}, "dated in the future"),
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


@pytest.fixture
def good_and_bad(tmp_path):
    """Two copies of an entry on a level that is not built in. The moves of the second lose."""
    win(friend := store_at(tmp_path / "friend"), "Kim", 2)
    good, bad = tmp_path / "good", tmp_path / "bad"
    good.write_bytes(exported_from(friend))
    bad.write_text(good.read_text().replace('"RR"', '"lR"'))
    return good, bad


def test_moves_that_lose_a_level_in_the_library_are_refused(arcade, store, good_and_bad):
    good, bad = good_and_bad
    assert "1 entry cannot be checked or shown until" in arcade("scores", "--import", good)[1]
    Library(store).add("mine", Collection((corridor(2),)))
    for _ in ("while the good copy waits", "once it counts"):
        status, output, errors = arcade("scores", "--import", bad)
        assert (status, "Imported 0" in output, "moves do not win" in errors) == (1, True, True)
        assert [entry.moves for entry in store.hall.entries()] == ["RR"]


@pytest.mark.parametrize("order", [list, reversed])
def test_a_bad_copy_never_displaces_one_that_waits(arcade, store, good_and_bad, order):
    assert arcade("scores", "--import", *order(good_and_bad))[1].count("Imported 1 entry") == 1
    Library(store).add("mine", Collection((corridor(2),)))
    assert [entry.moves for entry in store.hall.entries()] == ["RR"]


def test_outside_text_reaches_the_terminal_as_text(arcade, exported):
    exported.write_text(
        exported.read_text().replace("Kim", "\\u001b[2J").replace("Campaign", "\\u0007")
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


def test_an_import_cannot_take_over_an_entry_made_here(arcade, store, tmp_path):
    win(store, "Kim")
    [entry] = store.hall.file.entries()
    for change in ({"name": "Bob"}, {"name": "Bob", "moves": "lrR"}):
        (tmp_path / "in").write_bytes(export_scores(store, [replace(entry, **change, edition=9)]))
        arcade("scores", "--import", "in")
        assert [(entry.name, entry.moves) for entry in store.hall.entries()] == [("Kim", "R")]


def test_a_new_name_reaches_both_machines(tmp_path):
    here, there = store_at(tmp_path / "here"), store_at(tmp_path / "there")

    def send(source, target):
        (tmp_path / "file").write_bytes(exported_from(source))
        import_scores(target.hall, tmp_path / "file", datetime.now())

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
    (tmp_path / "ties").write_bytes(b"\n".join(entry.as_line() for entry in ties))
    (tmp_path / "crowd").write_bytes(export_scores(store, crowd))
    assert "Imported 20 entries" in arcade("scores", "--import", "ties")[1]
    assert "10 entries were refused" in arcade("scores", "--import", "crowd")[2]


def test_a_file_that_stops_short_says_so(arcade, exported):
    exported.write_bytes(exported.read_bytes()[:-20])
    status, output, errors = arcade("scores", "--import", exported)
    assert (status, "Imported 1 entry" in output, "incomplete" in errors) == (1, True, True)


def test_an_identity_that_sorts_last_wins_no_tie(arcade, exported, play, store):
    play.collection(Library(store).named("campaign")).walk("rrr")
    exported.write_text(re.sub('"id":"00', '"id":"ff', exported.read_text()))
    arcade("scores", "--import", exported)
    assert [row.name for row in tables(store)[-1].rows] == ["Sam", "Kim"]
