"""Wins recorded without a screen. Also run as a program, to be raced and killed."""

import sys
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from arcade.sokoban.library.library import LevelSet
from arcade.sokoban.progress.results import SokobanWin, record_sokoban
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Collection, Level
from tests.support.stores import store_at


def corridor(pushes):
    return Level(("# @$" + " " * (pushes - 1) + ".#",), f"Corridor {pushes}")


def win(store, name, pushes=1, detours=0, hints=0, par=None):
    level = corridor(pushes)
    game = SokobanGame(Board(level.rows))
    game.play("lr" * detours + "r" * pushes)
    game.hints = hints
    levels = LevelSet.of("tests", Collection((level,)))
    return record_sokoban(
        store, store.profile(name), datetime(2030, 3, 14), SokobanWin(levels, 0, game, 1.0, par)
    )


if __name__ == "__main__":
    folder, name, wins = sys.argv[1:]
    for pushes in islice(count(1), int(wins)):
        win(store_at(Path(folder), sys.exit), name, pushes)
