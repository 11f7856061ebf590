"""The day's level. Nothing here may ever change which level a past or future day has."""

from datetime import date

from arcade.sokoban.saves.built_in import BuiltInCollection
from arcade.sokoban.saves.library import DAILY, LevelSet


def daily_level(day: date) -> LevelSet:
    pool = BuiltInCollection(DAILY)
    level = pool[day.toordinal() % len(pool)]
    return LevelSet(DAILY, f"Daily {day}", [level], [level.key], daily=day.isoformat())
