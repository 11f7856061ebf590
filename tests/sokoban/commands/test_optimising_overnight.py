import json
import signal

import pytest

from arcade.sokoban.commands import optimising
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.library import Library
from arcade.sokoban.optimiser import Optimised
from arcade.sokoban.progress.progress import SokobanProgress
from tests.support.levels import CORRIDOR, ROOM

LONG_WAY = "udrRRurD"
SAM = "--name", "Sam"


@pytest.fixture
def shed(arcade, write, store):
    """The levels of an imported collection."""
    text = f"{CORRIDOR}\nSolution\nRlrlrR\n\n{ROOM}\nSolution\nud{LONG_WAY}\n"
    arcade("import", write("shed.sok", text))
    return Library(store).named("shed").levels


def sams(store, level):
    found = SokobanProgress(store.profile("Sam")).solutions_for(level)
    return [(len(each.moves), each.credit) for each in found]


def starts(arcade):
    output = arcade("optimise", "shed", "--json", *SAM)[1]
    return [len(json.loads(line)["start"]) for line in output.splitlines()]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_gain_is_kept_once_as_a_solution_with_help(arcade, play, store, shed, jobs):
    play.sokoban(ROOM).walk(LONG_WAY)
    for _ in range(2):
        assert arcade("optimise", "shed", "--keep", "--jobs", jobs, *SAM)[0] == 0
    assert sams(store, shed[1]) == [(8, "Played"), (6, "With help")]
    assert par_of(store.database, shed[1]) == 10


def test_a_gain_on_an_unsolved_level_is_kept_without_solving_it(arcade, store, shed):
    assert starts(arcade) == starts(arcade) == [6, 10]
    arcade("optimise", "shed", "--keep", *SAM)
    assert (starts(arcade), sams(store, shed[0])) == ([2, 6], [])


def test_a_gain_on_the_moves_given_is_the_players(arcade, store, shed):
    arcade("optimise", "shed", "--level", 2, "--moves", LONG_WAY, "--keep", *SAM)
    assert sams(store, shed[1]) == [(6, "With help")]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_and_prints_its_best_so_far(arcade, shed, monkeypatch, ending):
    def interrupted(*_):
        yield Optimised("RlrR")
        signal.raise_signal(ending)

    with monkeypatch.context() as patch:
        patch.setattr(optimising, "optimise_rows", interrupted)
        status, output, _ = arcade("optimise", "shed", "--keep", "--sok", *SAM)
    assert (status, starts(arcade)) == (128 + ending, [4, 10])
    assert "\nRlrR\n\nFound by the optimiser" in output
    assert f"ud{LONG_WAY}" in output


@pytest.mark.parametrize("part", [(), ("--level", 2)])
def test_the_file_merges_and_is_neither_par_nor_unaided(arcade, write, play, store, shed, part):
    play.sokoban(ROOM).walk(LONG_WAY)
    night = write("night.sok", arcade("optimise", "shed", "--sok", *part, *SAM)[1])
    assert arcade("import", night)[1].startswith("Merged into shed")
    assert sams(store, shed[1]) == [(8, "Played")]
    arcade("import", night, "--mine", *SAM)
    assert sams(store, shed[1]) == [(8, "Played"), (6, "With help")]
    assert (par_of(store.database, shed[1]), Library(store).imported_names()) == (10, ["shed"])


def test_there_is_one_form_of_output(arcade):
    assert arcade("optimise", "campaign", "--sok", "--json")[0] == 2
