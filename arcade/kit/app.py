"""What every scene shares. The clocks, the dice and the data folder are all passed in."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from arcade.kit.keys import keymap
from arcade.screen.manager import Manager
from arcade.screen.theme import THEMES, Theme
from arcade.storage.settings import Settings
from arcade.storage.store import Store

if TYPE_CHECKING:
    from datetime import datetime
    from random import Random

Answer_co = TypeVar("Answer_co", covariant=True)


class Job(Protocol[Answer_co]):
    def poll(self) -> Answer_co | None: ...

    def close(self) -> None: ...


def _in_another_process(work: Callable[[], Any]) -> Job[Any]:
    from arcade import jobs

    return jobs.start(work)


class App:
    def __init__(
        self,
        manager: Manager,
        store: Store,
        settings: Settings,
        name: str,
        *,
        seed: int | None = None,
        wall_clock: Callable[[], float] = time.time,
        start_job: Callable[[Callable[[], Any]], Job[Any]] = _in_another_process,
    ) -> None:
        self.manager = manager
        self.store = store
        self.settings = settings.with_choices(store, THEMES)
        self.keys = keymap(settings.keys)
        self.profile = store.profile(name)
        self.seed = seed
        self.start_job = start_job
        self._file_settings = settings
        self._wall_clock = wall_clock

    @property
    def theme(self) -> Theme:
        return self.manager.theme

    @cached_property
    def random(self) -> "Random":
        from random import Random

        return Random(self.seed)

    def now(self) -> "datetime":
        from datetime import datetime

        return datetime.fromtimestamp(self._wall_clock())

    def choose(self, setting: str, value: str | bool) -> None:
        """Changes a setting now, and remembers that."""
        self.store.remember(self._file_settings.choice(setting, value))
        self.settings = self._file_settings.with_choices(self.store, THEMES)

    def toggle(self, setting: str) -> None:
        self.choose(setting, not getattr(self.settings, setting))

    def change_theme(self, name: str) -> None:
        self.manager.theme = Theme(name, self.manager.terminal.abilities)
        self.choose("theme", name)

    def change_player(self, name: str) -> None:
        self.profile = self.store.profile(name)
        self.store.add_name(self.profile.name)
        self.choose("name", self.profile.name)
