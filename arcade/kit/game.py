"""All that the arcade needs of a game. docs/maintainers/architecture.md builds one, step by step.

No part has a default, so that one left out is a type error.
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
    """One player's statistics."""

    pages: Sequence[Drawing]
    share: int = 10  # of the window's width, against the panel beside it
    about: str = ""


@dataclass(frozen=True)
class DailyPuzzle:
    open: Callable[[App, date], object]
    describe: Callable[
        [App, date], str
    ]  # while it is unfinished: how hard it is, how far it has got


class KidsRound(NamedTuple):
    child: Profile  # who plays, in place of the app's player
    rung: int
    ladder: Sequence[bool]
    celebrate: Callable[[], object]  # once it is won
    word: LeavingWord


@dataclass(frozen=True)
class KidsActivity:
    """A game's part of the kids' corner. It stores wins, unranked, and nothing else."""

    picture: Callable[[App], Drawing]
    ladder: Callable[[Profile], list[bool]]  # whether each rung has been won, easiest first
    play: Callable[[App, KidsRound], Scene]


class Host(Protocol):
    """What a command is given."""

    @property
    def games(self) -> "Games": ...

    @property
    def folders(self) -> Folders: ...

    @property
    def store(self) -> Store: ...

    @property
    def settings(self) -> Settings: ...

    def share_scores(self, seconds: float) -> None:
        """Brings the Hall of Fame in step with the shared folder, if there is one."""

    def player(self, options: Namespace) -> str: ...

    def full_screen(
        self, options: Namespace, begin: Callable[[App], object], greeting: str = ""
    ) -> int:
        """Runs the scenes that `begin` opens. With a greeting, a newcomer is first asked a name."""

    def spoken(self, options: Namespace, begin: Callable[[SpokenApp], object]) -> int:
        """Runs `begin` between a welcome and a goodbye."""


@dataclass(frozen=True)
class Subcommand:
    """A word after `arcade` on the command line."""

    name: str
    summary: str
    define: Callable[[ArgumentParser], object]
    run: Lazy[Callable[[Host, Namespace], int]]
    aliases: Sequence[str] = ()  # other spellings


@dataclass(frozen=True)
class GameScreens(Generic[GamesEntry]):
    """A game's part of the full screen."""

    menu: Sequence[MenuItem]  # the first stands among the games, and any others further down
    unfinished: Callable[[App], MenuItem | None]  # the way back to what the player left
    picture: Callable[[App], Drawing] | None  # to stand beside the menu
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
    refresh: Lazy[Callable[[Database], object]] | None  # works out afresh whatever it caches
    screens: Lazy[GameScreens[Any]]
    spoken: Lazy[SpokenGame] | None


Games = Sequence[ArcadeGame]
