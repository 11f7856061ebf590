"""Imports old collections.

Each file has a format line, an index line, and a line for each level.
"""

import json
from collections.abc import Iterator

from arcade.legacy.files import OldFiles, checked
from arcade.legacy.sokoban_records import OldIndex, OldLevel
from arcade.sokoban.library.stored import append_levels, store_collection
from arcade.sokoban.rules.level import Collection, Level, Refusal
from arcade.storage.database import Database
from arcade.text import printable

_DAMAGED = Level(
    (), refusal=Refusal("is damaged in the library; import its file again with --replace.", ())
)
_LEVELS_A_STEP = 1000


def bring_library(database: Database, old: OldFiles) -> None:
    for stem in old.stems("library"):
        file, name = f"library/{stem}.jsonl", printable(stem)
        _, index_line, body = [*old.data(file).split(b"\n", 2), b"", b""][:3]
        heading, entries = Collection(()), []
        with old.skipping_damage(file, 2):
            index = checked(json.loads(index_line), OldIndex)
            heading = Collection((), index.title, index.author, index.notes)
            entries = index.entries
        old.on_progress(len(index_line))
        if not (lines := list(_level_lines(body, entries))):
            continue
        store_collection(database, name, heading)
        stored_as = database.value("SELECT id FROM collection WHERE name = ?", name)
        for first in range(0, len(lines), _LEVELS_A_STEP):
            some = enumerate(lines[first : first + _LEVELS_A_STEP], first + 3)
            append_levels(database, stored_as, [_level(old, file, at, *line) for at, line in some])


def _level_lines(body: bytes, entries: list[tuple[str, int]]) -> Iterator[tuple[bytes, str | None]]:
    """Yields each level's line, with the key that the index expects.

    If damage has added or lost a line end, the index's offsets are used, so that the levels keep
    their numbers.
    """
    lines = body.splitlines()
    if not entries:
        yield from ((line, None) for line in lines)
    for number, (key, start) in enumerate(entries):
        is_in_step = len(lines) == len(entries)
        yield lines[number] if is_in_step else body[start : body.find(b"\n", start) + 1], key


def _level(old: OldFiles, file: str, number: int, line: bytes, key: str | None) -> Level:
    old.on_progress(len(line) + 1)
    with old.skipping_damage(file, number):
        level = checked(json.loads(line), OldLevel).level
        if key not in (None, level.playable_key):
            raise ValueError("it is not the board that was imported")
        return level
    return _DAMAGED
