"""The settings that belong to no one game."""

import os
from contextlib import suppress
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.screen.theme import THEMES
from arcade.storage.settings import Setting, SettingsError, switch
from arcade.storage.sharing.folder import SHARED_FOLDER_KEY
from arcade.text import LONGEST_NAME, clean_name


def _name(key: str, value: object) -> str:
    with suppress(ArcadeError):
        if isinstance(value, str):
            return clean_name(value)
    raise SettingsError(key, f"1 to {LONGEST_NAME} characters in quotes, not all invisible")


def _folder(key: str, value: object) -> str:

    if isinstance(value, str) and value.isprintable():
        folder = os.path.expanduser(value.strip())  # noqa: PTH111 - Path's raises on ~nobody
        if not folder or Path(folder).is_absolute():
            return folder
    raise SettingsError(key, "a folder's full path in single quotes, such as '~/Dropbox/arcade'")


def _theme(key: str, value: object) -> str:
    if isinstance(value, str) and value.strip().lower() in THEMES:
        return value.strip().lower()
    raise SettingsError(key, f"one of {', '.join(THEMES)}")


NAME = Setting("name", "", _name)
THEME = Setting("theme", "default", _theme)
ANIMATION = switch(
    "animation", True, "Animation", "Cards turn over, the worker walks, and a win celebrates."
)
BELL = switch("bell", False, "Bell", "The terminal's bell rings for a match and for a win.")
SHARED_FOLDER = Setting(SHARED_FOLDER_KEY, "", _folder)
SHARED_SETTINGS = NAME, THEME, ANIMATION, BELL, SHARED_FOLDER
