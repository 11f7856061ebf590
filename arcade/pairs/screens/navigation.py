"""Opens Pairs' screens, and gives each the callbacks that lead to the others."""

from collections.abc import Callable
from datetime import date
from functools import partial

from arcade.kit.app import App
from arcade.kit.game import DailyPuzzle, GameScreens, MenuItem
from arcade.pairs.play import PairsResult, daily_game, new_game
from arcade.pairs.progress.entries import PairsEntry
from arcade.pairs.progress.unfinished import SavedPairs, UnfinishedPairs, summary_of
from arcade.pairs.rules.par import par
from arcade.pairs.rules.setup import Setup
from arcade.pairs.screens.choices import ChoicesScene
from arcade.pairs.screens.exits import PairsExits
from arcade.pairs.screens.kids import KIDS_PAIRS
from arcade.pairs.screens.play import PairsScene
from arcade.pairs.screens.replay import PairsReplay
from arcade.pairs.screens.result import ResultScene
from arcade.pairs.screens.statistics import panel
from arcade.pairs.screens.table.samples import draw_hand
from arcade.pairs.screens.waiting import ask_which
from arcade.screen.scene import Scene
from arcade.text import plural


def play(app: App, saved: SavedPairs) -> None:
    app.manager.push(PairsScene(app, saved, _exits(app)))


def deal(app: App, setup: Setup) -> None:
    play(app, new_game(setup, app.random, practice=app.seed is not None))


def resume(app: App) -> bool:
    """Continues the latest unfinished game. Returns False if there is none."""
    if saved := UnfinishedPairs(app.profile).latest():
        play(app, saved)
    return saved is not None


def choose_unfinished(app: App) -> None:

    if games := UnfinishedPairs(app.profile).waiting():
        ask_which(app, "Continue", games, partial(play, app))


def play_daily(app: App, day: date) -> None:
    play(app, daily_game(app.profile, day))


def set_up(app: App, rematch: Setup | None = None) -> None:

    app.manager.push(ChoicesScene(app, _exits(app), rematch))


def _finish(app: App, result: PairsResult) -> None:
    app.manager.push(ResultScene(app, result, _exits(app)))


def _exits(app: App) -> PairsExits:
    def leaving(open_next: Callable[..., object], *values: object) -> None:
        app.manager.pop()
        open_next(app, *values)

    return PairsExits(*(partial(leaving, way) for way in (play, deal, set_up, _finish)))


def _unfinished(app: App) -> MenuItem | None:
    if games := UnfinishedPairs(app.profile).waiting():
        return MenuItem("Continue Pairs", summary_of(games), choose_unfinished)
    return None


def _describe_daily(app: App, day: date) -> str:
    game = daily_game(app.profile, day).game
    begun = f" · {plural(len(game.attempts), 'attempt')} so far"
    ending = begun if game.turns else " attempts"
    return f"{len(game.deal)} cards, par {par(game.setup.variant):.0f}{ending}"


def _replay(app: App, entry: PairsEntry) -> Scene:
    return PairsReplay(app, entry.played)


SCREENS = GameScreens(
    menu=[MenuItem("Pairs", "Find the matching cards, alone or with others.", set_up)],
    unfinished=_unfinished,
    picture=lambda app: partial(draw_hand, app),
    replay=_replay,
    daily=DailyPuzzle(play_daily, _describe_daily),
    statistics=panel,
    kids=KIDS_PAIRS,
)
