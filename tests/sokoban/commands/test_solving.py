import json

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import solutions_of
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS


@pytest.mark.parametrize(
    ("moves", "status", "facts"),
    [
        ("3r u r d", 0, [True, 6, 3, False]),
        ("rr", 1, [False, 2, 1, False]),
        ("rdru", 1, [False, 4, 1, True]),
        ("rrrurdd", 1, [False, 6, 3, False]),
    ],
)
def test_verify(arcade, write, moves, status, facts):
    result = arcade("verify", write("a.sok", ROOM), "--level", 1, "--moves", moves, "--json")
    expected = dict(zip(["solved", "moves", "pushes", "stuck"], facts, strict=True))
    assert (result[0], json.loads(result[1]), result[2].count("\n")) == (status, expected, status)


@pytest.mark.parametrize(
    ("level", "moves", "words"),
    [(0, "r", "levels 1 to 3"), (4, "r", "levels 1 to 3"), (2, "r", "any boxes"), (1, "rx", "'x'")],
)
def test_verify_names_what_is_wrong(arcade, write, level, moves, words):
    status, _, errors = arcade(
        "verify", write("a.sok", THREE_LEVELS), "--level", level, "--moves", moves
    )
    assert (status, words in errors) == (1, True)


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_reports_every_level_in_order(arcade, write, jobs):
    path = write("a.sok", f"{THREE_LEVELS}\n#####\n#$@.#\n#####\n")
    status, output, errors = arcade("solve", path, "--jobs", jobs, "--json")
    found = [
        (each["number"], each["status"], len(each["moves"]))
        for each in map(json.loads, output.splitlines())
    ]
    assert found == [(1, "solved", 2), (2, "invalid", 0), (3, "solved", 6), (4, "unsolvable", 0)]
    assert (status, errors) == (1, "arcade: 2 of 4 levels left unsolved.\n")


def test_solve_ignores_the_solution_in_the_file(arcade, write):
    status, output, _ = arcade("solve", write("a.sok", f"{CORRIDOR}\nRlrR\n"), "--level", 1)
    assert (status, output.splitlines()[1]) == (0, "RR")


def test_generate_prints_solvable_levels_that_a_seed_repeats(arcade):
    command = "generate", "--difficulty", "easy", "--seed", 4
    levels = parse_sok(arcade(*command, "--count", 2)[1]).levels
    assert [len(solutions_of(level)) for level in levels] == [1, 1]
    assert parse_sok(arcade(*command)[1]).levels[0] == levels[0] != levels[1]


def test_generate_makes_warehouses_when_asked(arcade):
    output = arcade("generate", "--style", "warehouse", "--difficulty", "easy", "--seed", 2)[1]
    collection = parse_sok(output)
    assert collection.title == "Generated, easy warehouse, seed 2"
    assert "".join(collection.levels[0].rows).count("$") >= 6
    assert solutions_of(collection.levels[0])
