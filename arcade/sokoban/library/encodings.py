"""The `--encoding` that a file was last played with, so that Continue reads it the same way."""

from typing import NamedTuple, Self

from arcade.storage.disk import Disk
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get, get_text

_FORMAT = Format("encodings")


class _Choice(NamedTuple):
    path: str
    encoding: str

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(get(record, "path", str), get_text(record, "encoding"))


class Encodings:
    def __init__(self, disk: Disk) -> None:
        self._file = RecordFile(disk, "encodings", _FORMAT, _Choice.from_record)

    def of(self, path: str) -> str:
        return next((each.encoding for each in self._file.read() if each.path == path), "")

    def remember(self, path: str, encoding: str) -> None:
        if encoding != self.of(path):
            new = [_Choice(path, encoding)] if encoding else []
            self._file.update(lambda old: [*new, *(each for each in old if each.path != path)])
