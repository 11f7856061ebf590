"""What every finished game leaves behind, in full screen and in the line modes alike."""

from datetime import datetime
from typing import NamedTuple

from arcade.storage.choices import Choice
from arcade.storage.entries import Entry
from arcade.storage.profile import DailyFinish
from arcade.storage.store import Store

LAST_TABLE = "last_table"


class Placing(NamedTuple):
    rank: int | None = None  # None if it did not reach the top ten, or was not ranked
    unranked_because: str = ""
    table: str = ""

    def __str__(self) -> str:
        if self.unranked_because:
            return f"Not ranked: {self.unranked_because}."
        return f"Number {self.rank} in the Hall of Fame." if self.rank else ""


def record_result(
    store: Store, entry: Entry, *, unranked_because: str = "", to_share: str = ""
) -> Placing:
    """`to_share` is how a daily challenge's result is shown to others."""
    if entry.daily:
        finish = DailyFinish(entry.daily, entry.game, to_share or entry.result)
        if not store.profile(entry.name).finish_daily(finish):
            unranked_because = "only the first finish of the day counts"
    rank = None if unranked_because else store.hall.add(entry)
    store.add_name(entry.name)
    if not unranked_because:
        store.choices.remember(Choice(LAST_TABLE, entry.table))
    return Placing(rank, unranked_because, entry.table)


def stamp(now: datetime) -> str:
    return now.isoformat(timespec="seconds")
