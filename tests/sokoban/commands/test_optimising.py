import json

import pytest

from arcade.jobs import JobError
from arcade.sokoban.commands import optimising
from arcade.sokoban.optimiser import Optimised
from tests.support.levels import CORRIDOR, ROOM, THREE_LEVELS

LONG_WAY = "udrRRurD"


def lines(output):
    return list(map(json.loads, output.splitlines()))


@pytest.mark.parametrize("spelling", ["optimise", "optimize"])
def test_the_moves_given_are_shortened(arcade, write, spelling):
    status, output, _ = arcade(spelling, write("a.sok", ROOM), "--moves", "ud3rurd")
    summary, moves = output.splitlines()
    assert (status, len(moves)) == (0, 6)
    assert summary.startswith(
        "Level 1: 6 moves, 3 pushes (was 8 moves, 3 pushes), proved the fewest"
    )


def test_moves_can_come_from_standard_input(arcade, write):
    command = "optimise", write("a.sok", ROOM), "--moves", "-", "--by", "pushes", "--json"
    (found,) = lines(arcade(*command, typed=f"Solution 8/3\n{LONG_WAY}\n")[1])
    assert (found["start"], found["pushes"], found["by"]) == (LONG_WAY, 3, "pushes")


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_level_is_reported_in_order(arcade, write, jobs):
    path = write("a.sok", f"{THREE_LEVELS}\n#####\n#$@.#\n#####\n")
    status, output, errors = arcade("optimise", path, "--jobs", jobs, "--json")
    found = [(each["status"], len(each["moves"]), each["optimal"]) for each in lines(output)]
    assert found == [
        ("solved", 2, True),
        ("invalid", 0, False),
        ("solved", 6, True),
        ("unsolvable", 0, False),
    ]
    assert (status, errors) == (1, "arcade: 2 of 4 levels left without a solution.\n")


def test_it_starts_from_the_best_that_the_file_the_library_or_the_player_knows(arcade, write, play):
    def start():
        return lines(arcade("optimise", path, "--name", "Sam", "--json")[1])[0]["start"]

    path = write("a.sok", f"{ROOM}\nSolution\nudud{LONG_WAY}\n")
    assert start() == f"udud{LONG_WAY}"
    arcade("import", write("b.sok", f"{ROOM}\nSolution\nud{LONG_WAY}\n"))
    assert start() == f"ud{LONG_WAY}"
    play.sokoban(ROOM).walk(LONG_WAY)
    assert start() == LONG_WAY


def test_without_time_the_start_comes_back_unproved(arcade, write, mocker):
    mocker.patch("arcade.sokoban.analysis.bits.process_time", return_value=float("inf"))
    output = arcade("optimise", write("a.sok", ROOM), "--moves", LONG_WAY)[1]
    assert "(unchanged), not proved shortest" in output
    assert output.splitlines()[1] == LONG_WAY


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--moves", "RR"], 2, "--level"),
        (["--level", 1, "--moves", "R"], 1, "do not solve level 1"),
        (["--level", 1, "--moves", ""], 1, "do not solve level 1"),
        (["--level", 1, "--moves", "Ru"], 1, "Move 2 (u) is blocked"),
        (["--level", 1, "--moves", "Rx"], 1, "'x'"),
        (["--level", 2, "--moves", "R"], 1, "any boxes"),
        (["--level", 4], 1, "levels 1 to 3"),
        (["--by", "boxes"], 2, "--by"),
    ],
)
def test_what_is_wrong_is_named(arcade, write, arguments, status, words):
    result = arcade("optimise", write("a.sok", THREE_LEVELS), *arguments)
    assert (result[0], result[1], words in result[2]) == (status, "", True)


def test_ctrl_c_prints_the_best_so_far(arcade, write, monkeypatch):
    def interrupted(*_):
        yield Optimised("RlrR")
        raise KeyboardInterrupt

    monkeypatch.setattr(optimising, "optimise_rows", interrupted)
    path = write("a.sok", f"{CORRIDOR}\nRlrlrR\n\n{ROOM}")
    status, output, _ = arcade("optimise", path, "--json")
    assert (status, [each["moves"] for each in lines(output)]) == (130, ["RlrR"])


def test_ctrl_c_before_there_is_a_solution_says_so(arcade, write, mocker):
    mocker.patch.object(optimising, "solve", side_effect=KeyboardInterrupt)
    path = write("a.sok", ROOM)
    status, output, _ = arcade("optimise", path)
    assert (status, output) == (
        130,
        "Level 1: stopped while looking for a solution to start from\n",
    )
    assert lines(arcade("optimise", path, "--json")[1])[0]["status"] == "interrupted"


def test_a_process_that_dies_leaves_the_best_so_far(arcade, write, mocker):
    mocker.patch(
        "arcade.sokoban.commands.optimising.optimise_rows", side_effect=JobError("It stopped.")
    )
    path = write("a.sok", f"{CORRIDOR}\nRlrR\n\n{ROOM}")
    status, output, errors = arcade("optimise", path, "--json")
    assert (status, [each["moves"] for each in lines(output)]) == (1, ["RlrR"])
    assert "It stopped" in errors


def test_a_closed_standard_input_holds_no_moves(arcade, write, mocker):
    mocker.patch("arcade.sokoban.commands.output.sys").stdin = None
    assert "unfinished" in arcade("verify", write("a.sok", ROOM), "--level", 1, "--moves", "-")[2]
    assert "do not solve" in arcade("optimise", write("a.sok", ROOM), "--moves", "-")[2]
