"""Gathers files and folders into collections for the library."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from arcade.errors import ArcadeError
from arcade.sokoban.formats import read_collection, read_text
from arcade.sokoban.formats.files import NoLevelsError
from arcade.sokoban.level import Collection, Level, MoveBlock
from arcade.sokoban.lurd import expand_moves
from arcade.sokoban.saves.library import name_for

_NUMBERED = re.compile(r"(.*?)[-_]*(\d*)")


def files_in(path: Path) -> list[Path]:
    """The path itself, or the files below a folder that may hold levels."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file()
        and file.suffix.lower() != ".sol"
        and not file.name.upper().startswith("README")
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def gather(
    files: Iterable[Path], named: set[Path], fail: Callable[[ArcadeError], None]
) -> Iterator[tuple[str, Collection]]:
    """Each collection with the name it asks for. Numbered one-level files make one a series.

    A file without levels is a failure only if it was `named`, not just found in a folder.
    """
    series: defaultdict[tuple[Path, str], list[tuple[int, Path, Collection]]] = defaultdict(list)
    for file in files:
        try:
            collection = read_collection(file)
        except ArcadeError as error:
            if file in named or not isinstance(error, NoLevelsError):
                fail(error)
            continue
        parts = _NUMBERED.fullmatch(name_for(file))
        if len(collection.levels) > 1 or parts is None:
            yield name_for(file), collection
        else:
            series[file.parent, parts[1]].append((int(parts[2] or 0), file, collection))
    for (folder, name), members in series.items():
        members.sort(key=lambda member: member[:2])
        levels = tuple(_member(file, collection, fail) for _, file, collection in members)
        _, first_file, first = members[0]
        if len(members) == 1:
            yield name_for(first_file), first._replace(levels=levels)
        else:
            yield name or name_for(folder.resolve()), Collection(levels)


def _member(file: Path, collection: Collection, fail: Callable[[ArcadeError], None]) -> Level:
    """The file's one level, with the solution that lies beside it."""
    level = collection.levels[0]
    blocks = level.move_blocks
    beside = (file.with_suffix(suffix) for suffix in (".sol", ".SOL"))
    if solution := next(filter(Path.is_file, beside), None):
        try:
            moves = "".join(read_text(solution).split())
            expand_moves(moves)
            blocks += (MoveBlock(moves, "Solution"),) if moves else ()
        except ArcadeError as error:
            fail(ArcadeError(f"{solution}: {error}"))
    title = level.title or collection.title or name_for(file)
    return level._replace(title=title, move_blocks=blocks)
