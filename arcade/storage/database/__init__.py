"""The SQLite file: opening it safely, its versions, its copies, and reading and writing it."""

from arcade.storage.database.access import Database, SaveError

__all__ = ["Database", "SaveError"]
