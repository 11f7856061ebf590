"""Saves the editor's work into a file, one level at a time, and keeps everything else in it."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcade.errors import ArcadeError, FormatError, cause_of
from arcade.sokoban.editing.draft import walled_in
from arcade.sokoban.editing.play_record import BY_SOLVER, is_line, needs_solver, with_updated_titles
from arcade.sokoban.formats import parse_sok, read_collection, write_sok
from arcade.sokoban.formats.decoding import encode
from arcade.sokoban.formats.files import naming, read_stored_bytes
from arcade.sokoban.formats.in_place.excerpts import SplitFile
from arcade.sokoban.formats.in_place.sok_file import LayoutError, SokFile
from arcade.sokoban.rules.level import Collection, Level, MoveBlock
from arcade.sokoban.rules.shapes import ORIENTATIONS, carry_over
from arcade.storage.safe_write import write_safely
from arcade.text import printable

_NOT_TEXT = (".slc", ".xml", ".gz", ".zip")
_ANY_WRITE_BIT = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class LevelSource(NamedTuple):
    """Records where the level being edited came from."""

    position: int
    rows_in_file: tuple[str, ...]
    unedited: Level  # what the editor showed, so that the player's own changes can be told


class FileContents(NamedTuple):
    collection: Collection
    split: SplitFile | None = None  # With this, a save need not parse the same bytes again.


def load(path: Path, encoding: str) -> FileContents:
    """A file that is missing or empty has no levels yet. Any other must be a level file."""
    if _is_new(path):
        return FileContents(Collection((), path.stem))
    with suppress(ArcadeError, OSError):  # A file that cannot be saved into may still be read.
        return _contents(SokFile.of(read_stored_bytes(path), encoding))
    return FileContents(read_collection(path, encoding))


def save_level(
    path: Path,
    encoding: str,
    level: Level,
    solution: str,
    origin: LevelSource | None,
    seen: SplitFile | None = None,
) -> tuple[int, FileContents]:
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
    is_new, before = _is_new(path), origin.unedited if origin else Level(())
    with naming(path):
        _check_writable(path)
        old = None if is_new else _read(path, encoding, seen)
        if old is None:
            index, file = 0, SplitFile.of(_new_file(path, encoding, forms[0]))
        elif origin and _is_in_place(origin, old.collection):
            index, before = origin.position, old.collection.levels[origin.position]
            file = old.changed(index, partial(_with_edits, origin.unedited, level, forms))
        else:
            index = len(old.collection.levels)
            file = old.changed(index, lambda file, _: _with_added(file, forms))
        file = file.changed(index, partial(_with_updated_solutions, before, solution))
    if file != old:
        _write(path, file.data)
    return index, FileContents(file.collection, file)


def change_file(
    path: Path, encoding: str, seen: Collection, change: Callable[[SokFile], SokFile]
) -> FileContents:
    """Applies the change, unless the file's levels differ from those that the player has `seen`.

    After an `ArcadeError` the file is as it was.
    """
    with naming(path):
        file = change(_read_if_unchanged(seen, path, encoding))
    _write(path, file.data)
    return _contents(file)


def delete_level(
    path: Path, encoding: str, seen: Collection, index: int, keep: Callable[[Level], object]
) -> FileContents:
    """Passes the level to `keep`, and deletes it only if that succeeds."""
    with naming(path):
        old = _read_if_unchanged(seen, path, encoding)
        file = old.without_level(index)
    keep(old.collection.levels[index])
    _write(path, file.data)
    return _contents(file)


def _contents(file: SokFile) -> FileContents:
    return FileContents(file.collection, SplitFile.of(file))


def _read(path: Path, encoding: str, seen: SplitFile | None) -> SplitFile:
    data = read_stored_bytes(path)
    if seen and (seen.data, seen.encoding) == (data, encoding):
        return seen
    return SplitFile.of(SokFile.of(data, encoding))


def _read_if_unchanged(seen: Collection, path: Path, encoding: str) -> SokFile:
    _check_writable(path)
    file = SokFile.of(read_stored_bytes(path), encoding)
    if file.collection.levels != seen.levels:
        raise ArcadeError("was changed by another program; check the list and try again")
    return file


def _write(path: Path, data: bytes) -> None:
    try:
        write_safely(path, data)
    except OSError as error:
        raise ArcadeError(f"Could not save {path}: {cause_of(error)}.") from None


def _is_new(path: Path) -> bool:
    try:
        return not path.exists() or (path.is_file() and not path.stat().st_size)
    except (OSError, ValueError):
        raise ArcadeError(f"{path} cannot be used as a file name.") from None


def _check_writable(path: Path) -> None:
    """Refuses a read-only file, which replacing it would otherwise overwrite.

    The mode is checked too, because `os.access` lets root write to anything.
    """
    if path.exists() and not (path.stat().st_mode & _ANY_WRITE_BIT and os.access(path, os.W_OK)):
        raise ArcadeError("is read-only")


def _is_in_place(origin: LevelSource, collection: Collection) -> bool:
    there = collection.levels[origin.position : origin.position + 1]
    return bool(there) and there[0].rows == origin.rows_in_file


def _loadable_forms(level: Level) -> list[Level]:
    """Returns the level as drawn and inside a frame of wall, leaving out any that would not load.

    Rows without walls at their ends can be mistaken for prose.
    """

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


def _with_edits(
    unedited: Level, level: Level, forms: list[Level], file: SokFile, index: int
) -> SokFile:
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
    return _with_moves(unedited, level, file, index)


def _with_moves(unedited: Level, level: Level, file: SokFile, index: int) -> SokFile:
    """Writes the changes to the level's move blocks.

    A block that was turned with the drawing keeps its place, and only the designer's saved games
    are ever deleted.
    """
    in_file = file.collection.levels[index].move_blocks
    new = [block for block in level.move_blocks if block not in unedited.move_blocks + in_file]
    for old in in_file:
        if old in unedited.move_blocks and old not in level.move_blocks:
            if turned := next((block for block in new if _is_turned(old, block)), None):
                new.remove(turned)
            if turned or is_line(old):
                file = file.with_block_changed(index, old, turned)
    for block in new:
        file = file.with_block_added(index, block)
    return file


def _is_turned(old: MoveBlock, new: MoveBlock) -> bool:
    turns = (carry_over(old.moves, 0, orientation) for orientation in range(ORIENTATIONS))
    return old._replace(moves=new.moves) == new and new.moves in turns


def _with_updated_solutions(before: Level, solution: str, file: SokFile, index: int) -> SokFile:
    level = file.collection.levels[index]
    for old, new in zip(level.move_blocks, with_updated_titles(level, before), strict=True):
        if new != old:
            file = file.with_block_changed(index, old, new)
    if solution and needs_solver(file.collection.levels[index], solution):
        file = file.with_block_added(index, MoveBlock(solution, BY_SOLVER))
    return file
