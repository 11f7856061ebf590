"""Everything that belongs to one player."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Self

from arcade.storage.disk import Disk
from arcade.storage.record_file import RecordFile, record_files_in
from arcade.storage.records import Format, Item, Record, get_text

_DAILY_FORMAT = Format("streak")


class DailyFinish(NamedTuple):
    day: str
    game: str
    result: str  # as it is shown and shared

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(*(get_text(record, field) for field in cls._fields))


class Profile:
    def __init__(
        self, disk: Disk, name: str, folder: str, enrol: Callable[[Hashable], object]
    ) -> None:
        self.disk = disk
        self.name = name
        self.folder = folder
        self.enrol = enrol  # makes the name a known one, as soon as anything is saved under it
        self.dailies = self.file("daily", _DAILY_FORMAT, DailyFinish.from_record)

    def file(self, name: str, format: Format, parse: Callable[[Record], Item]) -> RecordFile[Item]:
        return RecordFile(self.disk, f"players/{self.folder}/{name}", format, parse, self.enrol)

    def file_names(self, subfolder: str) -> set[str]:
        return record_files_in(self.disk, f"players/{self.folder}/{subfolder}")

    def has_finished_daily(self, day: str, game: str) -> bool:
        return any((old.day, old.game) == (day, game) for old in self.dailies.read())
