"""The settings that belong to no one game."""

from arcade.screen.theme import THEMES
from arcade.storage.settings import Setting, SettingsError, switch
from arcade.text import LONGEST_NAME, clean_name


def _name(key: str, value: object) -> str:
    if isinstance(value, str) and 0 < len(value.strip()) <= LONGEST_NAME:
        return clean_name(value)
    raise SettingsError(key, f"1 to {LONGEST_NAME} characters in quotes")


def _theme(key: str, value: object) -> str:
    if isinstance(value, str) and value.strip().lower() in THEMES:
        return value.strip().lower()
    raise SettingsError(key, f"one of {', '.join(THEMES)}")


NAME = Setting("name", "", _name)
THEME = Setting("theme", "default", _theme)
ANIMATION = switch(
    "animation", True, "Card animation", "Cards in Pairs turn over in a short movement."
)
SHARED_SETTINGS = NAME, THEME, ANIMATION
