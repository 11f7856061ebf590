"""The one door to the data folder."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from arcade.errors import cause_of
from arcade.storage.choices import Choices
from arcade.storage.disk import Disk
from arcade.storage.player_folders import put_aside
from arcade.storage.players import Players

if TYPE_CHECKING:
    from arcade.storage.entries import Entry
    from arcade.storage.hall import HallOfFame


class Store:
    def __init__(
        self,
        folder: str,
        report: Callable[[str], None],
        entry_types: "Sequence[Callable[[], type[Entry]]]",
    ) -> None:
        self.disk = Disk(folder, report)
        self.choices = Choices(self.disk)
        self.players = Players(self.disk)
        self.profile = self.players.profile
        self.together = self.disk.together
        self.entry_types = entry_types
        self.on_new_scores: Callable[[], object] = lambda: None
        self._hall: HallOfFame | None = None

    @property
    def hall(self) -> "HallOfFame":
        from arcade.storage.hall import HallOfFame  # slow to import

        self._hall = self._hall or HallOfFame(self.disk, [load() for load in self.entry_types])
        return self._hall

    def rename_player(self, old: str, new: str) -> None:
        self.profile(old), self.profile(new)  # so that any stray folders are joined first
        with self.together():
            self.players.rename(old, new)
            self.hall.rename(old, new)
        self.on_new_scores()

    def remove_player(self, name: str) -> None:
        """The player's files are put aside, not deleted, and only once the rest is saved."""
        folder = self.profile(name).folder
        with self.together():
            self.players.forget(name)
            self.hall.remove(name)
        try:
            if not self.disk.unsaved:
                put_aside(self.disk, folder, "removed")
        except OSError as error:
            self.disk.report(f"Could not put the files of {name} aside: {cause_of(error)}.")
        self.on_new_scores()

    def close(self) -> None:
        """The last chance to save. What still fails is reported."""
        if self._hall and not self.disk.unsaved:
            self._hall.tidy()
        self.disk.close()
