"""The shapes of boards that have a saved solution but are not in the library.

Solutions are filed under a board's key, from which its shape cannot be told.
"""

from typing import NamedTuple, Self

from arcade.sokoban.library.level_records import get_key
from arcade.sokoban.rules.shapes import ORIENTATIONS
from arcade.storage.disk import Disk
from arcade.storage.record_file import RecordFile, record_files_in
from arcade.storage.records import Format, Record, get_count

_FORMAT = Format("boards")


class Twin(NamedTuple):
    """One of the boards of a shape."""

    key: str
    orientation: int

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        if (orientation := get_count(record, "orientation")) >= ORIENTATIONS:
            raise ValueError("not an orientation")
        return cls(get_key(record), orientation)


def loose_boards(disk: Disk, shape: str) -> RecordFile[Twin]:
    return RecordFile(disk, f"shapes/{shape}", _FORMAT, Twin.from_record)


def loose_shapes(disk: Disk) -> set[str]:
    return record_files_in(disk, "shapes")
