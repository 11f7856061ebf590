"""What the arcade sees of Pairs. Each screen is imported when it is opened."""

from functools import partial
from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.game import ArcadeGame, Drawing, MenuItem, Panel
from arcade.pairs.commands.arguments import COMMANDS
from arcade.pairs.keys import PairsKeys
from arcade.pairs.settings import MISMATCH_DELAY
from arcade.screen.scene import Scene
from arcade.storage.profile import Profile

if TYPE_CHECKING:
    from datetime import date

    from arcade.kit.spoken import SpokenGame
    from arcade.pairs.saves.entries import PairsEntry


def _unfinished(app: App) -> MenuItem | None:
    from arcade.pairs.saves.unfinished import UnfinishedPairs, summary_of

    if games := UnfinishedPairs(app.profile).waiting():
        return MenuItem("Continue Pairs", summary_of(games, app.store.players), _resume)
    return None


def _resume(app: App) -> None:
    from arcade.pairs.screens import navigation

    navigation.choose_unfinished(app)


def _set_up(app: App) -> None:
    from arcade.pairs.screens import navigation

    navigation.set_up(app)


def _daily(app: App, day: "date") -> None:
    from arcade.pairs.screens import navigation

    navigation.play_daily(app, day)


def _picture(app: App) -> Drawing:
    from arcade.pairs.screens.table.samples import draw_hand

    return partial(draw_hand, app)


def _entry_type() -> "type[PairsEntry]":
    from arcade.pairs.saves.entries import PairsEntry

    return PairsEntry


def _replay(app: App, entry: "PairsEntry") -> Scene:
    from arcade.pairs.screens.replay import PairsReplay

    return PairsReplay(app, entry.played)


def _statistics(app: App, profile: Profile) -> Panel:
    from arcade.pairs.screens.statistics import panel

    return panel(app, profile)


def _spoken() -> "SpokenGame":
    from arcade.pairs.text.spoken_menu import SPOKEN

    return SPOKEN


PAIRS = ArcadeGame(
    name="Pairs",
    menu=[MenuItem("Pairs", "Find the matching cards, alone or with others.", _set_up)],
    unfinished=_unfinished,
    picture=_picture,
    entry_type=_entry_type,
    replay=_replay,
    daily=_daily,
    statistics=_statistics,
    spoken=_spoken,
    settings=[MISMATCH_DELAY],
    keys=PairsKeys,
    commands=COMMANDS,
)
