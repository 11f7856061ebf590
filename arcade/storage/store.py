"""The one door to the data folder."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.lazy import Lazy
from arcade.storage.copies import copy_database, free_name
from arcade.storage.database import Database
from arcade.storage.entries import Entry
from arcade.storage.friends import Friend
from arcade.storage.hall import HallOfFame
from arcade.storage.hall_file import HALL_FILE
from arcade.storage.preferences import Preferences
from arcade.storage.profile import Profile


@dataclass(frozen=True)
class Contents:
    """What the games keep in a data folder. Another process can be given it."""

    schemas: Sequence[Path]  # folders of numbered .sql files
    entry_types: Sequence[Lazy[type[Entry]]]
    fill: Lazy[Callable[[Database], object]]  # puts what older releases saved into a new database


class Store:
    def __init__(self, folder: Path, contents: Contents, report: Callable[[str], None]) -> None:
        schemas = [Path(__file__).with_name("schema"), *contents.schemas]
        self.database = Database(folder, schemas, report, lambda new: contents.fill.load()(new))
        self.contents = contents
        self.preferences = Preferences(self.database)
        self.on_new_scores: Callable[[], object] = lambda: None

    @cached_property
    def hall(self) -> HallOfFame:
        return HallOfFame(self.database, [each.load() for each in self.contents.entry_types])

    def profile(self, name: str) -> Profile:
        return Profile(self.database, name)

    def names(self) -> list[str]:
        """Of the players, the first to have played first."""
        return self.database.column("SELECT name FROM player ORDER BY rowid")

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
        """Only once a copy of everything has been put aside."""
        database = self.database
        self.hall.file.empty_outbox()
        with database.transaction():
            aside = free_name(database.folder / "removed" / f"before-removing-{date.today()}")
            aside.mkdir(parents=True)
            with suppress(FileNotFoundError):
                shutil.copy(database.folder / HALL_FILE, aside)
        with database.failing_in_words():
            copy_database(database.path, aside / database.path.name)
        with database.transaction():
            player, entries = self.profile(name).id, self.hall.made_here_by(name)
            # Or a copy of a shared file would bring them back.
            self.hall.friends.decide(Friend(player, name), removed=bool(player))
            self.hall.friends.keep_out(entries, player)
            self.hall.file.change(drop=entries)
            database.run("DELETE FROM player WHERE id = ?", player)
        self.note_new_scores()

    def note_new_scores(self) -> None:
        self.database.in_background(self.hall.file.empty_outbox)
        self.on_new_scores()

    def catch_up(self) -> None:
        """Saves what is waiting, and finishes what a kill has left undone."""
        self.database.retry()
        if self.database.is_open and self.database.value("SELECT 1 FROM hall_outbox"):
            self.hall.file.empty_outbox()

    def close(self) -> None:
        """The last chance to save. What still fails is reported."""
        self.catch_up()
        self.database.close()
