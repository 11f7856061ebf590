"""The Hall of Fame: the tables that its file makes, and the changes to them."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from operator import attrgetter

from arcade.storage.disk import Disk
from arcade.storage.entries import Entry, Summary, Table, top_ten
from arcade.storage.hall_file import HallFile
from arcade.storage.hall_lines import (
    heads_of,
    is_intact,
    line_for,
    new_identity,
    order_of_arrival,
    without_index,
)
from arcade.storage.hall_rules import entries_to_keep, whose_feat
from arcade.storage.lazy_list import LazyList
from arcade.storage.records import Record, decode


class Tables(LazyList[Table]):
    """There may be thousands, so each is made when it is first looked at."""

    def __init__(self, keys: list[str], table_at: Callable[[int], Table]) -> None:
        self.keys = keys
        self._table_at = cache(table_at)

    def __len__(self) -> int:
        return len(self.keys)

    def _read(self, indexes: Sequence[int]) -> Iterator[Table]:
        return map(self._table_at, indexes)


class HallOfFame:
    def __init__(self, disk: Disk, entry_types: Sequence[type[Entry]]) -> None:
        self._file = HallFile(disk, entry_types)
        self.entry_from = self._file.entry_from
        self.newest = ""  # the identity of the last entry made here, as of the last `tables`
        self._untidy: set[str] = set()

    def tables(self) -> Tables:
        """The games' front tables, then each table that has entries, then the newest dailies."""
        heads, lines = self._index()
        made_here = (head.identity for head in heads if not head.imported)
        self.newest = max(made_here, key=order_of_arrival, default="")
        latest = {head.table: head for head in heads}.values()
        regular = sorted(
            (h for h in latest if not h.daily), key=attrgetter("game", "shelf", "table")
        )
        dailies = sorted((h for h in latest if h.daily), key=attrgetter("table"), reverse=True)
        front = [
            table
            for game, kind in self._file.types.items()
            for table in kind.front_tables(partial(_summaries, heads, game))
            if table.key not in lines
        ]
        listed = regular + dailies
        keys = [table.key for table in front] + [head.table for head in listed]

        def table_at(index: int) -> Table:
            if index < len(front):
                return front[index]
            return self._table(listed[index - len(front)], lines[keys[index]])

        return Tables(keys, table_at)

    def entries(self) -> list[Entry]:
        """All that count, oldest first. Each is replayed, so this is slow."""
        tables = map(self._entries_to_keep, self._index()[1].values())
        return sorted((entry for table in tables for entry in table), key=attrgetter("identity"))

    def entries_of(self, name: str) -> list[Entry]:
        lines = self._file.intact_lines()
        pairs = zip(heads_of(lines), lines, strict=True)
        return self._entries_in(
            line for head, line in pairs if head.name.casefold() == name.casefold()
        )

    def records(self) -> list[Record]:
        """Every entry as it is stored, oldest first, without being replayed."""
        stored = map(decode, self._file.intact_lines())
        latest = {record["id"]: without_index(record) for record in stored}
        return [latest[identity] for identity in sorted(latest)]

    def add(self, entry: Entry) -> int | None:
        """Stores the entry. Returns its rank from 1, or None if it is not among the top ten."""
        entry = replace(entry, identity=new_identity(entry.date))
        lines = self._file.table(entry.table)
        kept = entries_to_keep([*self._entries_in(lines), entry])
        if is_kept := any(each is entry for each in kept):
            self._file.add(entry.table, [line_for(entry, {})])
        if len(lines) + is_kept > len(kept):
            self._untidy.add(entry.table)
        feat = (
            entry
            if is_kept
            else next((e for e in kept if whose_feat(e) == whose_feat(entry)), None)
        )
        return next((rank for rank, row in enumerate(top_ten(kept), 1) if row is feat), None)

    def amend(self, table: str, amended: Callable[[Entry], Entry]) -> None:
        lines = {id(self._file.entry_in(line)): line for line in self._file.table(table)}
        changed = [
            line_for(new, decode(lines.get(id(old), b"{}")))
            for old in self._entries_to_keep(lines.values())
            if (new := amended(old)) is not old
        ]
        if changed:
            self._file.add(table, changed)
            self._untidy.add(table)

    def merge(self, arrivals: Sequence[tuple[Entry, Record]]) -> int:
        """Takes in entries from elsewhere, with their records. Says how many were new and count."""
        heads, lines = self._index()
        homes = {head.identity: head.table for head in heads}
        by_table: defaultdict[str, list[tuple[Entry, Record]]] = defaultdict(list)
        for entry, record in arrivals:
            if homes.setdefault(entry.identity, entry.table) == entry.table:  # else it is borrowed
                by_table[entry.table].append((entry, record))
        # The slow part comes first, so that other windows need not wait for the lock meanwhile.
        parsed: dict[bytes, Entry | None] = {}
        new: dict[bytes, Entry] = {}
        for table, own_arrivals in by_table.items():
            present = {line: self._file.entry_in(line) for line in lines.get(table, ())}
            parsed |= present
            new |= _new_lines(present, own_arrivals)
        if not new:
            return 0
        tables = {entry.table for entry in new.values()}
        self._file.rewrite(lambda lines: self._tidied([*lines, *new], tables, parsed | new))
        return len({entry.identity for entry in new.values()} - {head.identity for head in heads})

    def rename(self, old: str, new: str) -> None:
        def renamed(line: bytes) -> bytes:
            entry = self._file.entry_in(line) if _is_own(old, line) else None
            if entry is None or entry.name == new:
                return line
            return line_for(replace(entry, name=new, edition=entry.edition + 1), decode(line))

        self._file.rewrite(lambda lines: list(map(renamed, lines)))

    def remove(self, name: str) -> None:
        copy = f".before-removing-{os.urandom(4).hex()}"
        self._file.rewrite(lambda lines: [line for line in lines if not _is_own(name, line)], copy)

    def tidy(self) -> None:
        """Drops the lines that this run has made needless. That takes as long as the file is."""
        if tables := self._untidy.copy():
            self._untidy.clear()
            self._file.rewrite(lambda lines: self._tidied(lines, tables, {}))

    def _tidied(
        self, lines: list[bytes], tables: set[str], parsed: Mapping[bytes, Entry | None]
    ) -> list[bytes]:
        lines = list(reversed(dict.fromkeys(reversed(lines))))
        rivals: defaultdict[str, dict[bytes, Entry]] = defaultdict(dict)
        for line in lines:
            concerned = is_intact(line) and heads_of([line])[0].table in tables
            if concerned and (entry := parsed.get(line) or self._file.entry_in(line)):
                rivals[entry.table][line] = entry
        needless: set[bytes] = set()
        for entries in rivals.values():
            kept = set(map(id, entries_to_keep(entries.values())))
            needless.update(line for line, entry in entries.items() if id(entry) not in kept)
        return [line for line in lines if line not in needless]

    def _index(self) -> tuple[list[Summary], dict[str, list[bytes]]]:
        """The heads of this release's games' lines, oldest first, and each table's lines."""
        intact = self._file.intact_lines()
        heads: dict[str, Summary] = {}
        lines: defaultdict[str, list[bytes]] = defaultdict(list)
        for head, line in zip(heads_of(intact), intact, strict=True):
            if head.game in self._file.types:
                heads[head.identity] = head
                lines[head.table].append(line)
        return [heads[identity] for identity in sorted(heads)], lines

    def _table(self, head: Summary, lines: list[bytes]) -> Table:
        kind = self._file.types[head.game]
        group, _, label = head.shelf
        if head.daily:
            title = f"Daily {kind.game} {head.daily}"
            heading = "Daily challenge", f"{head.daily} {kind.game}"
        else:
            title = f"{kind.game}: {group}{', ' * bool(group)}{label}"
            heading = f"{kind.game}: {group}" if group else kind.game, label
        return Table(head.table, title, kind.rule, partial(self._entries_to_keep, lines), heading)

    def _entries_to_keep(self, lines: Iterable[bytes]) -> list[Entry]:
        return entries_to_keep(self._entries_in(lines))

    def _entries_in(self, lines: Iterable[bytes]) -> list[Entry]:
        return list(filter(None, map(self._file.entry_in, lines)))


