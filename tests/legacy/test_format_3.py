"""Data saved in format 3 must always open. Never regenerate its fixture."""

import shutil
from pathlib import Path

import pytest

from tests.support.levels import ROOM, TWO_BOXES


@pytest.fixture(autouse=True)
def saved(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-3", home)


def test_the_lines_and_marks(play):
    game = play.sokoban(TWO_BOXES)
    assert game.shows("Moves 2", "Pushes 0")
    assert game.press("y").shows("Moves 3", "Pushes 1")
    assert game.command("lines").shows("Top first", "● Two along", "◄ Reverse")
    assert game.click("Top first").press("enter").shows("Moves 3", "Pushes 3")


def test_the_game_in_reverse(play):
    assert play.sokoban(TWO_BOXES).command("reverse").shows("Moves 1", "Pulls 1")


def test_a_solution_keeps_its_title(play):
    game = play.sokoban(ROOM)
    assert game.shows("Best 6 moves, 3 pushes")
    assert game.press("v").shows("Solution from 1999")


def test_an_imported_solution_stays_unranked(play):
    assert play.sokoban(ROOM).press("v", "enter", "end", "enter").shows("imported moves")
