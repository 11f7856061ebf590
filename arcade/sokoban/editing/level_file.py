"""A file that the editor saves into, one level at a time, keeping everything else in it."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, cause_of
from arcade.sokoban.editing.draft import walled_in
from arcade.sokoban.formats import parse_sok, read_collection, write_sok
from arcade.sokoban.formats.decoding import encode
from arcade.sokoban.formats.files import naming, read_stored_bytes
from arcade.sokoban.formats.in_place.sok_file import LayoutError, SokFile
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.rules.level import Collection, Level
from arcade.storage.safe_write import write_safely
from arcade.text import printable

_NOT_TEXT = (".slc", ".xml", ".gz", ".zip")
_ANY_WRITE_BIT = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class Origin(NamedTuple):
    """Where a level being edited came from."""

    position: int
    rows_in_file: tuple[str, ...]
    unedited: Level  # what the editor showed, so that the player's own changes can be told


def load(path: Path, encoding: str) -> Collection:
    """A file that is missing or empty has no levels yet. Any other must be a level file."""
    return Collection((), path.stem) if _is_new(path) else read_collection(path, encoding)


def save_level(
    path: Path, encoding: str, level: Level, solution: str, origin: Origin | None
) -> tuple[int, Collection]:
    """Returns the level's index in the file, and the file as it will load.

    The file is read again first, and only what the player changed is written. If the level is no
    longer in its place it is added at the end, so that nothing written meanwhile is lost. After
    an `ArcadeError` the file is as it was.
    """
    if path.suffix.lower() in _NOT_TEXT:
        raise ArcadeError(f"Levels are saved as .sok text, which {path.name} cannot hold.")
    if not level.rows:
        raise ArcadeError("There is nothing to save yet.")
    forms = _loadable_forms(level)
    is_new = _is_new(path)
    with naming(path):
        _check_writable(path)
        old = None if is_new else SokFile.of(read_stored_bytes(path), encoding)
        if old is None:
            index, file = 0, _new_file(path, encoding, forms[0])
        elif origin and _is_in_place(origin, old.collection):
            index, file = origin.position, _with_edits(old, origin, level, forms)
        else:
            index, file = len(old.collection.levels), _with_added(old, forms)
        if solution and not solutions_of(file.collection.levels[index]):
            file = file.with_solution(index, solution)
    if file is not old:
        _write(path, file)
    return index, file.collection


def move_level(path: Path, encoding: str, seen: Collection, index: int, place: int) -> Collection:
    """`seen` is the file as the player saw it. After an `ArcadeError` the file is as it was."""
    with naming(path):
        file = _still_as(seen, path, encoding).with_level_moved(index, place)
    _write(path, file)
    return file.collection


def delete_level(
    path: Path, encoding: str, seen: Collection, index: int, keep: Callable[[Level], object]
) -> Collection:
    """The level goes only once `keep` has taken it."""
    with naming(path):
        old = _still_as(seen, path, encoding)
        file = old.without_level(index)
    keep(old.collection.levels[index])
    _write(path, file)
    return file.collection


def _still_as(seen: Collection, path: Path, encoding: str) -> SokFile:
    _check_writable(path)
    file = SokFile.of(read_stored_bytes(path), encoding)
    if file.collection.levels != seen.levels:
        raise ArcadeError("was changed by another program, so look at the list again")
    return file


def _write(path: Path, file: SokFile) -> None:
    try:
        write_safely(path, file.data)
    except OSError as error:
        raise ArcadeError(f"Could not save {path}: {cause_of(error)}.") from None


def _is_new(path: Path) -> bool:
    try:
        return not path.exists() or (path.is_file() and not path.stat().st_size)
    except (OSError, ValueError) as error:
        raise ArcadeError(f"{path} cannot be used as a file name ({error}).") from None


def _check_writable(path: Path) -> None:
    """Replacing a file ignores its permissions, and `os.access` lets root write to anything."""
    if path.exists() and not (path.stat().st_mode & _ANY_WRITE_BIT and os.access(path, os.W_OK)):
        raise ArcadeError("is read-only")


def _is_in_place(origin: Origin, collection: Collection) -> bool:
    there = collection.levels[origin.position : origin.position + 1]
    return bool(there) and there[0].rows == origin.rows_in_file


def _loadable_forms(level: Level) -> list[Level]:
    """Rows without walls at their ends can be taken for prose, but never inside a frame."""

    def loads(form: Level) -> bool:
        alone = parse_sok(write_sok(Collection((Level(form.rows),))))
        return [each.rows for each in alone.levels] == [form.rows]

    if forms := list(filter(loads, (level, walled_in(level)))):
        return forms
    raise ArcadeError("This drawing would not load again. Give it walls and a box first.")


def _new_file(path: Path, encoding: str, level: Level) -> SokFile:
    text = write_sok(Collection((level,), printable(path.stem)))
    file = SokFile.of(encode(text, encoding or "utf-8"), encoding)
    if [each.rows for each in file.collection.levels] != [level.rows]:
        raise FormatError("would not load again with this level's notes in it")
    return file


def _with_added(file: SokFile, forms: list[Level]) -> SokFile:
    with suppress(LayoutError):
        return file.with_level_added(forms[0])
    return file.with_level_added(forms[-1])


def _with_edits(file: SokFile, origin: Origin, level: Level, forms: list[Level]) -> SokFile:
    index, unedited = origin.position, origin.unedited
    if level.rows != unedited.rows:
        try:
            file = file.with_rows(index, forms[0].rows)
        except LayoutError:
            file = file.with_rows(index, forms[-1].rows)
    if level.notes != unedited.notes:
        file = file.with_notes(index, level.notes)
    if level.title != unedited.title:
        file = file.with_title(index, level.title)
    if level.author != unedited.author:
        file = file.with_author(index, level.author)
    return file
