"""What the arcade sees of Sokoban. Each screen is imported when it is opened."""

from typing import TYPE_CHECKING

from arcade.kit.app import App
from arcade.kit.game import ArcadeGame, Drawing, MenuItem, Panel
from arcade.screen.scene import Scene
from arcade.sokoban.commands.arguments import COMMANDS
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.settings import GLYPHS, LINE_KEYS, SHADE_DEAD_SQUARES, WARNINGS
from arcade.storage.profile import Profile

if TYPE_CHECKING:
    from datetime import date

    from arcade.kit.spoken import SpokenGame
    from arcade.sokoban.saves.entries import SokobanEntry


def _unfinished(app: App) -> MenuItem | None:
    from arcade.sokoban.saves.bookmark import bookmark_of

    if mark := bookmark_of(app.profile).read_one():
        return MenuItem("Continue Sokoban", mark.summary, _resume)
    return None


def _resume(app: App) -> None:
    from arcade.sokoban.screens import navigation

    navigation.resume(app)


def _play(app: App) -> None:
    from arcade.sokoban.screens import navigation

    navigation.choose_level(app)


def _endless(app: App) -> None:
    from arcade.sokoban.screens import navigation

    navigation.choose_endless(app)


def _edit(app: App) -> None:
    from arcade.sokoban.screens import navigation

    navigation.open_editor(app)


def _daily(app: App, day: "date") -> None:
    from arcade.sokoban.screens import navigation

    navigation.play_daily(app, day)


def _picture(app: App) -> Drawing:
    from arcade.sokoban.screens.picture import warehouse

    return warehouse(app)


def _entry_type() -> "type[SokobanEntry]":
    from arcade.sokoban.saves.entries import SokobanEntry

    return SokobanEntry


def _replay(app: App, entry: "SokobanEntry") -> Scene:
    from arcade.sokoban.screens.workbench.replay import SokobanReplay

    detail = f"{entry.name}: {entry.level.label(entry.number)}"
    return SokobanReplay(app, entry.level, entry.moves, "Replay", detail)


def _statistics(app: App, profile: Profile) -> Panel:
    from arcade.sokoban.screens.library.statistics import panel

    return panel(app, profile)


def _spoken() -> "SpokenGame":
    from arcade.sokoban.text.spoken_menu import SPOKEN

    return SPOKEN


SOKOBAN = ArcadeGame(
    name="Sokoban",
    menu=[
        MenuItem("Sokoban", "Push every box onto a goal.", _play),
        MenuItem("Endless Sokoban", "New levels, made as you play.", _endless),
        MenuItem("Level editor", "Draw a level, and have the solver check it.", _edit),
    ],
    unfinished=_unfinished,
    picture=_picture,
    entry_type=_entry_type,
    replay=_replay,
    daily=_daily,
    statistics=_statistics,
    spoken=_spoken,
    settings=[WARNINGS, SHADE_DEAD_SQUARES, GLYPHS, LINE_KEYS],
    keys=SokobanKeys,
    commands=COMMANDS,
)
