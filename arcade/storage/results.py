"""Records a finished game, for the full screen and the line modes alike."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from arcade.errors import OutOfReachError
from arcade.storage.hall.entries import Entry
from arcade.storage.hall.hall_of_fame import Place
from arcade.storage.profile import DailyFinish, Profile
from arcade.storage.store import Store

_NOT_THE_FIRST = "only the first finish of the day counts"


class Placing(NamedTuple):
    rank: int | None = None  # None if it did not reach the top ten, or was not ranked
    unranked_because: str = ""
    table: str = ""
    is_shared: bool = False
    out_of: int = 0

    def __str__(self) -> str:
        if self.unranked_because:
            return f"Not ranked: {self.unranked_because}."
        if self.rank and self.out_of == 1:
            return "Saved in the Hall of Fame."
        number = "Joint number" if self.is_shared else "Number"
        return f"{number} {self.rank} in the Hall of Fame." if self.rank else ""


def record_result(
    store: Store,
    profile: Profile,
    entry: Entry,
    also: Callable[[Placing], object],
    *,
    unranked_because: str = "",
    to_share: str = "",
    picture: str = "",
) -> Placing:
    """Saves the Hall of Fame entry, the stars and any daily finish, and returns the placing.

    `also` stores the game's own part of the result, in the same transaction. `to_share` and
    `picture` are how a daily challenge's result is shown to others.
    """
    entry = replace(entry, name=profile.name, seconds=round(entry.seconds, 3))
    place = Place(None, False, 0, is_worth_storing=True)
    # The rank is worked out before saving, so that a win has one even on a full disk. If nothing
    # can be read, the win has no rank, but it is still queued to be saved.
    with suppress(OutOfReachError):
        entry = replace(entry, name=profile.name_now)
        if entry.daily and profile.has_finished_daily(entry.daily, entry.game):
            unranked_because = _NOT_THE_FIRST
        if not unranked_because:
            place = store.hall.place_of(entry)
    is_entered = place.is_worth_storing and not unranked_because
    placing = Placing(place.rank, unranked_because, entry.table, place.is_shared, place.out_of)

    def change(_player: str) -> None:
        if entry.daily:
            # The first finish may have been waiting to be saved when this one was placed.
            if profile.has_finished_daily(entry.daily, entry.game):
                also(Placing(None, _NOT_THE_FIRST, entry.table))
                return
            profile.finish_daily(
                DailyFinish(entry.daily, entry.game, to_share or entry.result, picture)
            )
        if is_entered:
            store.hall.file.change(put=[entry])
        if not unranked_because:
            profile.award_stars(entry.table, entry.stars)
        also(placing)

    profile.write(change)
    if is_entered:
        store.note_new_scores()
    return placing
