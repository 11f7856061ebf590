"""The Hall of Fame: the tables that its entries make, and the changes to them."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from arcade.digest import digest
from arcade.errors import ArcadeError
from arcade.storage.database import Database, SaveError
from arcade.storage.hall.claims import IdentityClaim, store_claims
from arcade.storage.hall.entries import Entry, Table, order_of_arrival, table_key, top_ten
from arcade.storage.hall.file import HallFile, HallOutOfReachError
from arcade.storage.hall.friends import Friend, Friends
from arcade.storage.hall.rules import entries_to_keep, is_update, own_repeat_key
from arcade.storage.lazy_list import LazyList
from arcade.storage.profile import DailyFinish, Profile


class Tables(LazyList[Table]):
    """A list of tables. There may be thousands, so each is made when it is first looked at."""

    def __init__(
        self, keys: list[str], table_at: Callable[[int], Table], empty: Container[str] = ()
    ) -> None:
        self.keys = keys
        self._empty = empty
        self._table_at = cache(table_at)

    def __len__(self) -> int:
        return len(self.keys)

    def with_scores(self) -> "Tables":
        kept = [index for index, key in enumerate(self.keys) if key not in self._empty]
        return Tables([self.keys[index] for index in kept], lambda at: self[kept[at]])

    def _read(self, indexes: Sequence[int]) -> Iterator[Table]:
        return map(self._table_at, indexes)


class Place(NamedTuple):
    rank: int | None  # from 1, and the same for equal results; None outside the top ten
    is_shared: bool
    out_of: int
    is_worth_storing: bool


class HallOfFame:
    def __init__(self, database: Database, entry_types: Sequence[type[Entry]]) -> None:
        self.file = HallFile(database, entry_types)
        self.friends = Friends(database)
        self.newest = ""  # the identity of the last entry made here, as of the last `tables`
        self._database = database
        self._types = entry_types

    def tables(self, wanted: str = "", *, names_as_sent: bool = False) -> Tables:
        """Returns the games' front tables, the tables with entries, and then the daily ones.

        If `wanted` is the key of a daily table, that is listed even while it is empty. With
        `names_as_sent`, which is for scripts, friends keep the names that they sent.
        """
        every = self._shown(names_as_sent=names_as_sent)
        made_here = (entry.identity for entry in every if not entry.imported)
        self.newest = max(made_here, key=order_of_arrival, default="")
        by_table = _by_table(every)
        latest = list(map(_naming_entry, by_table.values()))
        regular = sorted(
            (e for e in latest if not e.daily), key=attrgetter("game", "listing", "table")
        )
        versions = _versions(regular, by_table)
        regular.sort(key=lambda entry: (entry.game, entry.listing, versions.get(entry.table, 0)))
        dailies = sorted((e for e in latest if e.daily), key=attrgetter("table"), reverse=True)
        front = [
            table
            for kind in self._types
            for table in kind.front_tables(partial(self._all_of, kind, every))
            if table.key not in by_table
        ]
        day = wanted.partition(" ")[2].partition(" ")[0]
        front += [
            _daily_table(kind, day, list)
            for kind in self._types
            if wanted == table_key(kind.game, "", day) and wanted not in by_table
        ]
        keys = [table.key for table in front] + [entry.table for entry in regular + dailies]

        def table_at(index: int) -> Table:
            if index < len(front):
                return front[index]
            return self._table(by_table[keys[index]], versions.get(keys[index]))

        # Empty tables are found without working out their rows, which would be slow.
        playable = [key for key, entries in by_table.items() if not all(e.needs for e in entries)]
        overall = {by_table[key][0].overall for key in playable if not by_table[key][0].daily}
        return Tables(keys, table_at, empty=set(keys).difference(playable, overall))

    def entries(self) -> list[Entry]:
        """Returns every entry that counts, oldest first. Each is replayed, so this is slow."""
        tables = map(self._entries_that_count, _by_table(self._shown()).values())
        return sorted((entry for table in tables for entry in table), key=attrgetter("order"))

    def dailies(self, days: Sequence[date]) -> list[Entry]:
        """Returns the entries that count in the daily challenges of these days."""
        wanted = set(map(str, days))
        texts = wanted if len(wanted) == 1 else {f"{day:%Y-%m-}" for day in days}
        found = {
            e.identity: e
            for text in texts
            for e in self._entries_containing(text)
            if e.daily in wanted
        }
        tables = _by_table(self._as_known_here(list(found.values())))
        return [entry for table in tables.values() for entry in self._entries_that_count(table)]

    def place_of(self, entry: Entry) -> Place:
        """Works out where a new entry would rank, without adding it."""
        self._admit_waiting(entry.search_text)
        rivals = [
            old for old in self._entries_containing(entry.search_text) if old.table == entry.table
        ]
        made_here = entries_to_keep([*(old for old in rivals if not old.imported), entry])
        kept = entries_to_keep([*self.friends.as_known_here(rivals), entry])
        counted = next(
            (each for each in kept if own_repeat_key(each) == own_repeat_key(entry)), entry
        )
        rows = list(top_ten(kept))
        merits = [row.merit for row in rows]
        rank = merits.index(counted.merit) + 1 if any(row is counted for row in rows) else None
        is_worth_storing = any(each is entry for each in (*made_here, *kept))
        return Place(rank, merits.count(counted.merit) > 1, len(rows), is_worth_storing)

    def checked(self, entry: Entry) -> Entry:
        """Fills in what the entry needs, if that is available, and then calls `Entry.checked`."""
        if entry.needs and entry.available_needs(self._database, [entry.needs]):
            entry = entry.completed(self._database)
        return entry.checked()

    def merge(self, arrivals: Iterable[Entry]) -> int:
        """Adds checked entries from elsewhere. Returns how many new ones were kept.

        A second copy of an imported entry can update only its player's name and id. An entry that
        was made here is never changed.
        """
        known = {entry.identity: entry for entry in self.file.entries()}
        changed: dict[str, Entry] = {}
        waiting: list[Entry] = []
        for copy in self.friends.without_removed(list(arrivals)):
            old = changed.get(copy.identity) or known.get(copy.identity)
            if old is None and copy.needs:
                waiting.append(copy)
            elif old is None:
                changed[copy.identity] = replace(copy, imported=True)
            elif old.imported and old.repeat_key == copy.repeat_key and is_update(copy, old):
                player, edition = old.player or copy.player, max(old.edition, copy.edition)
                name = copy.name if copy.edition > old.edition else old.name
                changed[copy.identity] = replace(old, name=name, player=player, edition=edition)
        rivals = _by_table((known | changed).values())
        tables = {entry.table for entry in changed.values()}
        kept = {entry.identity for table in tables for entry in entries_to_keep(rivals[table])}
        new = [entry for key, entry in changed.items() if key in kept or key in known]
        if not (new or waiting):
            return 0
        with self._database.transaction():
            self.file.change(put=new)
            for entry in new:
                if (old := known.get(entry.identity)) and old.sender != entry.sender:
                    self.friends.change_id(old.sender, entry.sender)
            self._credit_dailies(new)
            seen = known.keys() | self._waiting_identities()
            self._store_waiting(waiting)
        return len({entry.identity for entry in (*new, *waiting)} - seen)

    def remove(self, entries: Sequence[Entry]) -> None:
        """Removes entries for good, so that no import brings them back."""
        with self._database.transaction():
            self.friends.keep_out(entries)
            self.file.change(drop=entries)

    def remove_friend(self, friend: Friend) -> None:
        with self._database.transaction():
            self.friends.decide(friend, removed=True)
            theirs = [e for e in self.file.entries() if e.imported and e.sender in friend.ids]
            for sender in friend.ids:
                self.friends.keep_out((e for e in theirs if e.sender == sender), sender)
            self.file.change(drop=theirs)

    def identify(self, friend: Friend, same_as: Profile | None) -> None:
        with self._database.transaction():
            if same_as:
                same_as.enrol()
            self.friends.decide(friend, player=same_as.id if same_as else None)
            self._credit_dailies(self.file.entries())

    def accept_claims(self, claims: list[IdentityClaim]) -> None:
        """Stores the "This is me" claims that came in one file."""
        if claims:
            with self._database.transaction():
                store_claims(self._database, claims)
                self._credit_dailies(self.file.entries())

    def rename(self, old: str, new: str) -> None:
        own = self.made_here_by(old)
        self.file.change(put=[replace(each, name=new, edition=each.edition + 1) for each in own])

    def made_here_by(self, name: str) -> list[Entry]:
        every = self.file.entries()
        return [e for e in every if not e.imported and e.name.casefold() == name.casefold()]

    def _credit_dailies(self, entries: list[Entry]) -> None:
        """Counts the daily challenges that players here have finished on their other machines."""
        for entry in self.friends.as_known_here([e for e in entries if e.imported and e.daily]):
            if entry.player == Entry.FROM_HERE:
                finish = DailyFinish(entry.daily, entry.game, entry.result)
                Profile(self._database, entry.name).finish_daily(finish)

    def _entries_containing(self, containing: str) -> list[Entry]:
        """Reads entries during play. If the file cannot be read, it reports that and goes on."""
        try:
            return self.file.entries_as_they_are(containing)
        except HallOutOfReachError as error:
            self._database.report(str(error))
            return []

    def _as_known_here(self, some: list[Entry]) -> list[Entry]:
        """Gives friends the names that they have here. It reads the file only if there are any."""
        if not any(entry.imported for entry in some):
            return some
        try:
            return self.friends.as_known_here(some, self.file.signatures_of_friends())
        except HallOutOfReachError as error:
            self._database.report(str(error))
            return self.friends.as_known_here(some)

    def _shown(self, *, names_as_sent: bool = False) -> list[Entry]:
        self._admit_waiting()
        return self.friends.as_known_here(self.file.entries(), names_as_sent=names_as_sent)

    def _store_waiting(self, entries: list[Entry]) -> None:
        """Stores entries that cannot be replayed until something, such as a board, is here.

        Every different copy of an entry is kept, since only a replay can tell which is sound.
        """
        statement = "INSERT OR IGNORE INTO waiting_entry (id, needs, line) VALUES (?, ?, ?)"
        for entry in entries:
            line = entry.as_line()
            self._database.run(statement, f"{entry.identity} {digest(line, 8)}", entry.needs, line)

    def _waiting_identities(self) -> set[str]:
        copies = self._database.column("SELECT id FROM waiting_entry")
        return {copy.rsplit(" ", 1)[0] for copy in copies}

    def _admit_waiting(self, need: str = "") -> None:
        """Replays the waiting entries that now have what they need, and merges the sound ones."""
        database = self._database
        needs = database.column(
            "SELECT DISTINCT needs FROM waiting_entry WHERE ? IN ('', needs)", need
        )
        if not (
            met := [each for kind in self._types for each in kind.available_needs(database, needs)]
        ):
            return
        with suppress(SaveError), database.transaction():
            sound = []
            for each in met:
                for line in database.column("SELECT line FROM waiting_entry WHERE needs = ?", each):
                    with suppress(ValueError, ArcadeError):
                        sound.append(self.file.entry_in(line).completed(database).checked())
                database.run("DELETE FROM waiting_entry WHERE needs = ?", each)
            self.merge(sound)

    def _all_of(self, kind: type[Entry], every: list[Entry]) -> Sequence[Entry]:
        own = [e for e in every if type(e) is kind and not (e.daily or e.needs)]
        return kind.with_current_par(self._database, own)

    def _table(self, entries: list[Entry], version: int | None) -> Table:
        last = _naming_entry(entries)
        read = partial(self._entries_that_count, entries)
        if last.daily:
            return _daily_table(type(last), last.daily, read)
        group, _, label = last.listing
        if version:  # it goes before the level's title, which may be cut short
            number, colon, name = label.partition(":")
            label = f"{number} (version {version}){colon}{name}"
        title = f"{last.game}: {group}, {label}" if group else f"{last.game}: {label}"
        heading = f"{last.game}: {group}" if group else last.game, label
        return Table(last.table, title, last.rule, read, heading)

    def _entries_that_count(self, table: list[Entry]) -> Sequence[Entry]:
        """Replays a table's entries, since anyone can edit the file. Returns those that count."""
        sound, broken = [], []
        for entry in (entry for entry in table if not entry.needs):
            try:
                sound.append(entry.checked())
            except (ValueError, ArcadeError):
                broken.append(entry)
        if broken:
            sound += self._as_known_here(self.file.mend(broken))
        return type(table[0]).with_current_par(self._database, entries_to_keep(sound))


def _daily_table(kind: type[Entry], day: str, read: Callable[[], Iterable[Entry]]) -> Table:
    key, title = table_key(kind.game, "", day), f"Daily {kind.game} {day}"
    heading = "Daily challenge", f"{day} {kind.game}"
    return Table(key, title, kind.rule, read, heading, "Finish the day's challenge")


def _naming_entry(table: list[Entry]) -> Entry:
    """Returns the entry that gives a table its name: the last made here, or else the last."""
    return next((entry for entry in reversed(table) if not entry.imported), table[-1])


def _versions(naming_entries: list[Entry], by_table: dict[str, list[Entry]]) -> dict[str, int]:
    """Numbers the tables that share a name, oldest first. The entries must be sorted by listing."""
    versions: dict[str, int] = {}
    for _, alike in groupby(naming_entries, attrgetter("game", "listing")):
        if len(keys := [entry.table for entry in alike]) > 1:
            keys.sort(key=lambda key: min(entry.order for entry in by_table[key]))
            versions |= {key: number for number, key in enumerate(keys, 1)}
    return versions


def _by_table(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    tables: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        tables[entry.table].append(entry)
    return tables
