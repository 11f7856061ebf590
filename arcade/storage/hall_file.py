"""The Hall of Fame's flat file: a format line, and then an entry a line.

A change goes into the database's outbox with the rest of its result, and from there into the file.
So a kill at any moment leaves an entry in one of the two, and its identity keeps it from counting
twice.
"""

import json
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce

import msgspec

from arcade.digest import digest
from arcade.errors import ArcadeError, cause_of
from arcade.storage.database import Database
from arcade.storage.database_file import NewerFormatError
from arcade.storage.entries import Entry
from arcade.storage.preferences import Preferences
from arcade.storage.safe_write import write_safely

HALL_FILE = "hall-of-fame.jsonl"
UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError

_DAMAGE_TOLD = "hall_damage_told"


class FormatLine(msgspec.Struct):
    format: str
    version: int


FORMAT = FormatLine("curses-arcade hall of fame", 3)


class _AnyEntry(msgspec.Struct):
    """As much as any game's entry has, in any release."""

    game: str
    id: str


class HallFile:
    def __init__(self, database: Database, entry_types: Sequence[type[Entry]]) -> None:
        self._database = database
        self._path = database.folder / HALL_FILE
        self._games = {kind.game.lower() for kind in entry_types}
        self._decoder = msgspec.json.Decoder(reduce(operator.or_, entry_types))

    def entry_in(self, line: bytes) -> Entry:
        entry: Entry = self._decoder.decode(line)
        return entry

    def entries(self, containing: str = "") -> list[Entry]:
        """Oldest first, and not replayed."""
        outbox = self._outbox()  # first: what leaves it meanwhile is then in the file
        try:
            lines = self._read(containing.encode())
        except (NewerFormatError, OSError) as error:
            self._database.report(self._in_words(error, "read"))
            lines = []
        if outbox and lines and _is_torn(lines[-1], outbox):
            lines.pop()
        found: dict[str, Entry] = {}
        damaged: list[bytes] = []
        wanted = containing.encode()
        for line in [line for line in (*lines, *filter(None, outbox.values())) if wanted in line]:
            try:
                entry = self._decoder.decode(line)
                found[entry.identity] = entry
            except UNREADABLE:
                if line.strip() and not self._is_of_another_game(line):
                    damaged.append(line)
        if damaged and not containing:
            self._tell_of(damaged, lines)
        kept = (entry for identity, entry in found.items() if outbox.get(identity, True))
        return sorted(kept, key=operator.attrgetter("order"))

    def change(self, put: Iterable[Entry] = (), drop: Iterable[Entry] = ()) -> None:
        """An entry takes the place of any that has its identity."""
        rows = [(entry.identity, entry.as_line()) for entry in put]
        every = [*rows, *((entry.identity, None) for entry in drop)]
        statement = "REPLACE INTO hall_outbox VALUES (?, ?)"
        self._database.write(lambda: self._database.run_for_each(statement, every))

    def empty_outbox(self) -> None:
        """If that fails, the changes are still safe, and show."""
        if self._outbox() and not self._database.unsaved:
            with suppress(ArcadeError), self._database.transaction():  # it locks the file too
                try:
                    self._apply(self._outbox())
                except (NewerFormatError, OSError) as error:
                    self._database.report(self._in_words(error, "write"))
                else:
                    self._database.run("DELETE FROM hall_outbox")

    def _outbox(self) -> dict[str, bytes | None]:
        return dict(self._database.query("SELECT id, line FROM hall_outbox ORDER BY id"))

    def _apply(self, outbox: Mapping[str, bytes | None]) -> None:
        data, new = self._stored(), b"".join(line + b"\n" for line in outbox.values() if line)
        if len(outbox) == 1 and new and self._can_take(data, *outbox):
            with self._path.open("ab") as file:
                file.write(new)
                file.flush()
                os.fsync(file.fileno())
        elif outbox:
            lines = self._read()
            if data and (version := _version_of(data)) < FORMAT.version:
                write_safely(self._path.with_name(f"{HALL_FILE}.version-{version}"), data)
            if lines and _is_torn(lines[-1], outbox):
                lines.pop()
            kept = (line for line in lines if _head_of(line).id not in outbox)
            write_safely(self._path, b"\n".join([msgspec.json.encode(FORMAT), *kept, new]))

    def _can_take(self, data: bytes, identity: str) -> bool:
        """At its end, without being written afresh."""
        is_whole = data.endswith(b"\n") and _version_of(data) == FORMAT.version
        return is_whole and identity.encode() not in data

    def _read(self, containing: bytes = b"") -> list[bytes]:
        """A file of an older version has been brought across, and counts as empty."""
        data = self._stored()
        if (version := _version_of(data)) > FORMAT.version:
            raise NewerFormatError(self._path)
        if version < FORMAT.version:
            return []
        if containing:
            return list(_lines_with(containing, data))
        lines = data.splitlines()
        return lines[1:] if lines and b'"format"' in lines[0] else lines

    def _stored(self) -> bytes:
        try:
            return self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""

    def _is_of_another_game(self, line: bytes) -> bool:
        return _head_of(line).game not in ("", *self._games)

    def _tell_of(self, damaged: list[bytes], lines: list[bytes]) -> None:
        """Once for each damage. The lines stay in the file, where they can be mended."""
        preferences, mark = Preferences(self._database), digest(b"".join(damaged), 8)
        if preferences.value(_DAMAGE_TOLD) != mark and damaged[0] in lines:
            number = lines.index(damaged[0]) + 2
            more = f" (and {len(damaged) - 1} more)" if damaged[1:] else ""
            self._database.report(
                f"Line {number}{more} of {self._path} is damaged and was skipped."
            )
            preferences.remember(_DAMAGE_TOLD, mark)

    def _in_words(self, error: Exception, verb: str) -> str:
        if isinstance(error, OSError):
            return f"Could not {verb} {self._path}: {cause_of(error)}."
        return str(error)


def _lines_with(text: bytes, data: bytes) -> Iterator[bytes]:
    end = 0
    while (at := data.find(text, end)) >= 0:
        end = data.find(b"\n", at) + 1 or len(data)
        yield data[data.rfind(b"\n", 0, at) + 1 : end].rstrip()


def _version_of(data: bytes) -> int:
    """A file whose format line is damaged is taken for a current one."""
    with suppress(ValueError, LookupError, TypeError, RecursionError, OverflowError):
        return int(json.loads(data[: data.find(b"\n") + 1 or None])["version"])
    return FORMAT.version


def _head_of(line: bytes) -> _AnyEntry:
    try:
        return msgspec.json.decode(line, type=_AnyEntry)
    except UNREADABLE:
        return _AnyEntry("", "")


def _is_torn(line: bytes, outbox: Mapping[str, bytes | None]) -> bool:
    """Whether it is the start of an entry whose writing was cut short."""
    return any(whole.startswith(line.rstrip(b"\0")) for whole in outbox.values() if whole)
