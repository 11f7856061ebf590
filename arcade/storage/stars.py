"""A player's best stars in each table, kept apart so that the menu can count them at once."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from arcade.storage.profile import Profile
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get
from arcade.storage.store import Store

MOST_STARS = 3

_FORMAT = Format("stars")


class _Stars(NamedTuple):
    by_table: dict[str, int]
    has_old_wins: bool  # those from before this file was kept

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        by_table = get(record, "by_table", dict)
        if not all(type(count) is int and 0 <= count <= MOST_STARS for count in by_table.values()):
            raise ValueError("not a number of stars")
        return cls(by_table, get(record, "has_old_wins", bool))


def stars_earned(store: Store, profile: Profile) -> Mapping[str, int]:
    stars = _combined(_file(profile).read())
    if not stars.has_old_wins and profile.name in store.players.names():
        entries = store.hall.entries_of(profile.name)
        old = [_Stars({entry.table: entry.stars}, True) for entry in entries]
        stars = _combined([stars, _Stars({}, True), *old])
        _file(profile).update(lambda kept: [_combined([*kept, stars])], later=True)
    return stars.by_table


def award_stars(profile: Profile, table: str, count: int) -> None:
    """Stars are never lost."""
    new = _Stars({table: count}, False)
    if count:
        _file(profile).update(lambda kept: [_combined([*kept, new])])


def _combined(every: list[_Stars]) -> _Stars:
    best = dict(every[0].by_table) if every else {}
    for each in every[1:]:
        best |= {table: max(count, best.get(table, 0)) for table, count in each.by_table.items()}
    return _Stars(best, any(each.has_old_wins for each in every))


def _file(profile: Profile) -> RecordFile[_Stars]:
    return profile.file("stars", _FORMAT, _Stars.from_record)
