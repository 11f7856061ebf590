"""Everything that belongs to one name."""

import re
from collections.abc import Callable
from typing import NamedTuple, Self

from arcade.digest import digest
from arcade.storage.disk import Disk, Item, RecordFile
from arcade.storage.records import Record, get_text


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
        self.disk = disk
        # Any name must make a safe folder of its own, on every file system.
        readable = re.sub("[^a-z0-9]", "", name.lower())[:16]
        self.folder = f"players/{readable}-{digest(name.encode(), 6)}"
        self.dailies = self.file("daily", "streak", DailyFinish.from_record)

    def file(self, name: str, kind: str, parse: Callable[[Record], Item]) -> RecordFile[Item]:
        """One of this player's files. The kind names it in messages, and in its first line."""
        return RecordFile(self.disk, f"{self.folder}/{name}", kind, parse)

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
