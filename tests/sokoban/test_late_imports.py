"""What the process that handles keys imports. Each test plays in an interpreter of its own."""

import subprocess
import sys
from pathlib import Path

SEARCHES = {"arcade.sokoban.solver", "arcade.sokoban.optimiser", "arcade.sokoban.generator"}
EDITOR = {"arcade.sokoban.editing", "arcade.sokoban.screens.editor"}

SCRIPT = """
import sys, time
from pathlib import Path
import arcade.cli, arcade.sokoban.commands.playing
from arcade.jobs import Process
from tests.support import headless
from tests.support.levels import TWO_BOXES, TWO_BOXES_THE_LONG_WAY

def until(game, text):
    while not game.wait(0.1).shows(text):
        time.sleep(0.01)
    return game

headless.InlineJob = Process
play = headless.Arcade(Path(sys.argv[1]))
game = play.sokoban(TWO_BOXES)
{then}
print(*sys.modules)
"""


def modules_after_opening_a_level(home, then=""):
    command = [sys.executable, "-c", SCRIPT.format(then=then), home]
    root = Path(__file__).parents[2]
    return set(subprocess.check_output(command, cwd=root, text=True, timeout=60).split())


def test_opening_a_level_loads_no_editor_and_no_search(home):
    loaded = modules_after_opening_a_level(home)
    assert "arcade.sokoban.screens.play.scene" in loaded
    assert not loaded & (SEARCHES | EDITOR)


def test_searches_are_imported_only_by_the_process_that_runs_them(home):
    then = """
until(game.press("i"), "Press i to play it")
until(play.sokoban(TWO_BOXES).walk(TWO_BOXES_THE_LONG_WAY).command("optimise"), "stretch")
until(play.sokoban(TWO_BOXES).press("e"), "It can be won")
until(play.menu().click("Endless").press("enter"), "Moves 0")
"""
    loaded = modules_after_opening_a_level(home, then)
    assert loaded >= EDITOR
    assert not loaded & SEARCHES
