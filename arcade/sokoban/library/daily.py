"""The day's level. Nothing here may ever change which level a past or future day has."""

from datetime import date

from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.level_set import DAILY, LevelSet

_TITLE = "Daily "


def daily_level_titled(title: str) -> LevelSet:
    """Finds a daily level by the title that `daily_level` gave it.

    Raises `ValueError` otherwise.
    """
    return daily_level(date.fromisoformat(title.removeprefix(_TITLE)))


def daily_level(day: date) -> LevelSet:
    pool = built_in(DAILY).levels
    level = pool[day.toordinal() % len(pool)]
    return LevelSet(DAILY, f"{_TITLE}{day}", [level], [level.key], daily=day.isoformat())
