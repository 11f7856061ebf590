"""What the commands share, each piece made only if a command asks for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from arcade.errors import ArcadeError
from arcade.kit.keys import keymap
from arcade.screen.theme import THEMES
from arcade.sokoban.saves.library import LevelSet
from arcade.storage.folders import Folders
from arcade.storage.settings import Settings, load_settings
from arcade.storage.store import Store
from arcade.text import clean_name, printable


def complain(message: str) -> None:
    with suppress(OSError):  # the terminal may have closed
        print(f"arcade: {printable(message)}", file=sys.stderr, flush=True)


class Context:
    def __init__(self) -> None:
        # The full-screen game redirects this to its own screen.
        self.report: Callable[[str], None] = complain

    @cached_property
    def folders(self) -> Folders:
        return Folders.find()

    @cached_property
    def store(self) -> Store:
        return Store(self.folders.data, lambda message: self.report(message))

    @cached_property
    def file_settings(self) -> Settings:
        return load_settings(self.folders.settings / "settings.toml", THEMES, keymap)

    @cached_property
    def settings(self) -> Settings:
        return self.file_settings.with_choices(self.store, THEMES)

    def player(self, given: str | None) -> str:
        """`--name`, else the remembered name, else the login name."""
        if name := given or self.settings.name:
            return name
        import getpass

        try:
            return clean_name(getpass.getuser())
        except (ArcadeError, ImportError, KeyError, OSError):
            return "Player"


def level_index(levels: LevelSet, number: int) -> int:
    if not 1 <= number <= len(levels.keys):
        count = len(levels.keys)
        raise ArcadeError(f"There is no level {number}: {levels.title} has levels 1 to {count}.")
    return number - 1
