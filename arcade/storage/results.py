"""What every finished game leaves behind, in full screen and in the line modes alike."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from arcade.storage.choices import Preference
from arcade.storage.entries import Entry
from arcade.storage.profile import DailyFinish, Profile
from arcade.storage.stars import award_stars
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
    store: Store, profile: Profile, entry: Entry, *, unranked_because: str = "", to_share: str = ""
) -> Placing:
    """Call it inside `store.together()`, with whatever else the result changes.

    `to_share` is how a daily challenge's result is shown to others.
    """
    if entry.daily and profile.has_finished_daily(entry.daily, entry.game):
        unranked_because = "only the first finish of the day counts"
    elif entry.daily:
        finish = DailyFinish(entry.daily, entry.game, to_share or entry.result)
        profile.dailies.add(finish, lambda each: (each.day, each.game))
    rank = None
    if not unranked_because:
        name = store.players.names_by_folder().get(profile.folder, profile.name)
        rank = store.hall.add(replace(entry, name=name))  # another window may have renamed it
        award_stars(profile, entry.table, entry.stars)
        store.choices.remember(Preference(LAST_TABLE, entry.table))
        store.on_new_scores()
    profile.enrol(None)
    return Placing(rank, unranked_because, entry.table)


def stamp(now: datetime) -> str:
    return now.astimezone().isoformat(timespec="seconds")
