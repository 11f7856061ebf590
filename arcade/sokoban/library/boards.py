"""Stores boards in the database."""

from collections.abc import Iterable

from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import shape_of
from arcade.storage.database import Database

# Old saves knew some boards only by their keys. Such a row is filled in when its board is met.
FILLING_IN = """(key) DO UPDATE
    SET (rows, shape, orientation) = (excluded.rows, excluded.shape, excluded.orientation)
    WHERE rows = '' AND excluded.rows != ''"""


def as_text(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)


def as_lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n")[:-1])


def store_boards(database: Database, levels: Iterable[Level]) -> None:
    """Stores the boards of playable levels. Call it inside a change."""
    database.run_for_each(
        f"""INSERT INTO board (key, rows, shape, orientation) VALUES (?, ?, ?, ?)
        ON CONFLICT {FILLING_IN}""",
        ((level.key, as_text(level.rows), *shape_of(level.rows)) for level in levels),
    )
