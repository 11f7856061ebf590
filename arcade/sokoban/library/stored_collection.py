"""An imported collection on disk: a format line, an index line, and then a level a line.

The index lets a game open level 20,000 without reading the others. The file is only ever
replaced whole, so it is read without the lock.
"""

import os
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import BinaryIO

from arcade.errors import ArcadeError, cause_of
from arcade.sokoban.library.built_in import BUILT_IN, BuiltInCollection
from arcade.sokoban.library.lazy_levels import LazyLevels
from arcade.sokoban.library.level_records import level_record, read_level, read_lines
from arcade.sokoban.rules.level import Collection, Level, Refusal
from arcade.storage.disk import Disk
from arcade.storage.lazy_list import LazyList
from arcade.storage.record_file import record_files_in
from arcade.storage.records import (
    DAMAGE,
    Format,
    NewerFormatError,
    decode,
    encode,
    get,
    get_text,
)

LIBRARY = "library"  # the folder

_FORMAT = Format("collection")
_REMEDY = "import its file again with --replace."
_DAMAGED = Level((), refusal=Refusal(f"is damaged in the library; {_REMEDY}", ()))
_GONE = Level((), refusal=Refusal("is no longer there: its collection has changed.", ()))


def collection_file(name: str) -> str:
    return f"{LIBRARY}/{name}.jsonl"


def imported_names(disk: Disk) -> list[str]:
    return sorted(record_files_in(disk, LIBRARY))


def encode_collection(collection: Collection) -> bytes:
    lines = [encode(level_record(level)) for level in collection.levels]
    starts = accumulate(map(len, lines), initial=0)
    entries = (f"{level.playable_key:<16}{next(starts):>10}" for level in collection.levels)
    index = {
        "title": collection.title,
        "author": collection.author,
        "notes": collection.notes,
        "levels": "".join(entries),
    }
    return b"".join([encode(_FORMAT.header), encode(index), *lines])


class _Index(LazyList[str]):
    """Each level's key and where its line starts, at a fixed width so that none needs parsing."""

    _KEY, _ENTRY = 16, 26

    def __init__(self, entries: str) -> None:
        if not entries or len(entries) % self._ENTRY:
            raise ValueError("the index does not add up")
        self._entries = entries

    def __len__(self) -> int:
        return len(self._entries) // self._ENTRY

    def start(self, index: int) -> int:
        return int(self._entries[index * self._ENTRY + self._KEY : (index + 1) * self._ENTRY])

    def _read(self, indexes: Sequence[int]) -> Iterator[str]:
        for index in indexes:
            yield self._entries[index * self._ENTRY : index * self._ENTRY + self._KEY].rstrip()


class StoredCollection(LazyLevels):
    def __init__(self, disk: Disk, name: str) -> None:
        self._disk = disk
        self._name = name
        path = disk.path(collection_file(name))
        try:
            with disk.open(collection_file(name)) as file:
                _FORMAT.version_in(decode(file.readline()), path)
                index = decode(file.readline())
                self._first_level_at = file.tell()
                self._identity = _identity(file)
            self.title, self.author = get_text(index, "title"), get_text(index, "author")
            self.notes = read_lines(index, "notes")
            self.keys = self._index = _Index(get(index, "levels", str))
        except OSError as error:
            raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
        except NewerFormatError:
            raise
        except DAMAGE:
            raise ArcadeError(f"{path} is damaged; {_REMEDY}") from None

    def _read(self, indexes: Sequence[int]) -> Iterator[Level]:
        try:
            file = self._disk.open(collection_file(self._name))
        except OSError:
            yield from [_GONE] * len(indexes)
            return
        with file:
            if _identity(file) != self._identity:
                yield from self._read_from_replacement(indexes)
                return
            for index in indexes:
                try:
                    file.seek(self._first_level_at + self._index.start(index))
                    level = read_level(decode(file.readline()))
                except (OSError, OverflowError, *DAMAGE):
                    level = _DAMAGED
                yield level if level.playable_key == self.keys[index] else _DAMAGED

    def _read_from_replacement(self, indexes: Sequence[int]) -> list[Level]:
        """The same boards, wherever they now stand."""
        try:
            now = StoredCollection(self._disk, self._name)
        except ArcadeError:
            return [_DAMAGED] * len(indexes)
        places = {key: index for index, key in enumerate(now.keys) if key}
        keys = (self.keys[index] for index in indexes)
        return [now[places[key]] if key in places else _GONE for key in keys]


def _identity(file: BinaryIO) -> tuple[int, int, int]:
    facts = os.fstat(file.fileno())
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


def levels_named(disk: Disk, reference: str) -> BuiltInCollection | StoredCollection:
    if reference in BUILT_IN:
        return BuiltInCollection(BUILT_IN[reference])
    return StoredCollection(disk, reference)
