"""Friends are players on other installations.

Having the same name does not make two players one.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from arcade.errors import ArcadeError
from arcade.storage.database import Database
from arcade.storage.hall.claims import claims_received, group_by_person, microseconds_now
from arcade.storage.hall.entries import Entry, Signature
from arcade.text import LONGEST_NAME, clean_name, printable


class Friend(NamedTuple):
    ids: tuple[str, ...]  # one for each machine that they play on
    name: str  # as it is shown here
    last_played: str = ""  # as YYYY-MM-DD
    same_as: str = ""  # the name of the player here who has said "This is me" of them
    is_mutual: bool = False  # they have said "This is me" in return
    removed: bool = False


class Friends:
    def __init__(self, database: Database) -> None:
        self._database = database

    def among(self, entries: Iterable[Entry]) -> list[Friend]:
        """Returns the friends who made these entries, latest first, and then the removed ones."""
        found = sorted(self._named(entries), key=lambda friend: friend.last_played, reverse=True)
        removed = dict(self._database.query("SELECT id, name FROM friend WHERE removed ORDER BY 2"))
        for ids in group_by_person(removed, claims_received(self._database)):
            removed_ids = tuple(each for each in ids if each in removed)
            found.append(Friend(removed_ids, removed[ids[0]], removed=True))
        return found

    def as_known_here(
        self,
        entries: list[Entry],
        every: Sequence[Signature] = (),
        *,
        names_as_sent: bool = False,
    ) -> list[Entry]:
        """Returns the entries for showing, with one id and one distinct name for each person.

        Names are handed out over the whole Hall of Fame, so pass `every` if `entries` is only a
        part.
        """
        if not any(entry.imported for entry in entries):
            return entries
        friends = {each: friend for friend in self._named(every or entries) for each in friend.ids}

        def known(entry: Entry) -> Entry:
            if not (entry.imported and (friend := friends.get(entry.sender))):
                return entry
            if friend.same_as:
                return replace(entry, name=friend.same_as, player=Entry.FROM_HERE)
            name = entry.name if names_as_sent else friend.name
            return replace(entry, name=name, player=min(friend.ids))

        return list(map(known, entries))

    def without_removed(self, entries: list[Entry]) -> list[Entry]:
        """Leaves out the entries that were removed here, and those of removed friends."""
        senders = set(self._database.column("SELECT id FROM friend WHERE removed"))
        removed = dict(self._database.query("SELECT id, friend FROM removed_entry"))
        senders.update(entry.sender for entry in entries if removed.get(entry.identity))
        return [e for e in entries if e.sender not in senders and e.identity not in removed]

    def decide(self, friend: Friend, *, player: str | None = None, removed: bool = False) -> None:
        """Records which player here a friend is, and whether they are removed.

        `player` is that player's id. Call it inside a transaction.
        """
        run = self._database.run
        for each in friend.ids:
            self._ensure_row(each, friend.name)
            run("UPDATE friend SET name = ?, removed = ? WHERE id = ?", friend.name, removed, each)
            statement = """UPDATE friend SET player = ?1, identified = ?2
                WHERE id = ?3 AND player IS NOT ?1"""
            run(statement, player, microseconds_now(), each)
            if not removed:
                run("DELETE FROM removed_entry WHERE friend = ?", each)

    def give_nickname(self, friend: Friend, typed: str) -> None:
        """Sets a friend's nickname. An empty one gives them their own name back."""
        database, nickname = self._database, clean_name(typed) if typed.strip() else ""
        with database.transaction():
            taken = {name.casefold() for name in database.column("SELECT name FROM player")}
            for other, name in self._nicknames().items():
                if other not in friend.ids:
                    taken.add(name.casefold())
            if nickname.casefold() in taken:
                raise ArcadeError(f"Someone else is called {nickname} here.")
            for each in friend.ids:
                self._ensure_row(each, friend.name)
                database.run("UPDATE friend SET nickname = ? WHERE id = ?", nickname, each)

    def change_id(self, old_id: str, new_id: str) -> None:
        """Gives a friend who was known only by name their id. Call it inside a transaction."""
        self._database.run("UPDATE OR IGNORE friend SET id = ? WHERE id = ?", new_id, old_id)

    def keep_out(self, entries: Iterable[Entry], friend: str | None = None) -> None:
        """Stops any import from bringing these entries back. Call it inside a transaction."""
        rows = ((entry.identity, friend) for entry in entries)
        self._database.run_for_each(
            "INSERT OR IGNORE INTO removed_entry (id, friend) VALUES (?, ?)", rows
        )

    def _ensure_row(self, sender: str, name: str) -> None:
        self._database.run("INSERT OR IGNORE INTO friend (id, name) VALUES (?, ?)", sender, name)

    def _nicknames(self) -> dict[str, str]:
        query = "SELECT id, nickname FROM friend WHERE nickname != '' AND NOT removed"
        return dict(self._database.query(query))

    def _named(self, oldest_first: Iterable[Signature]) -> list[Friend]:
        """Returns the friends, each with a name that nobody else has.

        Players here keep their names. Nicknames are given out next, and then the other names, to
        whoever played first.
        """
        latest = {entry.sender: entry for entry in oldest_first if entry.imported}
        players = dict(self._database.query("SELECT id, name FROM player"))
        who_is_who = dict(
            self._database.query("SELECT id, player FROM friend WHERE player NOTNULL")
        )
        who_is_who |= {player: player for player in players}
        claims, nicknames = claims_received(self._database), self._nicknames()
        people = group_by_person(latest, claims)
        people.sort(key=lambda ids: nicknames.keys().isdisjoint(ids))
        taken, friends = {name.casefold() for name in players.values()}, []
        for ids in people:
            name = latest[ids[0]].name
            day = printable(max(latest[each].date[:10] for each in ids if each in latest))
            if player := next((who_is_who[each] for each in ids if each in who_is_who), None):
                is_mutual = player in ids or any(player in claims.get(each, ()) for each in ids)
                friends.append(Friend(ids, printable(name), day, players[player], is_mutual))
            else:
                name = next((nicknames[each] for each in ids if each in nicknames), name)
                friends.append(Friend(ids, _free_name(name, taken), day))
                taken.add(friends[-1].name.casefold())
        return friends


def _free_name(wanted: str, taken: set[str]) -> str:
    """Returns the first of Sam, Other Sam, Other Sam 2 and so on that is not taken."""
    try:
        name = clean_name(wanted)
    except ArcadeError:
        name = "Friend"
    other = f"Other {name}"[: LONGEST_NAME - len(" 1000000")].rstrip()
    names = chain([name, other], (f"{other} {number}" for number in count(2)))
    return next(each for each in names if each.casefold() not in taken)
