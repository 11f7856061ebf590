"""Finds the old players, and the folders that belonged to each."""

import getpass
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice, product
from typing import NamedTuple

from arcade.digest import digest
from arcade.errors import ArcadeError
from arcade.legacy.files import OldFiles, Record
from arcade.legacy.records import Name
from arcade.storage.database import Database
from arcade.storage.profile import Profile
from arcade.text import LONGEST_NAME, clean_name

_MOST_SPELLINGS = 4096


class OldPlayer(NamedTuple):
    profile: Profile
    old: OldFiles
    folders: list[str]  # format 1 gave `sam` and `Sam` one each. The one in use is first
    formerly: list[str]

    def read(self, stem: str, kind: type[Record]) -> list[Record]:
        files = (f"players/{folder}/{stem}" for folder in self.folders)
        return [record for file in files for record in self.old.read(file, kind)]

    def stems(self, subfolder: str = "") -> list[str]:
        folders = (f"players/{folder}/{subfolder}" for folder in self.folders)
        return sorted({stem for folder in folders for stem in self.old.stems(folder)})


def folder_for(name: str) -> str:
    return f"{_letters(name)}-{digest(name.encode(), 6)}"


def bring_players(database: Database, old: OldFiles, names_seen: Iterable[str]) -> list[OldPlayer]:
    """Adds the old players to the database.

    Format 1 stored no name until the player had won, so a folder's owner may have to be found among
    `names_seen`.
    """
    players: dict[str, OldPlayer] = {}
    claimed: set[str] = set()

    def enrol(name: str, folder: str) -> OldPlayer:
        player = players.setdefault(
            name.casefold(), OldPlayer(Profile(database, name), old, [], [])
        )
        player.profile.enrol()
        if folder not in claimed:
            claimed.add(folder)
            player.folders.append(folder)
        return player

    listed = old.read("names", Name)
    for each in listed:
        enrol(each.name, each.folder or folder_for(each.name)).formerly.extend(each.formerly)
    names = dict.fromkeys([*(each.name for each in listed), *names_seen, *_default_names()])
    for folder in old.names("players"):
        if folder in claimed or not old.names(f"players/{folder}"):
            continue
        if not (name := _name_for_folder(folder, names)):
            free = (f"{folder[: LONGEST_NAME - 4]} {n}" for n in count(1))
            name = next(each for each in free if each.casefold() not in players)
            database.report(f"Some old saves had no name. They now belong to the player {name}.")
        enrol(name, folder)
    return list(players.values())


def _name_for_folder(folder: str, names: Iterable[str]) -> str:
    letters, plain = folder.partition("-")[0], "-".join(folder.split("-")[:2])
    for name in names:
        is_alike = letters in (_letters(name), _letters(name.casefold()))
        if is_alike and plain in map(folder_for, _recased(name)):
            return name
    return next((name for name in _recased(letters) if name and folder_for(name) == plain), "")


def _letters(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())[:16]


def _recased(name: str) -> Iterator[str]:
    """Yields every way to capitalise a short name, and the usual ways for a long one."""
    yield from (name, name.casefold())
    words = [{word.lower(), word.upper(), word.capitalize(), word.title()} for word in name.split()]
    yield from map(" ".join, islice(product(*map(sorted, words)), _MOST_SPELLINGS))
    letters = [dict.fromkeys([letter.lower(), letter.upper()]) for letter in reversed(name)]
    for backwards in islice(product(*letters), _MOST_SPELLINGS):
        yield "".join(reversed(backwards))


def _default_names() -> Iterator[str]:
    with suppress(ArcadeError, ImportError, KeyError, OSError):
        yield clean_name(getpass.getuser())
    yield "Player"
