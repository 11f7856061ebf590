"""The Hall of Fame: one flat file of entries in order of arrival, and the tables made from it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from arcade.scores import HighScores
from arcade.storage.disk import Disk, RecordFile
from arcade.storage.entries import Entry, Ranked, Table
from arcade.storage.records import Record, get


class HallOfFame:
    def __init__(self, disk: Disk, entry_types: Sequence[type[Entry]]) -> None:
        self._types = {each.game.lower(): each for each in entry_types}
        self._file = RecordFile(disk, "hall-of-fame", "hall of fame", self._read_entry)

    def entries(self) -> list[Entry]:
        return self._file.read()

    def tables(self) -> list[Table]:
        """The games' front tables, then each table that has entries, then the newest dailies."""
        entries = self.entries()
        latest = {entry.table: entry for entry in entries}
        regular = sorted(
            (each for each in latest.values() if not each.daily),
            key=lambda each: (each.game, each.listing_order),
        )
        dailies = sorted((each for each in latest.values() if each.daily), key=lambda e: e.table)
        rankings = _rankings(entries)
        front = (
            table
            for kind in self._types.values()
            for table in kind.front_tables(_of_type(kind, entries))
            if table.key not in latest
        )
        listed = [*regular, *dailies[::-1]]
        return [*front, *(Table(e.table, e.table_title, e.rule, rankings[e.table]) for e in listed)]

    def add(self, entry: Entry) -> int | None:
        """Stores the entry. Returns its rank from 1, or None if it is not among the top ten."""
        rank = None

        def change(entries: list[Entry]) -> list[Entry]:
            nonlocal rank
            standing = next((old for old in entries if _repeats(entry, old)), entry)
            if standing is entry or standing < entry:
                entries = [old for old in entries if not _repeats(entry, old)] + [entry]
                standing = entry
            rivals = _rankings([each for each in entries if each.table == entry.table])
            places = enumerate(rivals[entry.table], 1)
            rank = next((place for place, row in places if row is standing), None)
            return self._that_still_count(entries)

        if not self._file.update(change):
            self._file.read()  # applies the unsaved change, which finds the rank
        return rank

    def amend(self, amended: Callable[[Entry], Entry]) -> None:
        if any(amended(entry) is not entry for entry in self.entries()):
            self._file.update(lambda entries: list(map(amended, entries)))

    def _read_entry(self, record: Record) -> Entry:
        if (game := get(record, "game", str)) not in self._types:
            raise ValueError("no such game")
        return self._types[game].from_record(record)

    def _that_still_count(self, entries: list[Entry]) -> list[Entry]:
        needed = {id(row) for rows in _rankings(entries).values() for row in rows}
        for kind in self._types.values():
            needed.update(map(id, kind.still_needed(_of_type(kind, entries))))
        return [entry for entry in entries if id(entry) in needed]


def _of_type(kind: type[Entry], entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if isinstance(entry, kind)]


def _rankings(entries: list[Entry]) -> dict[str, HighScores[Ranked]]:
    # Adding in the order of arrival is what keeps ties in order across restarts.
    rankings: dict[str, HighScores[Ranked]] = defaultdict(HighScores)
    for entry in entries:
        rankings[entry.table].add_score(entry)
    return rankings


def _repeats(new: Entry, old: Entry) -> bool:
    return (new.name, new.table) == (old.name, old.table) and new.repeats(old)
