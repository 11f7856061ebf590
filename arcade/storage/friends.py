"""Players on other installations. A namesake is another player, until someone says otherwise."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from arcade.storage.database import Database
from arcade.storage.entries import Entry
from arcade.text import printable


class Friend(NamedTuple):
    id: str
    name: str
    last_played: str = ""  # a day
    same_as: str = ""  # the name of the player here that they are
    removed: bool = False


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def among(self, entries: Iterable[Entry]) -> list[Friend]:
        """The last to have played first, and then those who were removed."""
        names = self._names_here()
        latest = {entry.sender: entry for entry in entries if entry.imported}
        found = [
            Friend(sender, printable(entry.name), printable(entry.date[:10]), names.get(sender, ""))
            for sender, entry in latest.items()
        ]
        removed = self._database.query("SELECT id, name FROM friend WHERE removed ORDER BY name")
        found.sort(key=lambda friend: friend.last_played, reverse=True)
        return found + [Friend(sender, name, removed=True) for sender, name in removed]

    def as_known_here(self, entries: list[Entry]) -> list[Entry]:
        """For showing: what a player here has played elsewhere goes under their name here."""
        names = self._names_here() if any(entry.imported for entry in entries) else {}
        return [
            replace(entry, name=names[entry.sender], player=Entry.FROM_HERE)
            if entry.imported and entry.sender in names
            else entry
            for entry in entries
        ]

    def welcome(self, entries: Iterable[Entry]) -> list[Entry]:
        """Without those that were removed, or whose player was."""
        senders = set(self._database.column("SELECT id FROM friend WHERE removed"))
        identities = set(self._database.column("SELECT id FROM removed_entry"))
        return [
            entry
            for entry in entries
            # Someone who was removed by name alone may since have begun to send an id.
            if senders.isdisjoint((entry.sender, entry.name.casefold()))
            and entry.identity not in identities
        ]

    def decide(self, friend: Friend, *, player: str | None = None, removed: bool = False) -> None:
        """Within a transaction. `player` is the id of who they are here."""
        statement = "REPLACE INTO friend VALUES (?, ?, ?, ?)"
        self._database.run(statement, friend.id, friend.name, player, removed)

    def keep_out(self, entries: Iterable[Entry]) -> None:
        """Within a transaction."""
        identities = ((entry.identity,) for entry in entries)
        self._database.run_for_each("INSERT OR IGNORE INTO removed_entry VALUES (?)", identities)

    def _names_here(self) -> dict[str, str]:
        query = """SELECT id, name FROM player UNION ALL
            SELECT friend.id, player.name FROM friend JOIN player ON player.id = player"""
        return dict(self._database.query(query))
