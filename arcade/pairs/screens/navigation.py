"""How Pairs' screens lead to each other. They are given these ways, and know only themselves."""

from collections.abc import Callable
from datetime import date
from functools import partial

from arcade.kit.app import App
from arcade.pairs.rules.setup import Setup
from arcade.pairs.saves.beginnings import daily_game, new_game, with_todays_names
from arcade.pairs.saves.progress import PairsProgress
from arcade.pairs.saves.unfinished import SavedPairs, UnfinishedPairs
from arcade.pairs.screens.exits import PairsExits
from arcade.pairs.screens.play import PairsScene


def play(app: App, saved: SavedPairs) -> None:
    app.manager.push(PairsScene(app, with_todays_names(app.store, saved), _exits(app)))


def deal(app: App, setup: Setup) -> None:
    play(app, new_game(app.store, setup, app.random, practice=app.seed is not None))


def resume(app: App) -> bool:
    """Says whether there was a game to go on with."""
    if saved := UnfinishedPairs(app.profile).latest():
        play(app, saved)
    return saved is not None


def choose_unfinished(app: App) -> None:
    from arcade.pairs.screens.waiting import ask_which

    if games := UnfinishedPairs(app.profile).waiting():
        ask_which(app, "Continue", games, partial(play, app))


def play_daily(app: App, day: date) -> None:
    play(app, daily_game(app.profile, day))


def set_up(app: App, rematch: Setup | None = None) -> None:
    from arcade.pairs.screens.choices import ChoicesScene

    app.manager.push(ChoicesScene(app, _exits(app), rematch))


def _finish(app: App, finished: SavedPairs) -> None:
    """The result is stored before it is ever drawn."""
    from arcade.pairs.saves.results import finish_saved_game
    from arcade.pairs.saves.rivalries import Rivalries
    from arcade.pairs.screens.result import Finale, ResultScene

    finished = with_todays_names(app.store, finished)  # another window may have changed them
    setup, old_best = finished.game.setup, None
    if setup.is_solo:
        progress = PairsProgress(app.store.profile(setup.players[0].name))
        old_best = progress.personal_best(setup.variant)
    placing = finish_saved_game(app.store, app.profile, app.now(), finished)
    ending = Finale(finished, placing, old_best, Rivalries(app.store).among(setup.players))
    app.manager.push(ResultScene(app, ending, _exits(app)))


def _exits(app: App) -> PairsExits:
    def leaving(open_next: Callable[..., object], *values: object) -> None:
        app.manager.pop()
        open_next(app, *values)

    return PairsExits(*(partial(leaving, way) for way in (play, deal, set_up, _finish)))
