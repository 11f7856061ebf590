import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.levels import ROOM

ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[2])}


@pytest.fixture
def tab(tmp_path):
    def offered(line):
        answer = tmp_path / "answer"
        asking = {"_ARGCOMPLETE": "1", "COMP_LINE": line, "COMP_POINT": str(len(line))}
        asking["_ARGCOMPLETE_STDOUT_FILENAME"] = str(answer)
        environment = os.environ | ENVIRONMENT | asking
        subprocess.run([sys.executable, "-m", "arcade"], env=environment, check=True)
        return sorted(answer.read_text().split())

    return offered


def test_commands_options_and_choices(tab):
    assert tab("arcade so") == ["sokoban", "solve"]
    assert tab("arcade optimise --k") == ["--keep"]
    assert tab("arcade optimise --by ") == ["moves", "pushes"]
    assert tab("arcade optimise --time ") == []


def test_collections_and_files(tab, arcade, write):
    arcade("import", write("cellar.sok", ROOM))
    assert tab("arcade sokoban c") == ["campaign", "cellar", "cellar.sok", "curiosities"]
    assert tab("arcade remove c") == ["cellar"]
    assert tab("arcade import c") == ["cellar.sok"]


def test_a_tab_saves_nothing(tab, home):
    assert (tab("arcade levels w"), home.exists()) == (["warehouses"], False)


def test_the_script_registers_the_command(arcade):
    assert "-F _python_argcomplete arcade" in arcade("--completion", "bash")[1]


def test_the_library_is_not_loaded_otherwise():
    command = [sys.executable, "-X", "importtime", "-m", "arcade", "levels"]
    run = subprocess.run(command, env=os.environ | ENVIRONMENT, capture_output=True, check=True)
    assert b"argcomplete" not in run.stderr
