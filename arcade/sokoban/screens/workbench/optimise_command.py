"""`:optimise`: which solution it takes, or why there is none."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.sokoban.optimiser import Measure
from arcade.sokoban.rules.game import Game
from arcade.sokoban.rules.level import Level
from arcade.sokoban.saves.optimised import as_far_as_optimised, best_own, keep_optimised
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.optimising import OptimisingScene


def open_optimiser(
    app: App,
    level: Level,
    game: Game,
    label: str,
    new_view: Callable[[], BoardView],
    by: str,
    *,
    is_trial: bool,
) -> bool:
    """For the win on the board, or else the player's best. False if there is neither."""
    measure, profile = Measure(by), app.profile
    old = game.recording if game.won else game.board.solution(best_own(profile, level, measure))
    if not old:
        return False
    start = game.board.solution(as_far_as_optimised(profile, level, old, measure)) or old
    keep = partial(keep_optimised, profile, level, old)
    app.manager.push(
        OptimisingScene(app, label, new_view, measure, old, start, _forget if is_trial else keep)
    )
    return True


def _forget(_moves: str) -> bool:
    return False
