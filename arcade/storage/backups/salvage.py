"""Makes a sound database of whatever can still be read in a damaged one."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from arcade.storage.database.connection import DamageError, connect
from arcade.storage.database.soundness import READ_ERRORS, damaged_rows, errors_as_damage
from arcade.storage.database.versions import (
    FIRST_VERSION,
    VERSION,
    Definition,
    Schema,
    TableFacts,
    table_names,
)

_HEADER_BYTES = 100
_PAGE_COUNT = slice(28, 32)  # in the header


class _Column(NamedTuple):
    name: str
    type: str
    default: str | None = None
    place_in_key: int = 0


def salvage(
    damaged: Path, target: Path, schema: Schema, name_of: Callable[[str], str]
) -> list[str]:
    """Copies every readable row into `target`. Returns the tables that may have lost rows.

    `damaged` must be a scratch copy, since it is changed. `name_of` gives a name to a player whose
    own row is lost.
    """
    with closing(connect(target)) as new:
        new.execute("PRAGMA foreign_keys = OFF")
        new.create_function("name_of", 1, name_of)
        _replace_header(damaged)
        version, first_pages = _find_tables(damaged, schema)
        with new:
            new.execute("BEGIN")
            schema.make_tables(new, version)
            _define_afresh(damaged, first_pages, new)
            with closing(_opened_leniently(damaged)) as old:
                lost = [table for table in table_names(new) if not _copy_rows(old, new, table)]
            lost += _drop_what_cannot_be_right(new, schema, version)
        schema.upgrade(new, target)
        new.execute("PRAGMA foreign_keys = OFF")
        return lost + _drop_what_cannot_be_right(new, schema, VERSION)


def _replace_header(damaged: Path) -> None:
    """Gives the file a fresh header, which holds none of the player's data.

    The page count is left at 0, so that SQLite works it out from the file's size.
    """
    with closing(connect(sound := damaged.with_suffix(".header"))) as connection:
        connection.execute("CREATE TABLE example (value)")
    header = bytearray(sound.read_bytes()[:_HEADER_BYTES])
    header[_PAGE_COUNT] = bytes(4)
    with damaged.open("r+b") as file:
        file.write(header)


def _opened_leniently(path: Path) -> sqlite3.Connection:
    """Opens the file so that SQLite skips the definitions that it cannot parse."""
    connection = connect(path)
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _find_tables(damaged: Path, schema: Schema) -> tuple[int, dict[Definition, int]]:
    """Returns the version that the file is most like, and the page on which each table starts."""
    columns = [_Column(name, "TEXT") for name in ("type", "name", "tbl_name", "sql")]
    columns.append(_Column("rootpage", "INTEGER"))
    with closing(_opened_leniently(damaged)) as old:
        rows = _rows_in(old, "sqlite_master", columns)
        rows += _rows_in(old, "sqlite_master", columns, "rowid DESC")
    found = {Definition(*parts): page for *parts, page in rows}
    versions = range(VERSION, FIRST_VERSION - 1, -1)  # so that the newest wins a tie
    version = max(versions, key=lambda each: len(found.keys() & schema.definitions(each)))
    return version, {
        proper: page
        for proper in schema.definitions(version)
        for definition, page in found.items()
        # One bad byte spoils only one of a definition's four parts.
        if proper.type == "table" and sum(map(str.__eq__, proper, map(str, definition))) >= 3
    }


def _define_afresh(
    damaged: Path, first_pages: dict[Definition, int], new: sqlite3.Connection
) -> None:
    """Gives each table a definition with the right columns, and no index that could be damaged."""
    rows = []
    for table, page in first_pages.items():
        columns, is_keyed = _columns(new, table.name), table.sql.endswith("WITHOUT ROWID")
        parts = [f"{each.name} {each.type} DEFAULT {each.default or 'NULL'}" for each in columns]
        key = _key(columns)
        if is_keyed or [each.type for each in key] == ["INTEGER"]:  # these keys need no index
            parts.append(f"PRIMARY KEY ({', '.join(each.name for each in key)})")
        sql = f"CREATE TABLE {table.name} ({', '.join(parts)})"
        rows.append((table.name, page, f"{sql} WITHOUT ROWID" if is_keyed else sql))
    with suppress(DamageError), errors_as_damage(), closing(_opened_leniently(damaged)) as old:
        old.execute("DELETE FROM sqlite_master")
        statement = """INSERT INTO sqlite_master (type, name, tbl_name, rootpage, sql)
            VALUES ('table', ?1, ?1, ?2, ?3)"""
        old.executemany(statement, rows)


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Copies a table's readable rows, and returns whether all of them were intact."""
    columns = _columns(new, table)
    rows, is_whole = _rows_in(old, table, columns), _has_sound_pages(old, table)
    if not is_whole:  # a bad page stops the reading, so what lies beyond it is read from the end
        by_key = ", ".join(f"{each.name} DESC" for each in _key(columns))
        rows += _rows_in(old, table, columns, "rowid DESC") or _rows_in(old, table, columns, by_key)
    names, places = ", ".join(each.name for each in columns), ", ".join("?" * len(columns))
    for row in rows:
        if any(isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value for value in row):
            is_whole = False
        try:
            new.execute(f"INSERT INTO {table} ({names}) VALUES ({places})", row)
        except sqlite3.IntegrityError:
            is_whole = False
    return is_whole


