"""Merges another data folder into this one. Nothing here is lost, and it is safe to repeat."""

from collections import Counter
from collections.abc import Iterable, Mapping
from operator import attrgetter

from msgspec.structs import replace

from arcade.storage.database import Database
from arcade.storage.hall.entries import Entry
from arcade.storage.hall.friends import Friend
from arcade.storage.preferences import OLD_SAVES_SEEN
from arcade.storage.profile import Profile
from arcade.storage.sharing.folder import OF_THIS_INSTALLATION, SHARED_FOLDER_KEY
from arcade.storage.store import Store


class Restore:
    """A restore in progress. Each game uses it to merge its own tables, in one transaction."""

    def __init__(self, source: Store, target: Store) -> None:
        self.source = source
        self.target = target
        self.players: dict[str, Profile] = {}  # the players here, by their ids in the source
        self.added: Counter[str] = Counter()  # how many are new, by a noun such as "player"
        self.rows_copied = 0

    def copy(
        self,
        table: str,
        where: str = "TRUE",
        *values: object,
        changing: Mapping[str, object] | None = None,
        on_conflict: str = "DO NOTHING",
    ) -> int:
        """Copies rows from the source, and returns how many were added or updated.

        Players' ids become the ids that they have here. `changing` gives new values for columns.
        """
        source, target = self.source.database, self.target.database
        columns = target.column("SELECT name FROM pragma_table_info(?)", table)
        names = ", ".join(f'"{name}"' for name in columns)
        rows = source.query(f"SELECT {names} FROM {table} WHERE {where}", *values)
        ids = {old: profile.id for old, profile in self.players.items()}

        def as_here(name: str, value: object) -> object:
            if changing and name in changing:
                return changing[name]
            return ids.get(str(value)) if name in ("player", "owner") else value

        before = _changes(target)
        places = ", ".join("?" * len(columns))
        statement = f"INSERT INTO {table} ({names}) VALUES ({places}) ON CONFLICT {on_conflict}"
        target.run_for_each(statement, (tuple(map(as_here, columns, row)) for row in rows))
        self.rows_copied += (count := _changes(target) - before)
        return count


def restore(source: Store, target: Store, *, may_share: bool) -> Restore:
    """Merges `source` into `target`. Without `may_share`, nobody joins a shared folder."""
    merge = Restore(source, target)
    with target.database.transaction():
        merge.copy("backup")
        merge.rows_copied = 0  # the ids of backups do not count as restored data
        _restore_players(merge, may_share=may_share)
        keeping_most = """(player, table_key) DO UPDATE SET stars = excluded.stars
            WHERE excluded.stars > stars"""
        merge.copy("star", "table_key NOT LIKE 'daily %'", on_conflict=keeping_most)
        merge.copy("star")
        merge.copy("daily")
        merge.copy(
            "preference",
            "name NOT IN (?, ?, ?, ?)",
            *OF_THIS_INSTALLATION,
            OLD_SAVES_SEEN,
            SHARED_FOLDER_KEY,
        )
        if may_share:
            merge.copy("preference", "name = ?", SHARED_FOLDER_KEY)
        _restore_hall(merge)
        for game in target.contents.restores:
            game.load()(merge)
        target.refresh_caches()
    return merge


def _restore_players(merge: Restore, *, may_share: bool) -> None:
    """A new player keeps their id, so that friends know them on the new machine.

    A player who is here already keeps their name, and their choice about sharing.
    """
    database = merge.target.database
    query = "SELECT id, name, shares, has_left, animal FROM player ORDER BY rowid"
    for old_id, name, shares, has_left, animal in merge.source.database.query(query):
        name = database.value("SELECT name FROM player WHERE id = ?", old_id) or name
        statement = """INSERT OR IGNORE INTO player (id, name, folded, shares, has_left)
            VALUES (?, ?, ?, ?, ?)"""
        row = old_id, name, name.casefold(), shares and may_share, has_left
        if database.run(statement, *row).rowcount:
            merge.added["player"] += 1
        merge.players[old_id] = profile = merge.target.profile(name)
        profile.take_animal(animal)
        if (
            database.value("SELECT removed FROM friend WHERE id = ?", old_id)
            or profile.id != old_id
        ):
            merge.target.hall.friends.decide(Friend((old_id,), name), player=profile.id)


def _restore_hall(merge: Restore) -> None:
    """Merges the Hall of Fame. Entries that were played in the source count as played here."""
    source, hall = merge.source, merge.target.hall
    here = {entry.identity: entry for entry in hall.file.entries_as_they_are()}
    folded_names = source.database.query("SELECT folded, id FROM player")
    names = {folded: merge.players[old_id].name for folded, old_id in folded_names}
    arrivals = [
        entry if entry.imported else replace(entry, name=names.get(entry.sender, entry.name))
        for entry in hall.friends.without_removed(source.hall.file.entries_as_they_are())
        if entry.identity not in here or here[entry.identity].imported > entry.imported
    ]
    hall.file.change(put=arrivals)
    _restore_first_finishes(merge, here.values(), arrivals)
    merge.added["score"] += sum(entry.identity not in here for entry in arrivals)
    merge.copy("waiting_entry")
    merge.copy("removed_entry")
    later = """(claimant) DO UPDATE SET (same_as, made) = (excluded.same_as, excluded.made)
        WHERE excluded.made > made"""
    merge.copy("claim", on_conflict=later)
    # The source's choices about friends do not apply to anyone who is already known here.
    present = {entry.sender for entry in here.values()}
    present.update(merge.target.database.column("SELECT id FROM player"))
    for friend in set(source.database.column("SELECT id FROM friend")) - present:
        merge.copy("friend", "id = ?", friend)
    if_none = "(id) DO UPDATE SET nickname = excluded.nickname WHERE nickname = ''"
    undecided = {"player": None, "removed": False, "identified": 0}
    merge.copy("friend", "nickname != ''", changing=undecided, on_conflict=if_none)


def _restore_first_finishes(merge: Restore, here: Iterable[Entry], arrivals: list[Entry]) -> None:
    """If both sides finished a daily challenge, keeps the finish that came first."""
    ranked = [entry for entry in (*here, *arrivals) if entry.daily and not entry.imported]
    latest_first = sorted(ranked, key=attrgetter("order"), reverse=True)
    firsts = {(entry.who, entry.table): entry.identity for entry in latest_first}
    old_ids = {profile.name.casefold(): old_id for old_id, profile in merge.players.items()}
    theirs = """(player, day, game) DO UPDATE
        SET (result, picture) = (excluded.result, excluded.picture)"""
    for entry in arrivals:
        if firsts.get((entry.who, entry.table)) == entry.identity:
            finish = old_ids.get(entry.name.casefold()), entry.daily, entry.game
            merge.copy("daily", "(player, day, game) = (?, ?, ?)", *finish, on_conflict=theirs)
            stars = "(player, table_key) DO UPDATE SET stars = excluded.stars"
            merge.copy(
                "star", "(player, table_key) = (?, ?)", finish[0], entry.table, on_conflict=stars
            )


def _changes(database: Database) -> int:
    return int(database.value("SELECT total_changes()"))
