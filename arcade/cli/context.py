"""What the commands share, such as the store and the settings. Each is made on first use."""

import gc
import getpass
import os
import sys
import sysconfig
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from arcade.cli.wiring import all_settings, open_hall, open_store
from arcade.errors import ArcadeError, UsageError
from arcade.kit.app import App
from arcade.kit.dialogue import complain
from arcade.kit.game import Games
from arcade.kit.settings import NAME, SHARED_FOLDER, THEME
from arcade.kit.sharing import share_now
from arcade.kit.spoken import SpokenApp, say
from arcade.lazy import Lazy
from arcade.legacy import notice_old_files
from arcade.lobby.choose_player import ChoosePlayerScene
from arcade.lobby.spoken import greet_player
from arcade.screen.manager import Manager
from arcade.screen.theme import Theme
from arcade.storage.folders import Folders
from arcade.storage.settings import Settings, read_settings_file
from arcade.storage.store import Store
from arcade.text import clean_name, listed

_SECONDS_TO_SHARE_ON_LEAVING = 2
# Some Pythons have no curses, and the line modes must work there.
_OPEN_TERMINAL: Lazy[Callable[[], Any]] = Lazy(
    "arcade.screen.terminal.curses_terminal:open_terminal"
)


class Context:
    """The `Host` of every command."""

    def __init__(self, games: Games) -> None:
        self.games = games
        self._told: list[str] = []
        self._report: Callable[[str], None] = self._tell
        self._has_unshared_scores = False

    @cached_property
    def folders(self) -> Folders:
        return Folders.find()

    @cached_property
    def store(self) -> Store:
        store = open_store(self.games, self.folders.data, lambda message: self._report(message))
        store.on_new_scores = partial(setattr, self, "_has_unshared_scores", True)
        store.database.open()
        notice_old_files(store.database)
        return store

    @cached_property
    def settings(self) -> Settings:
        preferences = self.store.preferences  # opening the store may import an old settings file
        in_file = read_settings_file(self.folders.settings_file, all_settings(self.games))
        return Settings(in_file, preferences)

    def _tell(self, message: str) -> None:
        self._told.append(message)
        complain(message)

    def share_scores(self, seconds: float) -> None:
        if folder := self.settings[SHARED_FOLDER]:
            share_now(self.store, folder, seconds)

    def recover_if_damaged(self) -> bool:
        """Returns whether the database was damaged, which may explain an unexpected error."""
        with (
            suppress(ArcadeError),
            closing(open_store(self.games, self.folders.data, complain)) as store,
        ):
            return store.database.path.exists() and store.database.recover_if_damaged()
        return False

    def close(self) -> None:
        if "store" in vars(self):
            self.store.close()
        if self._has_unshared_scores:
            self.share_scores(_SECONDS_TO_SHARE_ON_LEAVING)

    def player(self, options: Namespace) -> str:
        """Returns the name from `--name`, or else the remembered name, or else the login name."""
        name: str = options.name or self.settings[NAME]
        try:
            return name or clean_name(getpass.getuser())
        except (ArcadeError, ImportError, KeyError, OSError):
            return "Player"

    def spoken(self, options: Namespace, begin: Callable[[SpokenApp], object]) -> int:
        app = SpokenApp(self.store, self.settings, self.player(options), options.seed)
        try:
            with suppress(EOFError):
                greet_player(app, is_named=bool(options.name or self.settings[NAME]))
                begin(app)
        except KeyboardInterrupt:
            say("Stopped. Your game is saved.")
            raise
        say("Thanks for playing!")
        return 0

    def full_screen(
        self, options: Namespace, begin: Callable[[App], object], greeting: str = ""
    ) -> int:
        if options.spoken:
            raise UsageError("This command has no spoken mode.")
        line_modes = listed(options.line_modes)
        # Checked first, because on Windows curses ends the process when its input is a pipe.
        if (
            not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
            or os.environ.get("TERM") == "dumb"
        ):
            raise ArcadeError(
                f"The full-screen game needs a terminal; {line_modes} work without one."
            )
        try:
            open_terminal = _OPEN_TERMINAL.load()
        except ImportError:
            raise ArcadeError(
                f"This Python has no curses, so only the line modes work: {line_modes}."
                + _how_to_get_curses()
            ) from None

        name, theme = self.player(options), options.theme or self.settings[THEME]
        alerts = self._told.copy()  # the screen is about to cover them
        self._report = alerts.append
        try:
            with open_terminal() as terminal:
                terminal.signals.while_suspended = self.store.database.paused
                if options.ascii:
                    terminal.abilities = replace(terminal.abilities, unicode=False)
                manager = Manager(terminal, Theme(theme, terminal.abilities), alerts)
                hall = partial(open_hall, self.games)
                app = App(manager, self.store, self.settings, name, hall, seed=options.seed)
                if greeting and not (options.name or self.settings[NAME]):
                    manager.push(ChoosePlayerScene(app, greeting, partial(begin, app)))
                else:
                    begin(app)
                gc.freeze()  # otherwise a garbage collection would scan every module during play
                manager.run()
                self._has_unshared_scores = app.sharing.has_unshared_scores
        finally:
            self._report = self._tell
            for alert in alerts:  # these came too late to be shown on the screen
                complain(alert)
        stopped_by = terminal.signals.stopped_by
        return 128 + stopped_by if stopped_by else 0


def _how_to_get_curses() -> str:
    """Returns advice for Windows.

    The package's requirements cannot cover an ARM machine: curses has a wheel for its x64 Python
    and none for its native one, and pip's markers cannot tell the two apart.
    """
    if sysconfig.get_platform() == "win-arm64":
        return " For the full screen, install the game with the x64 build of Python."
    if sysconfig.get_platform().startswith("win"):
        return f' To add it, run: "{sys.executable}" -m pip install windows-curses'
    return ""
