"""Loads the tables once for all the Hall of Fame's screens, because loading is slow."""

from itertools import islice
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.storage.hall.entries import Entry, Ranked, Table
from arcade.storage.hall.hall_of_fame import Tables

# Showing an entry replays its whole table, so the search for the latest ends after this many.
_FURTHEST_BACK = 40


class Highlight(NamedTuple):
    table: Table
    row: Ranked | None


class HallContents:
    """`tables` leaves out empty tables, but `find` returns the `wanted` one even if it is empty."""

    def __init__(self, app: App, games: Games, wanted: str = "") -> None:
        self._app = app
        self._wanted = wanted
        self.games = {game.name: game for game in games}
        self.kinds = [game.entry_type.load() for game in games]
        self.scoring = [kind.scoring for kind in self.kinds if kind.scoring]
        self.loads = 0
        self._syncs_seen = -1
        self._entries: list[Entry] | None = None
        self._read()
        app.sharing.ask()

    def expire(self) -> None:
        self._syncs_seen = -1

    def keep_fresh(self) -> None:
        """Reads again if it has expired, or if friends' scores may have come in."""
        if self._syncs_seen != self._app.sharing.syncs:
            self._read()

    def find(self, key: str) -> Table | None:
        if key in self._positions:
            return self._stored[self._positions[key]]
        return next((table for table in self.records if table.key == key), None)

    def overall(self, kind: type[Entry]) -> Table | None:
        """Returns the table that ranks players across a whole game, if the game has one."""
        return self.find(kind.overall) if kind.overall in self.tables.keys else None

    def leaders(self, kind: type[Entry], most: int) -> list[Highlight]:
        """Returns the top row of each of the game's most recently played tables.

        Daily tables are used only if the game has no others.
        """
        own = [entry for entry in self._newest_first() if type(entry) is kind]
        keys = dict.fromkeys(entry.table for entry in [e for e in own if not e.daily] or own)
        tables = filter(None, map(self.find, islice(keys, most)))
        return [Highlight(table, table.rows.get_score(0)) for table in tables if len(table.rows)]

    def latest(self, most: int) -> list[Highlight]:
        """Returns the newest entries that are in the top ten of their table."""
        found = (
            Highlight(table, row)
            for entry in self._newest_first()[:_FURTHEST_BACK]
            if (table := self.find(entry.table))
            for row in table.rows
            if isinstance(row, Entry) and row.identity == entry.identity
        )
        return list(islice(found, most))

    def _newest_first(self) -> list[Entry]:
        """Returns the entries unchecked, so use them only to choose which tables to look at."""
        if self._entries is None:
            self._entries = self._app.store.hall.file.entries_as_they_are()[::-1]
        return self._entries

    def _read(self) -> None:
        store = self._app.store
        syncs = self._app.sharing.syncs
        self._stored = stored = store.hall.tables(self._wanted)
        self._positions = {key: index for index, key in enumerate(stored.keys)}
        self._entries = None
        self.records = [table for kind in self.kinds for table in kind.records(store.database)]
        played = [table for table in self.records if len(table.rows)]
        kept = stored.with_scores()

        def table_at(index: int) -> Table:
            return kept[index] if index < len(kept) else played[index - len(kept)]

        self.tables = Tables(kept.keys + [table.key for table in played], table_at)
        self._syncs_seen = syncs
        self.loads += 1
