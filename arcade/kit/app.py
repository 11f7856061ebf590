"""Holds what every scene shares. The clocks, the seed and the saved data are all passed in."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from random import Random

from arcade.clocks import Clocks
from arcade.jobs import Process
from arcade.kit.background import StartProcess
from arcade.kit.keys import Keymap, keys_setting
from arcade.kit.settings import BELL, NAME, THEME
from arcade.kit.sharing import Sharing
from arcade.screen.manager import Manager
from arcade.screen.theme import Theme
from arcade.storage.hall.entries import Table
from arcade.storage.settings import Settings
from arcade.storage.store import Store


class App:
    def __init__(
        self,
        manager: Manager,
        store: Store,
        settings: Settings,
        name: str,
        open_hall: "Callable[[App, str | Table], object]",
        *,
        seed: int | None = None,
        wall_clock: Callable[[], float] = time.time,
        start_process: StartProcess = Process,
    ) -> None:
        self.manager = manager
        self.store = store
        self.settings = settings
        self.keymap = Keymap(settings[keys_setting(())])
        self.profile = store.profile(name)
        self.seed = seed
        self.random = Random(seed)
        self.clocks = Clocks(manager.now, lambda: datetime.fromtimestamp(wall_clock()))
        self.now = self.clocks.now
        self.start_process = start_process
        self.sharing = Sharing(manager, store, settings, start_process, self.now)
        self.sharing.ask()
        store.on_new_scores = partial(self.sharing.ask, new_scores=True)
        self._open_hall = open_hall

    @property
    def theme(self) -> Theme:
        return self.manager.theme

    def ring(self) -> None:
        if self.settings[BELL]:
            self.manager.terminal.ring()

    def show_hall_of_fame(self, table: str | Table = "") -> None:
        """Opens the front page, or the table with that key.

        A game may instead give an empty table, which is shown if no score has its key.
        """
        self._open_hall(self, table)

    def change_theme(self, name: str) -> None:
        self.manager.theme = Theme(name, self.manager.terminal.abilities)
        self.settings.choose(THEME, name)

    def change_player(self, name: str) -> None:
        self.profile = self.store.profile(name)
        self.profile.enrol()
        self.settings.choose(NAME, self.profile.name)
