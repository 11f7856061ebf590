"""Drawings that are not yet in a file, kept in case the editor never gets to ask."""

from typing import NamedTuple, Self

from arcade.sokoban.library.level_records import level_record, read_level
from arcade.sokoban.rules.level import Level
from arcade.storage.profile import Profile
from arcade.storage.records import Format, Record, get, get_count, get_text

_FORMAT = Format("drawing")


class KeptDrawing(NamedTuple):
    identity: str
    level: Level
    path: str  # of the file that it was opened from, if any
    index_in_file: int
    original: str  # the key of the board that stood there
    encoding: str = ""  # the file's, if --encoding named it

    def to_record(self) -> Record:
        return self._asdict() | {"level": level_record(self.level)}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(
            get_text(record, "identity"),
            read_level(get(record, "level", dict)),
            get(record, "path", str),
            get_count(record, "index_in_file"),
            get_text(record, "original"),
            get_text(record, "encoding") if "encoding" in record else "",
        )


class Drawings:
    def __init__(self, profile: Profile) -> None:
        self._file = profile.file("drawings", _FORMAT, KeptDrawing.from_record)

    def latest(self, path: str = "") -> KeptDrawing | None:
        """From that file, or else from anywhere."""
        return next((each for each in self._file.read() if path in ("", each.path)), None)

    def keep(self, identity: str, drawing: KeptDrawing | None) -> None:
        """In the background."""
        new = [drawing] if drawing else []
        self._file.update(
            lambda kept: [*new, *(old for old in kept if old.identity != identity)], later=identity
        )
