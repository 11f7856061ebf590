"""The store, through which everything in the data folder is read and written."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from arcade.errors import ArcadeError, OutOfReachError
from arcade.lazy import Lazy
from arcade.storage.database import Database, copies
from arcade.storage.database.file import Upkeep
from arcade.storage.database.versions import Schema
from arcade.storage.hall.entries import Entry
from arcade.storage.hall.file import FORMAT, hall_version_in
from arcade.storage.hall.friends import Friend
from arcade.storage.hall.hall_of_fame import HallOfFame
from arcade.storage.preferences import Preferences
from arcade.storage.profile import Profile
from arcade.storage.safe_write import free_name

_RECOVER: Lazy[Callable[[Path, "Contents"], str]] = Lazy("arcade.storage.backups.recovery:recover")


@dataclass(frozen=True)
class Contents:
    """Describes what the games keep in a data folder. It can be passed to another process."""

    schemas: Sequence[Path]  # folders of numbered .sql files
    entry_types: Sequence[Lazy[type[Entry]]]
    restores: Sequence[Lazy[Callable[[Any], object]]]  # each is given a `Restore`
    refreshes: Sequence[Lazy[Callable[[Database], object]]]
    # This imports the files from before there was a database, and returns whether it found any.
    # They are in the given folder, or else in the place where older releases kept them.
    bring_old_saves: Lazy[Callable[[Database, Path | None], bool]]

    @property
    def schema(self) -> Schema:
        return Schema([Path(__file__).with_name("schema"), *self.schemas])


class Store:
    """An open data folder.

    A scratch store is temporary. It makes no copies, is never recovered, and does not look for the
    saves of older releases.
    """

    def __init__(
        self,
        folder: Path,
        contents: Contents,
        report: Callable[[str], None],
        *,
        is_scratch: bool = False,
    ) -> None:
        upkeep = Upkeep() if is_scratch else _OwnUpkeep(self)
        self.database = Database(folder, contents.schema, upkeep, report)
        self.contents = contents
        self.preferences = Preferences(self.database)
        self.on_new_scores: Callable[[], object] = lambda: None

    @cached_property
    def hall(self) -> HallOfFame:
        return HallOfFame(self.database, [each.load() for each in self.contents.entry_types])

    def profile(self, name: str) -> Profile:
        return Profile(self.database, name)

    def names(self) -> list[str]:
        """Returns the players' names, in the order in which they were added."""
        return self.database.column("SELECT name FROM player ORDER BY rowid")

    def names_by_animal(self) -> dict[str, str]:
        return dict(self.database.query("SELECT animal, name FROM player WHERE animal != ''"))

    def check_free(self, new: str, old: str) -> None:
        if new.casefold() != old.casefold() and self.profile(new).id:
            raise ArcadeError(f"There is already a player called {new}.")

    def rename_player(self, old: str, new: str) -> None:
        with self.database.transaction():
            self.check_free(new, old)
            statement = "UPDATE player SET name = ?, folded = ? WHERE folded = ?"
            self.database.run(statement, new, new.casefold(), old.casefold())
            self.hall.rename(old, new)
        self.note_new_scores()

    def remove_player(self, name: str) -> None:
        """Saves a copy of everything in `removed/`, and then removes the player."""
        database = self.database
        aside = free_name(database.folder / "removed" / f"before-removing-{date.today()}.zip")
        self.catch_up()
        with database.raising_save_errors():
            aside.parent.mkdir(exist_ok=True)
            copies.write_copy(database.folder, database.schema, aside)
        with database.transaction():
            player, entries = self.profile(name).id, self.hall.made_here_by(name)
            if entries:  # a copy of a shared file must not bring them back
                self.hall.friends.decide(Friend((player,), name), removed=bool(player))
                self.hall.friends.keep_out(entries, player)
                self.hall.file.change(drop=entries)
            database.run("DELETE FROM player WHERE id = ?", player)
            self.refresh_caches()
        self.note_new_scores()

    def refresh_caches(self) -> None:
        """Has each game rebuild its caches. Call it in a transaction that changed their rows."""
        for refresh in self.contents.refreshes:
            refresh.load()(self.database)

    def note_new_scores(self) -> None:
        self.database.in_background(self.hall.file.empty_outbox)
        self.on_new_scores()

    def catch_up(self) -> None:
        """Saves the waiting changes, and moves any entries left in the outbox to their file."""
        self.database.retry()
        with suppress(OutOfReachError):
            if self.database.is_open and self.database.value("SELECT 1 FROM hall_outbox"):
                self.hall.file.empty_outbox()

    def close(self) -> None:
        """Tries once more to save, and reports anything that still fails."""
        self.catch_up()
        self.database.close()


class _OwnUpkeep(Upkeep):
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def _folder(self) -> Path:
        return self._store.database.folder

    def finish_upgrade(self, old_version: int) -> None:
        store = self._store
        if old_version or store.contents.bring_old_saves.load()(store.database, None):
            store.refresh_caches()

    def was_in_use(self) -> bool:
        hall = self._folder / copies.HALL_FILE
        is_from_old_saves = 0 < hall_version_in(self._folder) < FORMAT.version
        return (hall.is_file() and not is_from_old_saves) or bool(copies.copies_in(self._folder))

    def recover(self) -> None:
        self._store.database.report(_RECOVER.load()(self._folder, self._store.contents))

    def copy_before_upgrading(self) -> None:
        copies.copy_before_upgrading(self._folder, self._store.contents.schema)

    def copy_once_a_day(self) -> None:
        if not copies.copy_of_the_day(self._folder, date.today()).exists():
            self._store.hall.file.empty_outbox()
            self._store.hall.file.entries()  # reading mends the file, so no damage is copied
            copies.make_daily_copy(self._folder, self._store.contents.schema, date.today())
