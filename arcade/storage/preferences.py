"""Stores the choices that were made inside the game."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from arcade.errors import OutOfReachError
from arcade.storage.database import Database

OLD_SAVES_SEEN = "old_saves_seen"


class Preference(NamedTuple):
    value: Any
    in_file: Any = None  # what the settings file said about it at the time


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> Preference | None:
        return self._read("name = ?", name).get(name)

    def every(self) -> dict[str, Preference]:
        return self._read("TRUE")

    def value(self, name: str) -> Any:
        return (self.get(name) or Preference(None)).value

    def remember(self, name: str, value: object, in_file: object = None) -> None:
        with suppress(OutOfReachError):  # if it cannot be read, the write is still queued
            if self.get(name) == (value, in_file):
                return
        statement = "REPLACE INTO preference (name, value, in_file) VALUES (?, ?, ?)"
        row = name, json.dumps(value), json.dumps(in_file)
        self._database.write(lambda: self._database.run(statement, *row))

    def _read(self, condition: str, *values: object) -> dict[str, Preference]:
        query = f"SELECT name, value, in_file FROM preference WHERE {condition}"
        rows = self._database.query(query, *values)
        return {name: Preference(*map(json.loads, texts)) for name, *texts in rows}
