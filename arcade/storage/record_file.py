"""A JSON Lines file: a format line, and then one item a line."""

from collections.abc import Callable, Hashable
from typing import Generic

from arcade.errors import cause_of
from arcade.storage.damage import Damage, copy_ending, report_damage
from arcade.storage.disk import Disk, Rewrite
from arcade.storage.records import DAMAGE, Format, Item, NewerFormatError, Record, decode, encode

_ENDING = ".jsonl"


def record_files_in(disk: Disk, folder: str) -> set[str]:
    """Their names, without the ending."""
    files = disk.names_in(folder)
    return {file.removesuffix(_ENDING) for file in files if file.endswith(_ENDING)} - {""}


class _Contents(Generic[Item]):
    def __init__(self, header: Record) -> None:
        self.header = header
        self.lines: list[tuple[Item, Record]] = []
        self.unknown: list[Record] = []  # what this release cannot read, but a later one might
        self.copies: list[str] = []


class RecordFile(Generic[Item]):
    """Records and fields that this release does not know are kept through every change."""

    def __init__(
        self,
        disk: Disk,
        name: str,
        format: Format,
        parse: Callable[[Record], Item],
        before_change: Callable[[Hashable], object] = lambda _: None,
    ) -> None:
        self._name = name + _ENDING
        self._disk = disk
        self._format = format
        self._parse = parse
        self._before_change = before_change
        self._written: dict[bytes, Item] = {}  # reading these back need not replay them

    def read(self) -> list[Item]:
        try:
            return [item for item, _ in self._load(self._disk.read(self._name)).lines]
        except NewerFormatError as error:
            self._disk.report(str(error))
        except OSError as error:
            self._disk.report(f"Could not read {self._disk.path(self._name)}: {cause_of(error)}.")
        return []

    def signature(self) -> object:
        """Changes whenever the file does."""
        facts = self._disk.stat(self._name)
        return facts and (facts.st_ino, facts.st_size, facts.st_mtime_ns)

    def read_one(self) -> Item | None:
        return next(iter(self.read()), None)

    def write_one(self, item: Item | None, *, later: bool = False) -> None:
        if item is not None or self.read():
            self.update(lambda _: [] if item is None else [item], later=later or None)

    def add(self, item: Item, identity: Callable[[Item], object] = lambda item: item) -> None:
        """Unless an item with the same identity is there."""
        self.update(lambda old: old if identity(item) in map(identity, old) else [*old, item])

    def update(self, change: Callable[[list[Item]], list[Item]], *, later: Hashable = None) -> None:
        """Applies the change to what the file holds when it is saved. It may be applied twice, and
        its items must never be altered afterwards. `Disk.change` explains `later`."""

        def edit(data: bytes) -> Rewrite | None:
            old = self._load(data)
            items = change([item for item, _ in old.lines])
            if items == [item for item, _ in old.lines]:
                return None
            lines = list(map(encode, self._records(items, old)))
            if items:
                self._written = dict(zip(map(bytes.rstrip, lines), items, strict=True))
            lines += map(encode, old.unknown)
            header = encode(old.header | self._format.header) if lines else b""
            return Rewrite(b"".join([header, *lines]), copies=tuple(old.copies))

        self._before_change(later)
        self._disk.change(self._name, self._format.kind, edit, later=later)

    def _records(self, items: list[Item], old: _Contents[Item]) -> list[Record]:
        """An item that is new in the place of one that has gone takes over its unknown fields."""
        as_read = {id(item): record for item, record in old.lines}
        staying = set(map(id, items))
        gone = [line for line in old.lines if id(line[0]) not in staying]
        unknown: Record = {}
        if len(gone) == 1 and len(items) == len(old.lines):
            known = gone[0][0].to_record()
            unknown = {name: value for name, value in gone[0][1].items() if name not in known}
        return [as_read.get(id(item)) or unknown | item.to_record() for item in items]

    def _load(self, data: bytes) -> _Contents[Item]:
        contents: _Contents[Item] = _Contents({})
        path, version = self._disk.path(self._name), 1
        garbled: Damage = {}
        unreadable: Damage = {}
        for number, line in enumerate(data.splitlines(), 1):
            if not line.strip():
                continue
            record = None
            try:
                decoded = decode(line)
                if named := self._format.version_in(decoded, path):
                    contents.header, version = decoded, named
                    continue
                record = decoded
                if "type" in record:  # how a later release marks a new kind of record
                    contents.unknown.append(record)
                    continue
                if version < self._format.version:
                    record = self._format.upgrade(record, version)
                contents.lines.append((self._written.get(line) or self._parse(record), record))
            except NewerFormatError:
                raise
            except DAMAGE:
                (garbled if record is None else unreadable)[number] = line
                contents.unknown += [] if record is None else [record]
        for damage in filter(None, (garbled, unreadable)):
            report_damage(self._disk, self._name, data, damage)
            contents.copies.append(copy_ending(damage))
        if data and version < self._format.version:
            contents.copies.append(f".version-{version}")
        return contents
