"""What was last chosen inside the game."""

import json
from typing import Any, NamedTuple

from arcade.storage.database import Database


class Preference(NamedTuple):
    value: Any
    in_file: Any = None  # what the settings file said about it at the time


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> Preference | None:
        rows = self._database.query("SELECT value, in_file FROM preference WHERE name = ?", name)
        return Preference(*map(json.loads, rows[0])) if rows else None

    def every(self) -> dict[str, Preference]:
        rows = self._database.query("SELECT name, value, in_file FROM preference")
        return {name: Preference(*map(json.loads, texts)) for name, *texts in rows}

    def value(self, name: str) -> Any:
        return (self.get(name) or Preference(None)).value

    def remember(self, name: str, value: object, in_file: object = None) -> None:
        if self.get(name) != (value, in_file):
            row = name, json.dumps(value), json.dumps(in_file)
            self._database.write(
                lambda: self._database.run("REPLACE INTO preference VALUES (?, ?, ?)", *row)
            )
