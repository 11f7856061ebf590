"""The Hall of Fame's flat file, which has a format line and then one entry on each line.

A change goes into the database's outbox with the rest of its result, and from there into the file.
So a kill at any moment leaves an entry in one of the two, and its identity keeps it from counting
twice.

The database also lists the entries that the file should hold. When one is missing or damaged, the
file is kept aside and written afresh, with whatever the daily copies can give back.
"""

import codecs
import json
import operator
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import msgspec

from arcade.errors import ArcadeError, OutOfReachError, cause_of
from arcade.storage.database import Database, SaveError, copies
from arcade.storage.database.copies import HALL_FILE
from arcade.storage.database.versions import NewerFormatError
from arcade.storage.hall.entries import Entry, Signature
from arcade.storage.safe_write import PRIVATE, free_name, write_safely
from arcade.text import plural

UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError

_SIGNATURES = msgspec.json.Decoder(Signature)
_Outbox = Mapping[str, bytes | None]


class HallOutOfReachError(OutOfReachError):
    """The file cannot be read, or is from a newer version."""


class FormatLine(msgspec.Struct):
    format: str
    version: int


FORMAT = FormatLine("curses-arcade hall of fame", 3)


class _AnyEntry(msgspec.Struct):
    """The fields that every entry has, in every game and release."""

    game: str
    id: str


class _Reading(NamedTuple):
    entries: dict[str, Entry]  # by identity
    damaged: list[bytes]

    @property
    def identities(self) -> set[str]:
        return set(self.entries)

    @property
    def oldest_first(self) -> list[Entry]:
        return sorted(self.entries.values(), key=operator.attrgetter("order"))


