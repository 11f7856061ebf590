"""Defines what a game must give the arcade. `tests/toy/game.py` is a complete example.

No part has a default, so leaving one out is a type error.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.leaving_word import LeavingWord
from arcade.kit.spoken import SpokenApp, SpokenGame
from arcade.lazy import Lazy
from arcade.screen.canvas import Area, Canvas
from arcade.screen.scene import Scene
from arcade.storage.backups.restoring import Restore
from arcade.storage.database import Database
from arcade.storage.folders import Folders
from arcade.storage.hall.entries import Entry
from arcade.storage.profile import Profile
from arcade.storage.settings import Setting, Settings
from arcade.storage.store import Store

GamesEntry = TypeVar("GamesEntry", bound=Entry)
Drawing = Callable[[Canvas, Area], None]


@dataclass(frozen=True)
class MenuItem:
    label: str
    note: str
    open: Callable[[App], object]


@dataclass(frozen=True)
class Panel:
    """A game's panel on the statistics screen, for one player."""

    pages: Sequence[Drawing]
    share: int = 10  # two panels share the window's width in this proportion
    about: str = ""


@dataclass(frozen=True)
class DailyPuzzle:
    open: Callable[[App, date], object]
    # It says how hard an unfinished puzzle is, and how far the player has got.
    describe: Callable[[App, date], str]


class KidsRound(NamedTuple):
    child: Profile  # the child plays instead of the app's player
    rung: int
    ladder: Sequence[bool]
    celebrate: Callable[[], object]  # the game calls this when the round is won
    word: LeavingWord


@dataclass(frozen=True)
class KidsActivity:
    """A game's part of the kids' corner. It saves wins, which are not ranked, and nothing else.

    Its ladder is its list of rounds, from easiest to hardest. Each round is called a rung.
    """

    picture: Callable[[App], Drawing]
    ladder: Callable[[Profile], list[bool]]  # whether each rung has been won, easiest first
    play: Callable[[App, KidsRound], Scene]


class Host(Protocol):
    """Gives a subcommand the games, the saved data, and the means to start a front end."""

    @property
    def games(self) -> "Games": ...

    @property
    def folders(self) -> Folders: ...

    @property
    def store(self) -> Store: ...

    @property
    def settings(self) -> Settings: ...

    def share_scores(self, seconds: float) -> None:
        """Syncs the Hall of Fame with the shared folder, if there is one."""

    def player(self, options: Namespace) -> str: ...

    def full_screen(
        self, options: Namespace, begin: Callable[[App], object], greeting: str = ""
    ) -> int:
        """Runs the scenes that `begin` opens. With a greeting, a newcomer is first asked a name."""

    def spoken(self, options: Namespace, begin: Callable[[SpokenApp], object]) -> int:
        """Greets the player, runs `begin` in the spoken mode, and says goodbye."""


@dataclass(frozen=True)
class Subcommand:
    """A subcommand of `arcade`, such as `arcade pairs`."""

    name: str
    summary: str
    define: Callable[[ArgumentParser], object]
    run: Lazy[Callable[[Host, Namespace], int]]
    aliases: Sequence[str] = ()  # other spellings


@dataclass(frozen=True)
class GameScreens(Generic[GamesEntry]):
    """The menu items and screens that a game adds to the full-screen arcade."""

    menu: Sequence[MenuItem]  # the first is listed with the games, and the rest further down
    unfinished: Callable[[App], MenuItem | None]  # the menu item that continues a saved game
    picture: Callable[[App], Drawing] | None  # it is drawn beside the menu
    replay: Callable[[App, GamesEntry], Scene]
    daily: DailyPuzzle | None
    statistics: Callable[[App, Profile], Panel] | None
    kids: KidsActivity | None


@dataclass(frozen=True)
class ArcadeGame:
    name: str
    settings: Sequence[Setting[Any]]
    keys: type[Keys]
    commands: Sequence[Subcommand]
    schema: Path  # a folder of numbered .sql files that make its tables
    entry_type: Lazy[type[Entry]]
    restore: Lazy[Callable[[Restore], object]]  # merges its tables from a backup
    refresh: Lazy[Callable[[Database], object]] | None  # recomputes the game's caches
    screens: Lazy[GameScreens[Any]]
    spoken: Lazy[SpokenGame] | None


Games = Sequence[ArcadeGame]
