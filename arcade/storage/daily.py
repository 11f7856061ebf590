"""The daily challenge: what the date gives, and the streak. Nothing here may ever change what a
past or future day's puzzle is."""

from datetime import date, timedelta

from arcade.digest import digest
from arcade.pairs.cards import Card, Variant
from arcade.sokoban.saves.built_in import BuiltInCollection
from arcade.sokoban.saves.library import DAILY, LevelSet
from arcade.storage.profile import DailyFinish

DAILY_VARIANT = Variant(cards=24)


def daily_level(day: date) -> LevelSet:
    pool = BuiltInCollection(DAILY)
    level = pool[day.toordinal() % len(pool)]
    return LevelSet(DAILY, f"Daily {day}", [level], [level.key], daily=day.isoformat())


def daily_deal(day: date) -> list[Card]:
    # Ordered by a hash, because `random.shuffle` may differ between versions of Python.
    return sorted(DAILY_VARIANT.deck, key=lambda card: digest(f"{day} {card}".encode(), 8))


def streak(finishes: list[DailyFinish], today: date) -> int:
    """Days in a row with a finish. It is still alive while today's is yet to be played."""
    days = {finish.day for finish in finishes}
    day = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in days:
        count += 1
    return count


def share_line(finishes: list[DailyFinish], today: date) -> str:
    todays = [f"{game} {result}" for day, game, result in finishes if day == today.isoformat()]
    if not todays:
        return ""
    return f"Arcade {today}: {', '.join(todays)}, streak {streak(finishes, today)}"
