"""The Hall of Fame: the tables that its entries make, and the changes to them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from operator import attrgetter

from msgspec.structs import replace

from arcade.errors import ArcadeError
from arcade.storage.database import Database
from arcade.storage.entries import Entry, Table, order_of_arrival, top_ten
from arcade.storage.hall_file import HallFile
from arcade.storage.hall_rules import entries_to_keep, whose_feat
from arcade.storage.lazy_list import LazyList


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
    def __init__(self, database: Database, entry_types: Sequence[type[Entry]]) -> None:
        self.file = HallFile(database, entry_types)
        self.newest = ""  # the identity of the last entry made here, as of the last `tables`
        self._database = database
        self._types = entry_types

    def tables(self) -> Tables:
        """The games' front tables, then each table that has entries, then the newest dailies."""
        every = self.file.entries()
        made_here = (entry.identity for entry in every if not entry.imported)
        self.newest = max(made_here, key=order_of_arrival, default="")
        by_table = _by_table(every)
        latest = [entries[-1] for entries in by_table.values()]
        regular = sorted(
            (e for e in latest if not e.daily), key=attrgetter("game", "shelf", "table")
        )
        dailies = sorted((e for e in latest if e.daily), key=attrgetter("table"), reverse=True)
        front = [
            table
            for kind in self._types
            for table in kind.front_tables(partial(self._all_of, kind, every))
            if table.key not in by_table
        ]
        keys = [table.key for table in front] + [entry.table for entry in regular + dailies]

        def table_at(index: int) -> Table:
            return front[index] if index < len(front) else self._table(by_table[keys[index]])

        return Tables(keys, table_at)

    def entries(self) -> list[Entry]:
        """All that count, oldest first. Each is replayed, so this is slow."""
        tables = map(self._that_count, _by_table(self.file.entries()).values())
        return sorted((entry for table in tables for entry in table), key=attrgetter("identity"))

    def place_of(self, entry: Entry) -> tuple[int | None, bool]:
        """The rank from 1 that a new entry would have, if any, and whether it is worth storing."""
        rivals = (old for old in self.file.entries(entry.telltale) if old.table == entry.table)
        kept = entries_to_keep([*rivals, entry])
        ranks = enumerate(top_ten(kept), 1)
        feat = next((each for each in kept if whose_feat(each) == whose_feat(entry)), None)
        return next((rank for rank, row in ranks if row is feat), None), feat is entry

    def merge(self, arrivals: Iterable[Entry]) -> int:
        """Takes in entries from elsewhere. Says how many were new and count.

        A copy of a known entry can bring only a new name, and only if that was not made here.
        """
        known = {entry.identity: entry for entry in self.file.entries()}
        changed: dict[str, Entry] = {}
        for copy in arrivals:
            old = changed.get(copy.identity) or known.get(copy.identity)
            if old is None:
                changed[copy.identity] = replace(copy, imported=True)
            elif old.imported and old.feat == copy.feat and copy.edition > old.edition:
                changed[copy.identity] = replace(old, name=copy.name, edition=copy.edition)
        rivals = _by_table((known | changed).values())
        tables = {entry.table for entry in changed.values()}
        kept = {entry.identity for table in tables for entry in entries_to_keep(rivals[table])}
        if new := [entry for key, entry in changed.items() if key in kept or key in known]:
            with self._database.transaction():
                self.file.change(put=new)
        return sum(entry.identity not in known for entry in new)

    def rename(self, old: str, new: str) -> None:
        own = self.made_here_by(old)
        self.file.change(put=[replace(each, name=new, edition=each.edition + 1) for each in own])

    def made_here_by(self, name: str) -> list[Entry]:
        every = self.file.entries()
        return [e for e in every if not e.imported and e.name.casefold() == name.casefold()]

    def _all_of(self, kind: type[Entry], every: list[Entry]) -> Sequence[Entry]:
        return kind.judged(self._database, [e for e in every if type(e) is kind and not e.daily])

    def _table(self, entries: list[Entry]) -> Table:
        last = entries[-1]
        group, _, label = last.shelf
        if last.daily:
            title = f"Daily {last.game} {last.daily}"
            heading = "Daily challenge", f"{last.daily} {last.game}"
        else:
            title = f"{last.game}: {group}{', ' * bool(group)}{label}"
            heading = f"{last.game}: {group}" if group else last.game, label
        return Table(last.table, title, last.rule, partial(self._that_count, entries), heading)

    def _that_count(self, table: list[Entry]) -> Sequence[Entry]:
        """Anyone can edit the file, so what is shown is replayed first."""
        sound = []
        for entry in table:
            with suppress(ValueError, ArcadeError):
                sound.append(entry.checked())
        return type(table[0]).judged(self._database, entries_to_keep(sound))


def _by_table(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    tables: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        tables[entry.table].append(entry)
    return tables
