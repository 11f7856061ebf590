"""The database's format versions, and the steps from each to the next."""

import re
import runpy
import sqlite3
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcade.errors import OutOfReachError
from arcade.storage.database.connection import DamageError, connect

FIRST_VERSION = 4  # earlier ones had no database
VERSION = 5
APPLICATION_ID = int.from_bytes(b"ARCD")

_MOST_VERSIONS = 100  # a higher number comes from damage, and not from a later release


class NewerFormatError(OutOfReachError):
    def __init__(self, path: object) -> None:
        super().__init__(f"{path} is from a newer version of the game, and is left as it is.")


class UpgradeError(Exception):
    """An upgrade step would have lost rows. That is a bug in the step, and nothing was changed."""


class Definition(NamedTuple):
    """A table, an index or a trigger."""

    type: str
    name: str
    table: str
    sql: str


class TableFacts(NamedTuple):
    """A table's section in `tables.toml`."""

    holds: str = "other records"  # what a player is told that they have lost
    check: str = "TRUE"  # an SQL condition that every undamaged row meets
    stand_in: str = ""  # SQL that inserts a placeholder for a lost row that others refer to


@dataclass(frozen=True)
class Schema:
    """The definitions of the tables. Each folder has an `N.sql` for every version that changed it.

    What SQL cannot do goes in `after_N.py`, as a function `run` that takes the connection.
    """

    folders: Sequence[Path]

    @property
    def tables(self) -> dict[str, TableFacts]:
        return _tables(tuple(self.folders))

    def definitions(self, version: int) -> list[Definition]:
        return _definitions(tuple(self.folders), version)

    def version_of(self, connection: sqlite3.Connection, path: object) -> int:
        """Returns the format version, which is 0 for an empty database.

        Raises `DamageError` if the tables are not those of any version.
        """
        stated = stated_version(connection)
        if VERSION < stated < _MOST_VERSIONS:
            raise NewerFormatError(path)
        found = set(map(_without_layout, definitions_in(connection)))
        if not (stated or found):
            return 0
        for version in range(VERSION, FIRST_VERSION - 1, -1):
            expected = map(_without_layout, self.definitions(version))
            # A database that was repaired with `.dump` states no version.
            if stated in (0, version) and found.issuperset(expected):
                return version
        raise DamageError("its tables are not the game's")

    def upgrade(
        self,
        connection: sqlite3.Connection,
        path: object,
        finish: Callable[[int], object] = lambda _: None,
    ) -> None:
        """Runs all the missing steps or none. Before the commit, `finish` gets the old version."""
        # With foreign keys on, rebuilding a table would empty the tables that refer to it. They
        # cannot be turned off inside a transaction.
        connection.execute("PRAGMA foreign_keys = OFF")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version, before = self.version_of(connection, path), _row_counts(connection)
            may_shrink = _run_steps(connection, self.folders, version, VERSION)
            after = _row_counts(connection)
            if shrunk := {name for name in after if after[name] < before.get(name, 0)} - may_shrink:
                raise UpgradeError(f"rows are missing from {shrunk}")
            finish(version)
            if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
                raise UpgradeError(f"a row of {orphan[0]} has lost its {orphan[2]}")
        connection.execute("PRAGMA foreign_keys = ON")

    def make_tables(self, connection: sqlite3.Connection, version: int) -> None:
        _run_steps(connection, self.folders, 0, version)


def stated_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def definitions_in(connection: sqlite3.Connection) -> list[Definition]:
    query = """SELECT type, name, tbl_name, sql FROM sqlite_master
        WHERE typeof(sql) = 'text' AND name NOT LIKE 'sqlite%'"""
    return [Definition(*row) for row in connection.execute(query)]


def table_names(connection: sqlite3.Connection) -> list[str]:
    return [each.name for each in definitions_in(connection) if each.type == "table"]


def _run_steps(
    connection: sqlite3.Connection, folders: Sequence[Path], old_version: int, new_version: int
) -> set[str]:
    """Runs the upgrade steps. Returns the tables from which they deleted rows on purpose."""
    may_shrink: set[str] = set()
    for version in range(old_version + 1, new_version + 1):
        for step in filter(Path.exists, (folder / f"{version}.sql" for folder in folders)):
            for statement in _statements(step):
                connection.execute(statement)
        for step in filter(Path.exists, (folder / f"after_{version}.py" for folder in folders)):
            if old_version:  # a new database has no rows for it to work on
                may_shrink |= runpy.run_path(str(step))["run"](connection)
    connection.execute(f"PRAGMA user_version = {new_version}")
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    return may_shrink


def _statements(script: Path) -> Iterator[str]:
    """Splits a script into statements. `executescript` would commit the open transaction."""
    statement = ""
    for piece in script.read_text(encoding="utf-8").split(";"):
        if sqlite3.complete_statement(statement := f"{statement}{piece};"):
            yield statement
            statement = ""
    yield statement


def _row_counts(connection: sqlite3.Connection) -> dict[str, int]:
    return {
        name: connection.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0]
        for name in table_names(connection)
    }


def _without_layout(definition: Definition) -> Definition:
    """Removes comments, spaces and quotes, which differ between versions of SQLite."""
    return definition._replace(sql=re.sub(r'--.*|[\s"]+', "", definition.sql))


@cache
def _definitions(folders: tuple[Path, ...], version: int) -> list[Definition]:
    with closing(connect(None)) as blank:
        _run_steps(blank, folders, 0, version)
        return definitions_in(blank)


@cache
def _tables(folders: tuple[Path, ...]) -> dict[str, TableFacts]:
    files = filter(Path.exists, (folder / "tables.toml" for folder in folders))
    sections = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files)
    return {name: TableFacts(**facts) for each in sections for name, facts in each.items()}
