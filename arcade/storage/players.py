"""Who has played here. One name is one player, however its capitals are typed."""

from collections.abc import Hashable
from itertools import count
from typing import NamedTuple, Self

from arcade.errors import ArcadeError
from arcade.storage.disk import Disk
from arcade.storage.player_folders import folder_for, join_folders, stray_folders
from arcade.storage.profile import Profile
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get, get_list, get_text


def _upgrade(record: Record, _version: int) -> Record:
    """In version 1 a folder was named after the name exactly as it was spelt."""
    return {"folder": folder_for(get_text(record, "name")), **record}


_FORMAT = Format("names", 2, _upgrade)


class _Known(NamedTuple):
    name: str
    folder: str  # it stays when the name changes
    formerly: tuple[str, ...] = ()

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        folder = get(record, "folder", str)
        if not (folder.isascii() and folder.replace("-", "").isalnum()):
            raise ValueError("not a folder's name")
        formerly = get_list({"formerly": [], **record}, "formerly", str)
        return cls(get_text(record, "name"), folder, tuple(formerly))


class Players:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._file = RecordFile(disk, "names", _FORMAT, _Known.from_record)

    def names(self) -> list[str]:
        first_spellings: dict[str, str] = {}
        for each in self._file.read():
            first_spellings.setdefault(each.name.casefold(), each.name)
        return list(first_spellings.values())

    def profile(self, name: str) -> Profile:
        everyone = self._file.read()
        alike = [each for each in everyone if each.name.casefold() == name.casefold()]
        others = {each.folder for each in everyone if each not in alike}
        folders = (folder_for(name.casefold()) + f"-{n}" * (n > 1) for n in count(1))
        player = alike[0] if alike else _Known(name, next(f for f in folders if f not in others))

        def enrol(later: Hashable) -> None:
            if player.folder not in self.names_by_folder():
                self._file.update(lambda known: _with(known, player), later=later and player)

        spellings = [name, *(each.name for each in alike)]
        if strays := stray_folders(self._disk, spellings, {player.folder, *others}):
            enrol(None)
            join_folders(self._disk, strays, player.folder)
        return Profile(self._disk, player.name, player.folder, enrol)

    def names_by_folder(self) -> dict[str, str]:
        return {each.folder: each.name for each in self._file.read()}

    def name_now(self, name: str) -> str:
        """For a name that was saved without its folder, and may since have been changed."""
        everyone, wanted = self._file.read(), name.casefold()
        holders = [each for each in everyone if each.name.casefold() == wanted]
        holders += [each for each in everyone if wanted in each.formerly]
        return holders[0].name if holders else name

    def check_free(self, new: str, old: str) -> None:
        if new.casefold() != old.casefold() and new.casefold() in map(str.casefold, self.names()):
            raise ArcadeError(f"There is already a player called {new}.")

    def rename(self, old: str, new: str) -> None:
        self.check_free(new, old)
        profile = self.profile(old)
        profile.enrol(None)
        self._file.update(
            lambda known: [
                _renamed(each, new) if each.folder == profile.folder else each
                for each in known
                if each.folder == profile.folder or each.name.casefold() != old.casefold()
            ]
        )

    def forget(self, name: str) -> None:
        self._file.update(
            lambda known: [each for each in known if each.name.casefold() != name.casefold()]
        )


def _renamed(player: _Known, name: str) -> _Known:
    formerly = dict.fromkeys([*player.formerly, player.name.casefold()])
    return _Known(name, player.folder, tuple(old for old in formerly if old != name.casefold()))


def _with(known: list[_Known], player: _Known) -> list[_Known]:
    return known if any(each.folder == player.folder for each in known) else [*known, player]
