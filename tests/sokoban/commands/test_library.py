import gzip
import json

import pytest

from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS


def listing(arcade, *collection):
    status, output, errors = arcade("levels", *collection, "--json")
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def test_levels_lists_a_file_with_its_problems_and_solutions(arcade, write):
    one, broken, _ = listing(arcade, write("trio.sok", THREE_LEVELS))
    rows = CORRIDOR.splitlines()
    assert one == {
        "number": 1,
        "title": "One",
        "author": "Kim",
        "rows": rows,
        "problem": None,
        "solutions": ["RR"],
        "par": 2,
        "best_moves": None,
        "best_pushes": None,
        "known_moves": 2,
        "known_pushes": 2,
    }
    assert broken["problem"] == "Level 2 does not contain any boxes."
    assert (
        "    1      6x3  One                       Kim; par 2\n" in arcade("levels", "trio.sok")[1]
    )


def test_a_solution_past_the_limit_is_reported(arcade, write):
    assert "1,000,000 moves" in arcade("levels", write("a.sok", f"{CORRIDOR}\n9999999r\n"))[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Dear Kim", "contains no levels"),
        ("", "contains no levels"),
        (bytes(range(256)), "contains no levels"),
        ("<?xml version='1.0'?><a>", "is not valid XML"),
        (gzip.compress(CORRIDOR.encode())[:-9], "is a damaged gzip file"),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("command", ["levels", "import", "export", "solve", "sokoban"])
def test_a_bad_file_gets_one_line_with_its_name_and_the_cause(
    arcade, write, command, content, cause
):
    write("bad.sok", content)
    status, output, errors = arcade(command, "bad.sok")
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert f"bad.sok {cause}" in errors


def test_a_folder_or_a_missing_file(arcade, write):
    write("folder/note.txt", "Nothing here")
    assert "folder is a folder" in arcade("levels", "folder")[2]
    assert "no file or collection called nope" in arcade("levels", "nope")[2]
    assert "No levels were found in folder" in arcade("import", "folder")[2]
    assert "nope cannot be read" in arcade("import", "nope")[2]


def test_an_import_reads_back_as_its_file_did(arcade, write):
    path = write("My Trio.SOK.gz", gzip.compress(THREE_LEVELS.encode()))
    said = "Imported my-trio: 3 levels, 1 of them broken.\n"
    named = "arcade: my-trio: Level 2 does not contain any boxes.\n"
    assert arcade("import", path) == (0, said, named)
    assert listing(arcade, "My-Trio") == listing(arcade, path)
    sets = [(each["name"], each["builtin"]) for each in listing(arcade)]
    assert (sets[0], sets[-1]) == (("campaign", True), ("my-trio", False))


def test_importing_twice_changes_nothing_and_a_clash_overwrites_nothing(arcade, write, home):
    files = [
        write("a/set.sok", THREE_LEVELS),
        write("b/set.sok", ROOM),
        write("campaign.sok", CORRIDOR),
    ]
    arcade("import", *files)
    before = listing(arcade)
    assert arcade("import", *files[::-1])[1].count("already in the library") == 3
    assert listing(arcade) == before
    counts = {each["name"]: each["levels"] for each in listing(arcade) if not each["builtin"]}
    assert counts == {"set": 3, "set-2": 1, "campaign-2": 1}


def test_a_folder_of_one_level_files_becomes_a_collection_a_series(arcade, write):
    for name, board in {
        "easy01_10": ROOM,
        "easy01_9": CORRIDOR,
        "hard1": ROOM,
        "hard2": ROOM,
    }.items():
        write(f"maps/{name}.sok", board)
    write("maps/easy01_9.sol", "2r\n")
    write("maps/licence.txt", "Free for all.")
    assert arcade("import", "maps") == (
        0,
        "Imported easy01: 2 levels.\nImported hard: 2 levels.\n",
        "",
    )
    assert [level["solutions"] for level in listing(arcade, "easy01")] == [["RR"], []]


def test_one_bad_file_does_not_stop_an_import(arcade, write):
    status, output, _ = arcade("import", write("bad.txt", ""), write("trio.sok", THREE_LEVELS))
    assert (status, output[:13]) == (1, "Imported trio")


def test_export_carries_the_players_best_and_loads_again_unchanged(arcade, write, play):
    path = write("trio.sok", THREE_LEVELS.replace("Kim", "Zoë"))
    play.sokoban(ROOM).walk("rrrurd")
    exported = arcade("export", path, "--name", "Sam")[1]
    again = write("again.sok", exported)
    expected = listing(arcade, path)
    expected[2]["solutions"] = ["rRRurD"]
    assert listing(arcade, again) == expected
    assert arcade("export", again, "--name", "Sam")[1] == exported
