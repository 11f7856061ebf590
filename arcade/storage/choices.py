"""What was last chosen inside the game."""

from typing import NamedTuple, Self

from arcade.storage.disk import Disk
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get_text


class Preference(NamedTuple):
    setting: str
    value: str | float
    in_file: object = None  # what the settings file said about it at the time

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        value = record.get("value")
        value = value if isinstance(value, int | float) else get_text(record, "value")
        return cls(get_text(record, "setting"), value, record.get("in_file"))


class Choices:
    def __init__(self, disk: Disk) -> None:
        self._file = RecordFile(disk, "choices", Format("choices"), Preference.from_record)

    def read(self) -> dict[str, Preference]:
        return {choice.setting: choice for choice in self._file.read()}

    def remember(self, choice: Preference) -> None:
        if choice not in self._file.read():
            new = {choice.setting: choice}
            self._file.update(
                lambda choices: list(({old.setting: old for old in choices} | new).values())
            )
