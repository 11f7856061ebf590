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


def told_apart(name: str, sender: str, every_name: Iterable[str]) -> str:
    """A namesake gets the start of their id."""
    is_shared = sum(each.casefold() == name.casefold() for each in every_name) > 1
    return f"{name} ({sender[:4] if sender != name.casefold() else '*'})" if is_shared else name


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

    def welcome(self, entries: list[Entry]) -> list[Entry]:
        """Without those that were removed, or whose player was."""
        senders = set(self._database.column("SELECT id FROM friend WHERE removed"))
        removed = dict(self._database.query("SELECT id, friend FROM removed_entry"))
        senders.update(entry.sender for entry in entries if removed.get(entry.identity))
        return [e for e in entries if e.sender not in senders and e.identity not in removed]

    def decide(self, friend: Friend, *, player: str | None = None, removed: bool = False) -> None:
        """Within a transaction. `player` is the id of who they are here."""
        run = self._database.run
        statement = "REPLACE INTO friend (id, name, player, removed) VALUES (?, ?, ?, ?)"
        run(statement, friend.id, friend.name, player, removed)
        if not removed:
            run("DELETE FROM removed_entry WHERE friend = ?", friend.id)

    def follow(self, old_id: str, new_id: str) -> None:
        """Within a transaction, when a friend who went by name has begun to send an id."""
        self._database.run("UPDATE OR IGNORE friend SET id = ? WHERE id = ?", new_id, old_id)

    def keep_out(self, entries: Iterable[Entry], friend: str | None = None) -> None:
        """Within a transaction."""
        rows = ((entry.identity, friend) for entry in entries)
        self._database.run_for_each(
            "INSERT OR IGNORE INTO removed_entry (id, friend) VALUES (?, ?)", rows
        )

    def _names_here(self) -> dict[str, str]:
        query = """SELECT id, name FROM player UNION ALL
            SELECT friend.id, player.name FROM friend JOIN player ON player.id = player"""
        return dict(self._database.query(query))
