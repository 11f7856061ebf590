"""The one door to the data folder."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from arcade.storage.choices import Choices
from arcade.storage.disk import Disk, RecordFile
from arcade.storage.profile import Name, Profile

if TYPE_CHECKING:
    from arcade.storage.entries import Entry
    from arcade.storage.hall import HallOfFame


class Store:
    def __init__(
        self,
        folder: Path,
        report: Callable[[str], None],
        entry_types: "Sequence[Callable[[], type[Entry]]]",
    ) -> None:
        self.disk = Disk(folder, report)
        self.choices = Choices(self.disk)
        self._entry_types = entry_types
        self._names = RecordFile(self.disk, "names", "names", Name.from_record)

    @cached_property
    def hall(self) -> "HallOfFame":
        from arcade.storage.hall import HallOfFame  # not needed before the first win

        return HallOfFame(self.disk, [load() for load in self._entry_types])

    def profile(self, name: str) -> Profile:
        """A known name is found however its capitals are typed."""
        alike = (known for known in self.names() if known.casefold() == name.casefold())
        return Profile(self.disk, next(alike, name))

    def names(self) -> list[str]:
        """Everyone who has finished a game or been chosen as the player."""
        return [each.name for each in self._names.read()]

    def add_name(self, name: str) -> None:
        if name not in self.names():
            self._names.update(lambda names: list(dict.fromkeys([*names, Name(name)])))
