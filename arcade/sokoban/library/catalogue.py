"""The shape of every level in the library, so that a board's copies are found without reading any.

It is all worked out from the collections, and is kept in one file only to save time. A collection
that the file does not describe, such as one that an older release imported, is read once.
"""

import os
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from arcade.errors import ArcadeError
from arcade.resources import read_asset
from arcade.sokoban.library.built_in import BUILT_IN
from arcade.sokoban.library.lazy_levels import LazyLevels
from arcade.sokoban.library.loose_boards import Twin, loose_boards, loose_shapes
from arcade.sokoban.library.stored_collection import (
    LIBRARY,
    collection_file,
    imported_names,
    levels_named,
)
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.disk import Disk
from arcade.storage.records import DAMAGE, decode, encode

_FILE = "catalogue.cache"
_VERSION = 1
# A level's entry: its shape, its key, its orientation, and + if it has moves.
_SHAPE, _KEY, _ORIENTATION, _HAS_MOVES, _ENTRY = slice(16), slice(16, 32), 32, 33, 35
_UNPLAYABLE = " " * (_ENTRY - 1) + "\n"


class _Source(NamedTuple):
    stamp: str  # changes whenever the file does
    checksum: str  # knows the file again after it has been renamed or copied
    first: int  # where its entries start and end
    end: int


class Catalogue:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._sources: dict[str, _Source] = {}
        self._entries = b""
        self._families = ""
        self._opened: dict[str, LazyLevels] = {}
        self._places = lru_cache(64)(lambda shape: list(self._find(shape.encode())))
        if stamps := {name: _stamp(disk, collection_file(name)) for name in imported_names(disk)}:
            for reference, name in BUILT_IN.items():
                stamps[reference] = _checksum(read_asset(f"levels/{name}.sok").encode())
            self._load()
            if stamps != {name: source.stamp for name, source in self._sources.items()}:
                self._describe(stamps)
                self.regroup()

    def covers(self, name: str) -> bool:
        return name in self._sources

    @cached_property
    def families(self) -> list[list[str]]:
        """The keys of the boards of each shape that has more than one."""
        return [family.split() for family in self._families.split(",") if family]

    def twins(self, shape: str) -> list[Twin]:
        entries = (self._entries[at : at + _ENTRY].decode() for at in self._places(shape))
        return [Twin(entry[_KEY], int(entry[_ORIENTATION])) for entry in entries]

    def levels_with_moves(self, shape: str) -> Iterator[Level]:
        for at in self._places(shape):
            if self._entries[at + _HAS_MOVES] == ord("+"):
                name = next(name for name, source in self._sources.items() if at < source.end)
                with suppress(ArcadeError, IndexError):  # another window has changed the library
                    yield self._open(name)[(at - self._sources[name].first) // _ENTRY]

    def shapes_of(self, keys: set[str]) -> set[str]:
        return {shape for shape, key in self._pairs() if key in keys}

    def regroup(self) -> None:
        """Works out the families afresh, and saves the catalogue if it can."""
        members: defaultdict[str, set[str]] = defaultdict(set)
        for shape, key in self._pairs():
            members[shape].add(key)
        for shape in loose_shapes(self._disk).intersection(members):
            members[shape].update(twin.key for twin in loose_boards(self._disk, shape).read())
        self._families = ",".join(" ".join(keys) for keys in members.values() if len(keys) > 1)
        vars(self).pop("families", None)
        data = encode({"version": _VERSION, "sources": self._sources})
        data += f"{self._families}\n".encode() + self._entries
        with suppress(OSError):
            self._disk.write(_FILE, f"{_checksum(data)}\n".encode() + data, seconds=1)

    def _find(self, shape: bytes) -> Iterator[int]:
        at = self._entries.find(shape)
        while at >= 0:
            if at % _ENTRY == 0:
                yield at
            at = self._entries.find(shape, at + 1)

    def _pairs(self) -> Iterator[tuple[str, str]]:
        return ((line[_SHAPE], line[_KEY]) for line in self._entries.decode().split())

    def _open(self, name: str) -> LazyLevels:
        if name not in self._opened:
            self._opened[name] = levels_named(self._disk, name)
        return self._opened[name]

    def _load(self) -> None:
        with suppress(OSError, *DAMAGE), self._disk.open(_FILE) as file:
            # The entries are most of the file, and copying them would slow every start.
            checksum, head, families = file.readline(), file.readline(), file.readline()
            entries = file.read(os.fstat(file.fileno()).st_size - file.tell())
            record = decode(head)
            is_whole = checksum.decode().strip() == _checksum(head, families, entries)
            if is_whole and record.get("version") == _VERSION:
                self._sources = {name: _Source(*each) for name, each in record["sources"].items()}
                self._families, self._entries = families.decode().strip(), entries

    def _describe(self, stamps: dict[str, str]) -> None:
        old, self._sources = self._sources, {}
        known = {each.checksum: self._entries[each.first : each.end] for each in old.values()}
        parts, first = [], 0
        for name, stamp in stamps.items():
            checksum, entries = "", b""
            with suppress(OSError, ArcadeError):  # listing the library reports it
                if name in old and old[name].stamp == stamp:
                    checksum = old[name].checksum
                elif name in BUILT_IN:
                    checksum = stamp
                else:
                    with self._disk.open(collection_file(name)) as file:
                        checksum = _checksum(file.read())
                entries = known[checksum] if checksum in known else _entries(self._open(name))
            self._sources[name] = _Source(stamp, checksum, first, first + len(entries))
            parts.append(entries)
            first += len(entries)
        self._entries = b"".join(parts)


def catalogue_of(disk: Disk) -> Catalogue:
    """Up to date, and quick to ask for again."""
    return _catalogue_at(disk, (_stamp(disk, LIBRARY), _stamp(disk, _FILE)))


def forget_catalogue() -> None:
    """After a change to the library, which the folder's clock may be too coarse to show."""
    _catalogue_at.cache_clear()


@lru_cache(1)
def _catalogue_at(disk: Disk, _stamps: tuple[str, str]) -> Catalogue:
    return Catalogue(disk)


def _stamp(disk: Disk, name: str) -> str:
    facts = disk.stat(name)
    return f"{facts.st_size} {facts.st_mtime_ns}" if facts else ""


def _checksum(*parts: bytes) -> str:
    crc = 0
    for part in parts:
        crc = crc32(part, crc)
    return f"{sum(map(len, parts))} {crc}"


def _entries(levels: Iterable[Level]) -> bytes:
    return "".join(map(_entry, levels)).encode()


def _entry(level: Level) -> str:
    if level.fault:
        return _UNPLAYABLE
    shape = shape_of(level.rows)
    return f"{shape.key}{level.key}{shape.orientation}{'+' if level.move_blocks else '-'}\n"
