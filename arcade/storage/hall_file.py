"""The Hall of Fame's one flat file. A win adds a line; lines that no longer count go later."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from arcade.errors import cause_of
from arcade.storage.damage import Damage, copy_ending, report_damage
from arcade.storage.disk import Disk, Rewrite
from arcade.storage.entries import Entry
from arcade.storage.hall_lines import (
    FORMAT,
    all_intact,
    is_intact,
    line_for,
    lines_of_table,
    with_identity,
)
from arcade.storage.records import DAMAGE, NewerFormatError, Record, decode, encode, get

_FILE = "hall-of-fame.jsonl"
# The format line, with or without fields that a later release has added.
_CURRENT = tuple(encode(FORMAT.header).removesuffix(b"}\n") + end for end in (b"}", b","))
_LINES_REMEMBERED = 256


class HallFile:
    def __init__(self, disk: Disk, entry_types: Sequence[type[Entry]]) -> None:
        self.types = {each.game.lower(): each for each in entry_types}
        self._disk = disk
        self._path = disk.path(_FILE)
        self.entry_in = lru_cache(_LINES_REMEMBERED)(self._entry_in)
        self._mend = lru_cache(1)(self._mended)  # it replays every line of an old file

    def entry_from(self, record: Record) -> Entry:
        if (game := get(record, "game", str)) not in self.types:
            raise ValueError("no such game")
        return self.types[game].from_record(record)

    def table(self, key: str) -> list[bytes]:
        return list(lines_of_table(self._read(), key))

    def intact_lines(self) -> list[bytes]:
        data = self._read()
        lines = data.splitlines()[1:]
        if all_intact(lines):
            return lines
        mended = self._mend(data).data
        if mended != data:
            self._disk.change(_FILE, FORMAT.kind, self._mend)
        return list(filter(is_intact, mended.splitlines()))

    def add(self, table: str, lines: Iterable[bytes]) -> None:
        wanted = list(lines)

        def edit(data: bytes) -> Rewrite | None:
            present = set(lines_of_table(data, table))
            new = b"".join(line + b"\n" for line in wanted if line not in present)
            if self._is_current(data):
                return Rewrite(new, at_the_end=True) if new else None
            mended = self._mend(data)
            return Rewrite(mended.data + new, copies=mended.copies)

        self._disk.change(_FILE, FORMAT.kind, edit)

    def rewrite(self, change: Callable[[list[bytes]], list[bytes]], copy: str = "") -> None:
        def edit(data: bytes) -> Rewrite | None:
            mended = self._mend(data)
            header, *lines = mended.data.splitlines()
            changed = change(lines)
            if changed == lines:
                return None
            copies = (*mended.copies, copy) if copy else mended.copies
            return Rewrite(b"\n".join([header, *changed, b""]), copies=copies)

        self._disk.change(_FILE, FORMAT.kind, edit)

    def _read(self) -> bytes:
        try:
            data = self._disk.read(_FILE)
            if data and not self._is_current(data):
                mended = self._mend(data).data
                self._disk.change(_FILE, FORMAT.kind, self._mend)
                return mended
            return data
        except NewerFormatError as error:
            self._disk.report(str(error))
        except OSError as error:
            self._disk.report(f"Could not read {self._path}: {cause_of(error)}.")
        return b""

    def _is_current(self, data: bytes) -> bool:
        return data.startswith(_CURRENT) and data.endswith(b"\n")

    def _entry_in(self, line: bytes) -> Entry | None:
        try:
            return self.entry_from(decode(line))
        except DAMAGE:
            return None

    def _mended(self, data: bytes) -> Rewrite:
        """The file in this version, with each line intact, another game's, or gone."""
        header, version = FORMAT.header, FORMAT.version
        lines: list[bytes] = []
        damage: Damage = {}
        for number, line in enumerate(data.splitlines(), 1):
            try:
                if is_intact(line):
                    lines.append(line)
                elif not line.strip():
                    continue
                elif named := FORMAT.version_in(record := decode(line), self._path):
                    header, version = header | record | FORMAT.header, named
                elif "type" in record or get(record, "game", str) not in self.types:
                    lines.append(line)
                else:
                    lines.append(line_for(self.entry_from(with_identity(record, number)), record))
            except NewerFormatError:
                raise
            except DAMAGE:
                damage[number] = line
        copies = [f".version-{version}"] * (version < FORMAT.version)
        if damage:
            report_damage(self._disk, _FILE, data, damage)
            copies.append(copy_ending(damage))
        return Rewrite(
            encode(header) + b"".join(line + b"\n" for line in lines), copies=tuple(copies)
        )