def _has_sound_pages(old: sqlite3.Connection, table: str) -> bool:
    with suppress(*READ_ERRORS):
        return old.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]
    return False


def _rows_in(
    old: sqlite3.Connection, table: str, columns: list[_Column], order: str = "NULL"
) -> list[Sequence[Any]]:
    """Returns the rows up to the first that cannot be read.

    They are collected by an SQL function, because a cursor reads ahead and would lose the last good
    row.
    """
    rows: list[Sequence[Any]] = []

    def take(*row: Any) -> None:
        rows.append(
            [
                value.decode(errors="replace") if c.type == "TEXT" and value is not None else value
                for value, c in zip(row, columns, strict=True)
            ]
        )

    old.create_function("take", len(columns), take)
    # Text is read as bytes, so that one bad character does not cost its whole row.
    values = (f"CAST({c.name} AS BLOB)" if c.type == "TEXT" else c.name for c in columns)
    with suppress(*READ_ERRORS, MemoryError):
        old.execute(f"SELECT take({', '.join(values)}) FROM {table} ORDER BY {order}").fetchall()
    return rows


def _drop_what_cannot_be_right(new: sqlite3.Connection, schema: Schema, version: int) -> list[str]:
    """Deletes damaged rows, and those that depend on them. Returns the tables that lost rows."""
    lost: list[str] = []
    while True:
        count = len(lost)
        for table in table_names(new):
            if new.execute(f"DELETE {damaged_rows(new, schema, table, version)}").rowcount:
                lost.append(table)
        for table in table_names(new):
            lost += _settle_orphans(new, schema, table)
        if len(lost) == count:
            return lost


def _settle_orphans(new: sqlite3.Connection, schema: Schema, table: str) -> Iterator[str]:
    """Deals with rows whose parent row is lost, and yields the tables that it changes.

    It adds a placeholder for the parent if it can, and otherwise deletes the rows.
    """
    query = 'SELECT "table", group_concat("from") FROM pragma_foreign_key_list(?) GROUP BY id'
    for parent, columns in new.execute(query, [table]).fetchall():
        key = ", ".join(each.name for each in _key(_columns(new, parent)))
        orphans = f"""FROM {table} WHERE {columns.split(",")[0]} IS NOT NULL
            AND ({columns}) NOT IN (SELECT {key} FROM {parent})"""
        missing = new.execute(f"SELECT DISTINCT {columns} {orphans}").fetchall()
        if missing and (stand_in := schema.tables.get(parent, TableFacts()).stand_in):
            new.executemany(stand_in, missing)
            yield parent
        if new.execute(f"DELETE {orphans}").rowcount:
            yield table


def _columns(connection: sqlite3.Connection, table: str) -> list[_Column]:
    query = "SELECT '\"' || name || '\"', type, dflt_value, pk FROM pragma_table_info(?)"
    return [_Column(*row) for row in connection.execute(query, [table])]


def _key(columns: list[_Column]) -> list[_Column]:
    return sorted((c for c in columns if c.place_in_key), key=lambda column: column.place_in_key)
