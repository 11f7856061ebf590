"""Imported collections in the database. A level is read only when it is asked for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from arcade.sokoban.formats.sok.titles import is_quoted
from arcade.sokoban.library.boards import as_lines, as_text
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.rules.level import Collection, Level, MoveBlock, Refusal
from arcade.storage.database import Database
from arcade.storage.lazy_list import LazyList
from arcade.text import folded

_GONE = Level((), refusal=Refusal("is no longer there: its collection has changed.", ()))
_LEVELS_A_QUERY = 1000


class _LevelRow(NamedTuple):
    number: int
    rows: str
    title: str
    author: str
    notes: str
    refusal: str | None

    def level(self, blocks: Sequence[MoveBlock]) -> Level:
        rows = as_lines(self.rows)
        level = Level(rows, self.title, self.author, as_lines(self.notes), tuple(blocks))
        return (
            level._replace(rows=(), refusal=Refusal(self.refusal, rows)) if self.refusal else level
        )


class _Keys(LazyList[str]):
    def __init__(self, database: Database, collection: int, count: int) -> None:
        self._database = database
        self._collection = collection
        self._count = count

    def __len__(self) -> int:
        return self._count

    @cached_property
    def _keys(self) -> list[str]:
        query = "SELECT coalesce(board, '') FROM level WHERE collection = ? ORDER BY number"
        return self._database.column(query, self._collection) or [""] * self._count

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def _read(self, indexes: Sequence[int]) -> Iterator[str]:
        return map(self._keys.__getitem__, indexes)


class _Levels(LazyList[Level]):
    def __init__(self, database: Database, collection: int, keys: _Keys) -> None:
        self._database = database
        self._collection = collection
        self._keys = keys
        self._kept: dict[int, Level] = {}

    def __len__(self) -> int:
        return len(self._keys)

    def _read(self, indexes: Sequence[int]) -> Iterator[Level]:
        """A level that is read on its own is kept, since it may be in play when it is removed."""
        if len(indexes) != 1:
            return self._from_the_database(indexes)
        if (index := indexes[0]) not in self._kept:
            self._kept[index] = next(self._from_the_database(indexes))
        return iter([self._kept[index]])

    def _from_the_database(self, indexes: Sequence[int]) -> Iterator[Level]:
        for start in range(0, len(indexes), _LEVELS_A_QUERY):
            some = indexes[start : start + _LEVELS_A_QUERY]
            found = read_levels(self._database, self._collection, min(some) + 1, max(some) + 1)
            yield from (found.get(index + 1) or self._wherever_it_is(index) for index in some)

    def _wherever_it_is(self, index: int) -> Level:
        """Finds a level by its board, after another window replaced or removed the collection."""
        query = "SELECT collection, number FROM level WHERE board = ? ORDER BY collection DESC"
        for collection, number in self._database.query(query, self._keys[index]):
            return read_levels(self._database, collection, number, number).get(number, _GONE)
        return _GONE


def open_stored(database: Database, name: str) -> LevelSet | None:
    query = """SELECT id, title, author, notes,
        (SELECT max(number) FROM level WHERE collection = id) FROM collection WHERE name = ?"""
    for identity, title, author, notes, count in database.query(query, name):
        keys = _Keys(database, identity, count or 0)
        levels = _Levels(database, identity, keys)
        return LevelSet(
            name, title or name, levels, keys, author, as_lines(notes), stored_as=identity
        )
    return None


def read_levels(database: Database, collection: int, first: int, last: int) -> dict[int, Level]:
    """Returns the levels from `first` to `last`, by their numbers."""
    chosen, values = "WHERE collection = ? AND number BETWEEN ? AND ?", (collection, first, last)
    blocks: defaultdict[int, list[MoveBlock]] = defaultdict(list)
    query = f"SELECT number, moves, title, notes FROM move_block {chosen} ORDER BY number, place"
    for number, moves, title, notes in database.query(query, *values):
        blocks[number].append(MoveBlock(moves, title, as_lines(notes)))
    query = f"""SELECT number, coalesce(rows, broken_rows), title, author, notes, refusal
        FROM level LEFT JOIN board ON key = board {chosen}"""
    rows = database.rows(_LevelRow, query, *values)
    return {row.number: row.level(blocks[row.number]) for row in rows}


def stored_place(database: Database, key: str) -> tuple[Level, str, int]:
    """Returns a stored board as a level, with its collection's title and its number there."""
    query = """SELECT rows, coalesce(level.title, ''), coalesce(level.author, ''),
        coalesce(nullif(collection.title, ''), name, 'Other levels'), coalesce(number, 1)
        FROM board LEFT JOIN level ON board = key LEFT JOIN collection ON id = collection
        WHERE key = ? LIMIT 1"""
    rows, title, author, collection, number = database.query(query, key)[0]
    return Level(as_lines(rows), title, author), collection, number


def store_collection(database: Database, name: str, collection: Collection) -> None:
    """Stores a collection, replacing any of that name. Call it inside a transaction."""
    database.run("DELETE FROM collection WHERE name = ?", name)
    statement = "INSERT INTO collection (name, title, author, notes) VALUES (?, ?, ?, ?)"
    facts = collection.title, collection.author, as_text(collection.notes)
    append_levels(database, database.run(statement, name, *facts).lastrowid or 0, collection.levels)


def append_levels(database: Database, collection: int, levels: Sequence[Level]) -> None:
    """Adds levels to the end of a collection. Call it inside a transaction."""
    count = database.value("SELECT max(number) FROM level WHERE collection = ?", collection) or 0
    numbered = [(number, each, each.playable_key) for number, each in enumerate(levels, count + 1)]
    arrivals.store_levels(database, (level for _, level, key in numbered if key))
    database.run_for_each(
        """INSERT INTO level
        (collection, number, board, title, author, words, notes, broken_rows, refusal)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        ((collection, number, *_columns(level, key)) for number, level, key in numbered),
    )
    database.run_for_each(
        """INSERT INTO move_block (collection, number, place, moves, title, notes)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (
            (collection, number, place, block.moves, block.title, as_text(block.notes))
            for number, level, _ in numbered
            for place, block in enumerate(level.move_blocks)
        ),
    )


def words_of(level: Level) -> str:
    """Returns the text in which a search looks for a level.

    It includes a first note in quotes, since some files put the level's name there and use a number
    as its title.
    """
    name = filter(is_quoted, level.notes[:1])
    return folded(" ".join([level.title, level.author, *name]))


def _columns(level: Level, key: str) -> tuple[str | None, ...]:
    reason, rows = level.refusal or (None, () if key else level.rows)
    return (
        key or None,
        level.title,
        level.author,
        words_of(level),
        as_text(level.notes),
        as_text(rows),
        reason,
    )