class HallFile:
    def __init__(self, database: Database, entry_types: Sequence[type[Entry]]) -> None:
        self._database = database
        self._path = database.folder / HALL_FILE
        self._games = {kind.game.lower() for kind in entry_types}
        self._decoder = msgspec.json.Decoder(reduce(operator.or_, entry_types))

    def entry_in(self, line: bytes) -> Entry:
        entry: Entry = self._decoder.decode(line)
        return entry

    def entries(self) -> list[Entry]:
        """Returns all entries, oldest first, without replaying them. It mends a damaged file."""
        expected, found = self._expected(), self._read()
        if found.damaged or found.identities != expected:
            self.mend()
            found = self._read()
        return found.oldest_first

    def entries_as_they_are(self, containing: str = "") -> list[Entry]:
        """Returns the entries whose lines contain the text, oldest first. Nothing is mended."""
        return self._read(containing.encode()).oldest_first

    def signatures_of_friends(self) -> list[Signature]:
        """Returns who made each imported entry, oldest first. It is quicker than `entries`."""
        outbox, found = self._outbox(), []
        for line in self._lines_with_outbox(outbox, b'"imported":true'):
            try:
                found.append(_SIGNATURES.decode(line))
            except UNREADABLE:
                continue
        removed = {identity for identity, line in outbox.items() if not line}
        kept = {each.identity: each for each in found if each.identity not in removed}
        return sorted(kept.values(), key=operator.attrgetter("order"))

    def count_lost(self) -> int:
        """Counts the entries that are missing or cannot be read."""
        expected, found = self._expected(), self._read()
        return len(expected - found.identities) or len(found.damaged)

    def change(self, put: Iterable[Entry] = (), drop: Iterable[Entry] = ()) -> None:
        """Adds and removes entries. A new entry replaces any that has the same identity."""
        rows: list[tuple[str, bytes | None]] = [(each.identity, each.as_line()) for each in put]
        rows += [(each.identity, None) for each in drop]

        def change() -> None:
            run = self._database.run_for_each
            run("REPLACE INTO hall_outbox (id, line) VALUES (?, ?)", rows)
            run("DELETE FROM hall_entry WHERE id = ? AND ? IS NULL", rows)
            run("REPLACE INTO hall_entry (id) SELECT ? WHERE ? IS NOT NULL", rows)

        self._database.write(change)

    def empty_outbox(self) -> None:
        """Moves the outbox into the file. If that fails, its entries stay safe and are shown."""
        with suppress(OutOfReachError):
            if self._outbox() and not self._database.unsaved:
                with self._database.transaction():  # it locks the file too
                    self._move_outbox_to_file()

    def mend(self, broken: Collection[Entry] = ()) -> list[Entry]:
        """Repairs the file, and returns the entries that it got back.

        `broken` lists entries that can be read but do not replay.
        """
        try:
            with self._database.transaction():  # so that no other window is halfway through
                return self._mend({entry.identity for entry in broken})
        except SaveError:
            if broken or self.count_lost():
                self._database.report(f"{self._path} is damaged, and cannot be mended just now.")
            return []

    def _mend(self, broken: set[str]) -> list[Entry]:
        found, database = self._read(), self._database
        missing = (self._expected() - found.identities) | (broken & found.identities)
        regained = self._find_again(missing)
        held = (found.identities - missing) | regained.keys()
        database.run("DELETE FROM hall_entry")
        database.run_for_each("INSERT INTO hall_entry (id) VALUES (?)", ([each] for each in held))
        if missing or found.damaged:
            news = self._keep_aside(len(missing) or len(found.damaged), len(regained))
            lines = {identity: entry.as_line() for identity, entry in regained.items()}
            self._rewrite(self._outbox() | dict.fromkeys(missing) | lines, found.damaged)
            database.run("DELETE FROM hall_outbox")
            if missing - regained.keys():
                database.run("DELETE FROM backup")  # an earlier backup may hold what is lost
            database.report(news)
        return list(regained.values())

    def _keep_aside(self, missing: int, regained: int) -> str:
        """Keeps a copy of the damaged file, and returns what to tell the player."""
        news = [f"{self._path} was missing or empty."]
        if self._stored():
            kept = copies.keep_damaged(self._path)
            news = [f"{self._path} was damaged, and is kept as {kept.name}."]
        if regained:
            news.append(f"{plural(regained, 'entry is', 'entries are')} back.")
        if lost := missing - regained:
            news.append(
                plural(lost, "entry was in no copy, and is", "entries were in no copy, and are")
                + " lost."
            )
        return " ".join(news)

    def _find_again(self, missing: set[str]) -> dict[str, Entry]:
        """Looks for the missing entries in the file itself, and then in the copies."""
        regained: dict[str, Entry] = {}
        for copy in [None, *copies.copies_in(self._database.folder)]:
            if wanted := missing - regained.keys():
                data = copies.hall_in(copy) if copy else self._stored()
                entries = self._parsed(data.splitlines()).entries
                for identity in wanted & entries.keys():
                    with suppress(ValueError, ArcadeError):
                        regained[identity] = entries[identity].checked()
        return regained

    def _expected(self) -> set[str]:
        return set(self._database.column("SELECT id FROM hall_entry"))

    def _outbox(self) -> dict[str, bytes | None]:
        return dict(self._database.query("SELECT id, line FROM hall_outbox ORDER BY id"))

    def _read(self, containing: bytes = b"") -> _Reading:
        outbox = self._outbox()  # read first, so an entry that moves to the file is not missed
        found = self._parsed(self._lines_with_outbox(outbox, containing))
        for identity in (identity for identity, line in outbox.items() if not line):
            found.entries.pop(identity, None)
        return found

    def _lines_with_outbox(self, outbox: _Outbox, containing: bytes) -> list[bytes]:
        try:
            lines = self._lines(outbox, containing)
        except OSError as error:
            raise HallOutOfReachError(f"Could not read {self._path}: {cause_of(error)}.") from None
        except NewerFormatError as error:
            raise HallOutOfReachError(str(error)) from None
        return lines + [line for line in outbox.values() if line and containing in line]

    def _parsed(self, lines: list[bytes]) -> _Reading:
        found = _Reading({}, [])
        for line in lines:
            try:
                entry = self._decoder.decode(line)
            except UNREADABLE:
                is_of_another_game = _head_of(line).game not in ("", *self._games)
                if line.strip() and not is_of_another_game:
                    found.damaged.append(line)
                continue
            if entry.needs and not entry.imported:  # one that was made here has all its parts
                found.damaged.append(line)
            else:
                found.entries[entry.identity] = entry
        return found

    def _move_outbox_to_file(self) -> None:
        outbox = self._outbox()
        try:
            if len(outbox) == 1 and all(outbox.values()) and self._can_append(*outbox):
                with self._path.open("ab") as file:
                    file.write(b"".join(line + b"\n" for line in outbox.values() if line))
                    file.flush()
                    os.fsync(file.fileno())
            elif outbox:
                self._rewrite(outbox)
        except NewerFormatError as error:
            self._database.report(str(error))
        except OSError as error:
            self._database.report(f"Could not write {self._path}: {cause_of(error)}.")
        else:
            self._database.run("DELETE FROM hall_outbox")

    def _can_append(self, identity: str) -> bool:
        data = self._stored()
        is_whole = data.endswith(b"\n") and _version_of(data) == FORMAT.version
        return is_whole and identity.encode() not in data

    def _rewrite(self, changes: _Outbox, leaving_out: Collection[bytes] = ()) -> None:
        data, lines = self._stored(), self._lines(changes)
        if data and (version := _version_of(data)) < FORMAT.version:
            older = self._path.with_name(f"{HALL_FILE}.version-{version}")
            if not (older.exists() and older.read_bytes() == data):
                write_safely(free_name(older), data, mode=PRIVATE)
        unwanted = set(leaving_out)
        lines = [line for line in lines if _head_of(line).id not in changes]
        lines += filter(None, changes.values())
        kept = (line for line in lines if line not in unwanted)
        write_safely(self._path, b"\n".join([msgspec.json.encode(FORMAT), *kept, b""]))

    def _lines(self, outbox: _Outbox, containing: bytes = b"") -> list[bytes]:
        """A file of an older version counts as empty here. `arcade.legacy` reads those."""
        data = self._stored()
        if (version := _version_of(data)) > FORMAT.version:
            raise NewerFormatError(self._path)
        if version < FORMAT.version:
            return []
        lines = list(_lines_with(containing, data)) if containing else data.splitlines()
        if lines and _is_half_written(lines[-1], outbox):
            lines.pop()
        return lines[1:] if lines and b'"id"' not in lines[0] else lines

    def _stored(self) -> bytes:
        try:
            return self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""


def hall_version_in(folder: Path) -> int:
    """Returns the version in the file's format line, or 0 if that cannot be read."""
    with suppress(OSError, *UNREADABLE), (folder / HALL_FILE).open("rb") as file:
        line = file.readline(1000).removeprefix(codecs.BOM_UTF8)
        return msgspec.json.decode(line, type=FormatLine).version
    return 0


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


def _is_half_written(line: bytes, outbox: _Outbox) -> bool:
    """Whether the line is the start of an outbox entry whose writing was cut short."""
    return any(whole.startswith(line.rstrip(b"\0")) for whole in outbox.values() if whole)
