"""Everything that belongs to one name."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from arcade.digest import digest
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.storage.disk import Disk, RecordFile
from arcade.storage.records import Record, get, get_count, get_text

if TYPE_CHECKING:
    from arcade.pairs.saves.progress import PairsProgress


class Bookmark(NamedTuple):
    """The level that the player was last at."""

    reference: str  # the collection's name or path
    collection: str  # its title
    index_in_collection: int
    key: str

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        if not re.fullmatch("[0-9a-f]{16}", key := get(record, "key", str)):
            raise ValueError("not a board's key")
        index = get_count(record, "index_in_collection")
        return cls(get(record, "reference", str), get_text(record, "collection"), index, key)


class DailyFinish(NamedTuple):
    day: str
    game: str
    result: str  # as it is shown and shared

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(*(get_text(record, field) for field in cls._fields))


class Name(NamedTuple):
    name: str

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(get_text(record, "name"))


class Profile:
    def __init__(self, disk: Disk, name: str) -> None:
        self.name = name
        self._disk = disk
        # Any name must make a safe folder of its own, on every file system.
        readable = re.sub("[^a-z0-9]", "", name.lower())[:16]
        self._folder = f"players/{readable}-{digest(name.encode(), 6)}"
        self.sokoban = SokobanProgress(disk, self._folder)
        self.bookmark = RecordFile(disk, f"{self._folder}/bookmark", "place", Bookmark.from_record)
        self.dailies = RecordFile(disk, f"{self._folder}/daily", "streak", DailyFinish.from_record)

    @cached_property
    def pairs(self) -> "PairsProgress":
        from arcade.pairs.saves.progress import PairsProgress  # Sokoban starts without it

        return PairsProgress(self._disk, self._folder)

    def has_finished_daily(self, day: str, game: str) -> bool:
        return any((old.day, old.game) == (day, game) for old in self.dailies.read())

    def finish_daily(self, finish: DailyFinish) -> bool:
        """Records the finish if it is the day's first for that game, and says whether it was."""
        first = True

        def change(finishes: list[DailyFinish]) -> list[DailyFinish]:
            nonlocal first
            first = all((old.day, old.game) != (finish.day, finish.game) for old in finishes)
            return [*finishes, finish] if first else finishes

        if not self.dailies.update(change):
            self.dailies.read()
        return first
