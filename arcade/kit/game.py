"""All that the arcade needs of a game. docs/architecture.md builds one, step by step.

No part has a default, so that one left out is a type error. The parts are functions, which import
a game's screens only when they are called.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from arcade.bundle import Bundle
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.screen.canvas import Area, Canvas
from arcade.screen.scene import Scene
from arcade.storage.profile import Profile
from arcade.storage.settings import Setting, Settings
from arcade.storage.store import Store

if TYPE_CHECKING:
    from datetime import date

    from arcade.kit.spoken import SpokenGame, Talk
    from arcade.storage.entries import Entry

    GamesEntry = TypeVar("GamesEntry", bound=Entry)
else:  # a bound in quotes would start Python's compiler, which nothing else at the start needs
    GamesEntry = TypeVar("GamesEntry")

Drawing = Callable[[Canvas, Area], None]


class MenuItem(Bundle):
    label: str
    note: str
    open: Callable[[App], object]


class Panel(Bundle):
    """One player's statistics."""

    pages: Sequence[Drawing]
    share: int = 10  # of the window's width, against the panel beside it
    about: str = ""


class Host(Protocol):
    """What a command is given."""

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

    def spoken(self, options: Namespace, begin: "Callable[[Talk], object]") -> int:
        """Runs `begin` between a welcome and a goodbye."""


class Subcommand(Bundle):
    """A word after `arcade` on the command line."""

    name: str
    summary: str
    define: Callable[[ArgumentParser], object]
    run: Callable[[Host, Namespace], int]
    aliases: Sequence[str] = ()  # other spellings


class ArcadeGame(Bundle, Generic[GamesEntry]):
    name: str
    menu: Sequence[MenuItem]  # the first stands among the games, and any others further down
    unfinished: Callable[[App], MenuItem | None]  # the way back to what the player left
    picture: Callable[[App], Drawing] | None  # to stand beside the menu
    entry_type: Callable[[], type[GamesEntry]]
    replay: Callable[[App, GamesEntry], Scene]
    daily: "Callable[[App, date], object] | None"  # opens that day's puzzle
    statistics: Callable[[App, Profile], Panel] | None
    spoken: "Callable[[], SpokenGame] | None"  # its part of `--spoken`
    settings: Sequence[Setting[Any]]
    keys: type[Keys]
    commands: Sequence[Subcommand]


Games = Sequence[ArcadeGame[Any]]
