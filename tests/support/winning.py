"""Wins recorded without a screen."""

from datetime import datetime

from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.progress.results import SokobanWin, record_sokoban
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Collection, Level
from tests.support.stores import store_at


def corridor(pushes):
    return Level(("# @$" + " " * (pushes - 1) + ".#",), f"Corridor {pushes}")


def win(store, name, pushes=1, detours=0, hints=0, par=None):
    level = corridor(pushes)
    if par:
        with store.database.transaction():
            arrivals.store_levels(store.database, [level])
            arrivals.add_old_pars(store.database, [(level.key, par)])
    game = SokobanGame(Board(level.rows))
    game.play("lr" * detours + "r" * pushes)
    game.hints = hints
    levels = LevelSet.of("tests", Collection((level,)))
    return record_sokoban(
        store, store.profile(name), datetime(2024, 3, 14), SokobanWin(levels, 0, game, 1.0, par)
    )


def window_at(home, report):
    """Its background work is done at once, so that no thread outlasts a test or meets a fork."""
    store = store_at(home, report)
    store.database.in_background = lambda work: work()
    return store


def win_and_leave(home, name, wins=1):
    """Returns what the player was told."""
    reports = []
    store = window_at(home, reports.append)
    for pushes in range(1, wins + 1):
        win(store, name, pushes)
    store.close()
    return reports