def _summaries(heads: list[Summary], game: str) -> list[Summary]:
    return [head for head in heads if head.game == game and not head.daily]


def _new_lines(
    present: Mapping[bytes, Entry | None], arrivals: list[tuple[Entry, Record]]
) -> dict[bytes, Entry]:
    """For one table. A copy of a known entry never changes its recording, and a new name only if
    the entry was not made here."""
    known = {entry.identity: entry for entry in present.values() if entry}
    records = {entry.identity: decode(line) for line, entry in present.items() if entry}
    entries = dict(known)
    for copy, record in arrivals:
        records.setdefault(copy.identity, record)
        entry = entries.setdefault(copy.identity, replace(copy, imported=True))
        if entry.feat == copy.feat:
            if entry.imported and copy.edition > entry.edition:
                entry = replace(entry, name=copy.name, edition=copy.edition)
            entries[copy.identity] = entry.with_facts_from(copy)
    changed = (
        each for each in entries_to_keep(entries.values()) if each is not known.get(each.identity)
    )
    return {line_for(entry, records[entry.identity]): entry for entry in changed}


def _is_own(name: str, line: bytes) -> bool:
    """Whether the entry was made here by that player."""
    heads = heads_of([line] * is_intact(line))
    return any(head.name.casefold() == name.casefold() and not head.imported for head in heads)
