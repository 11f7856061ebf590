"""The day's level. Nothing here may ever change which level a past or future day has."""

from datetime import date
from functools import cache

from arcade.sokoban.library.built_in import BuiltInCollection
from arcade.sokoban.library.library import DAILY, LevelSet

_TITLE = "Daily "


@cache
def _pool() -> BuiltInCollection:
    return BuiltInCollection(DAILY)


def daily_level_titled(title: str) -> LevelSet:
    """Raises `ValueError` for any other title than `daily_level` gives."""
    return daily_level(date.fromisoformat(title.removeprefix(_TITLE)))


def daily_level(day: date) -> LevelSet:
    pool = _pool()
    level = pool[day.toordinal() % len(pool)]
    return LevelSet(DAILY, f"{_TITLE}{day}", [level], [level.key], daily=day.isoformat())
