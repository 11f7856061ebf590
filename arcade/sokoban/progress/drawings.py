"""Keeps the editor's unsaved drawings, in case the game ends before it can offer to save them."""

import os
import time
from typing import NamedTuple

import msgspec

from arcade.sokoban.rules.level import Level
from arcade.storage.profile import Profile


class KeptDrawing(NamedTuple):
    identity: str
    level: Level
    path: str  # of the file that it was opened from, if any
    index_in_file: int
    original: str  # the key of the board that stood there
    encoding: str = ""  # the file's, if --encoding named it


class Drawings:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = profile.database

    def latest(self, path: str = "") -> KeptDrawing | None:
        """Returns the latest drawing from that file, or from anywhere if no path is given."""
        query = """SELECT id, level, path, number - 1, original, encoding FROM drawing
            WHERE player = ? AND ? IN (x'', path) ORDER BY saved_at DESC, rowid DESC LIMIT 1"""
        for identity, level, file, *rest in self._database.query(
            query, self._profile.id, os.fsencode(path)
        ):
            drawn = msgspec.json.decode(level, type=Level)
            return KeptDrawing(identity, drawn, os.fsdecode(file), *rest)
        return None

    def keep(self, identity: str, drawing: KeptDrawing | None) -> None:
        """Saves a drawing in the background, or deletes it if `drawing` is None."""

        def change(player: str) -> None:
            self._database.run("DELETE FROM drawing WHERE id = ?", identity)
            if drawing:
                self._database.run(
                    """INSERT INTO drawing
                    (id, player, saved_at, level, path, number, original, encoding)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                    *(
                        identity,
                        player,
                        time.time_ns(),
                        msgspec.json.encode(drawing.level).decode(),
                    ),
                    *(os.fsencode(drawing.path), drawing.index_in_file + 1),
                    *(drawing.original, drawing.encoding),
                )

        self._profile.write(change, later=identity)
