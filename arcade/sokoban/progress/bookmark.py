"""Remembers the level that a player last played, which is where Continue leads."""

import os
from typing import NamedTuple, Self

from arcade.sokoban.library.level_set import LevelSet
from arcade.storage.profile import Profile


class Bookmark(NamedTuple):
    reference: str  # the collection's name or path
    collection: str  # its title
    index_in_collection: int
    key: str

    @classmethod
    def at(cls, levels: LevelSet, index: int) -> Self:
        return cls(levels.reference, levels.title, index, levels.keys[index])

    @property
    def summary(self) -> str:
        return f"{self.collection}, level {self.index_in_collection + 1}."


def bookmark_of(profile: Profile, kind: str = "") -> Bookmark | None:
    """Returns the player's bookmark. Each `kind` of Endless has one of its own."""
    query = """SELECT reference, collection, number - 1, board FROM bookmark
        WHERE player = ? AND kind = ?"""
    rows = profile.database.query(query, profile.id, kind)
    return Bookmark(os.fsdecode(rows[0][0]), *rows[0][1:]) if rows else None


def keep_bookmark(profile: Profile, mark: Bookmark | None, kind: str = "") -> None:
    """Saves or clears a bookmark, in the background unless this is part of another change."""

    def change(player: str) -> None:
        run = profile.database.run
        run("DELETE FROM bookmark WHERE player = ? AND kind = ?", player, kind)
        if mark:
            place = os.fsencode(mark.reference), mark.collection, mark.index_in_collection + 1
            statement = """INSERT INTO bookmark (player, kind, reference, collection, number, board)
                VALUES (?, ?, ?, ?, ?, ?)"""
            run(statement, player, kind, *place, mark.key)

    profile.write(change, later=("bookmark", kind))
