"""A player's last place. The menu reads it at every start, so it does without the library."""

from typing import NamedTuple, Self

from arcade.sokoban.library.level_records import get_key
from arcade.sokoban.library.library import LevelSet
from arcade.storage.disk import Disk
from arcade.storage.profile import Profile
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get, get_count, get_text

_PLACE = Format("place")


class Bookmark(NamedTuple):
    """The level that the player was last at."""

    reference: str  # the collection's name or path
    collection: str  # its title
    index_in_collection: int
    key: str

    @classmethod
    def at(cls, levels: LevelSet, index: int) -> Self:
        return cls(levels.reference, levels.title, index, levels.keys[index])

    @property
    def summary(self) -> str:
        return f"{self.collection}, level {self.index_in_collection + 1}."

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        key, index = get_key(record), get_count(record, "index_in_collection")
        return cls(get(record, "reference", str), get_text(record, "collection"), index, key)


def bookmark_in(disk: Disk, player_folder: str) -> RecordFile[Bookmark]:
    return RecordFile(disk, f"players/{player_folder}/bookmark", _PLACE, Bookmark.from_record)


def bookmark_of(profile: Profile) -> RecordFile[Bookmark]:
    return profile.file("bookmark", _PLACE, Bookmark.from_record)


def endless_bookmark_of(profile: Profile, kind: str) -> RecordFile[Bookmark]:
    """A level made to order is in no collection, so nothing else would lead back to it."""
    return profile.file(f"endless-{kind.replace(' ', '-')}", _PLACE, Bookmark.from_record)
