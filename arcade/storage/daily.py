"""The daily challenge's streak."""

from datetime import date, timedelta

from arcade.storage.profile import DailyFinish
from arcade.text import plural


def streak(finishes: list[DailyFinish], today: date) -> int:
    """Days in a row with a finish. It is still alive while today's is yet to be played."""
    days = {finish.day for finish in finishes}
    day = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in days:
        count += 1
    return count


def share_line(finishes: list[DailyFinish], today: date) -> str:
    todays = [f"{game} {result}" for day, game, result, _ in finishes if day == today.isoformat()]
    if not todays:
        return ""
    return f"Arcade {today}: {', '.join(todays)}, streak {streak(finishes, today)}"


def day_and_streak(finishes: list[DailyFinish], day: str, today: date) -> str:
    """For a daily challenge's result."""
    when = date.fromisoformat(day)
    days = plural(streak(finishes, today), "day")
    return f"The challenge of {when:%A} {when.day} {when:%B} · Streak: {days}"
