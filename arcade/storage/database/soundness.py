"""Tests whether a database is sound. The live one, copies and backups all get this same test.

SQLite's own check is not enough. It passes text that is not UTF-8, a value of the wrong type and
JSON that does not parse.
"""

import json
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from arcade.digest import digest
from arcade.storage.database.connection import DamageError, may_be_damage
from arcade.storage.database.versions import VERSION, Schema, TableFacts

# Python raises the second when one of SQLite's messages quotes a damaged name.
READ_ERRORS = sqlite3.Error, UnicodeDecodeError


def check_sound(connection: sqlite3.Connection, schema: Schema, path: object) -> None:
    """Reads the whole database, and raises `DamageError` at the first fault."""
    with errors_as_damage(), connection:
        connection.execute("BEGIN")
        if not (version := schema.version_of(connection, path)):
            raise DamageError("it is empty")
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise DamageError("its pages do not fit together")
        if connection.execute("PRAGMA foreign_key_check").fetchall():
            raise DamageError("a row refers to one that is missing")
        for table in (each.name for each in schema.definitions(version) if each.type == "table"):
            deque(connection.execute(f"SELECT * FROM {table}"), maxlen=0)  # decodes every text
            damaged = damaged_rows(connection, schema, table, version)
            if connection.execute(f"SELECT 1 {damaged} LIMIT 1").fetchall():
                raise DamageError(f"a row of {table} cannot be right")


def damaged_rows(connection: sqlite3.Connection, schema: Schema, table: str, version: int) -> str:
    """Returns the FROM and WHERE clauses that select a table's damaged rows.

    The checks in `tables.toml` apply only to the current version.
    """
    connection.create_function("is_json", 1, _is_json)
    connection.create_function("largest_byte", 1, _largest_byte)
    connection.create_function("casefold", 1, lambda text: str(text).casefold())
    connection.create_function("digest", 1, lambda text: digest(str(text).encode(), 8))
    columns = connection.execute("SELECT name, lower(type) FROM pragma_table_info(?)", [table])
    conditions = [f"typeof(\"{name}\") IN ('{kind}', 'null')" for name, kind in columns]
    if version == VERSION:
        conditions.append(f"({schema.tables.get(table, TableFacts()).check})")
    return f"FROM {table} WHERE NOT ({' AND '.join(conditions)})"


@contextmanager
def errors_as_damage() -> Iterator[None]:
    """Turns read errors into `DamageError`, unless the disk or another program explains them."""
    try:
        yield
    except READ_ERRORS as error:
        if may_be_damage(error):
            raise DamageError(str(error)) from error
        raise


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return False
    return True


def _largest_byte(data: object) -> int:
    return max(data, default=0) if isinstance(data, bytes) else 0
