"""Names collections after their files, and joins numbered one-level files into one collection."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from arcade.sokoban.rules.level import Collection, Level, name_from

_NUMBERED = re.compile(r"(.*?)[-_]*(?:(\d+)[a-z]?)?")  # a letter marks a variant, as in `2X`

Named = tuple[str, Collection]


class Found(NamedTuple):
    """Holds a level file that was found on disk or in a zip."""

    path: Path
    collection: Collection


def name_for(path: Path) -> str:
    return name_from(re.sub(r"(\.[a-z]+)?(\.gz)?$", "", path.name.lower(), count=1))


def in_series(files: Iterable[Found]) -> Iterator[Named]:
    """Yields each collection, with a name made from its file's or its folder's."""
    series: defaultdict[tuple[Path, str], list[tuple[int, Found]]] = defaultdict(list)
    for file in files:
        parts = _NUMBERED.fullmatch(name_for(file.path))
        if len(file.collection.levels) > 1 or parts is None:
            yield name_for(file.path), file.collection
        else:
            series[file.path.parent, parts[1]].append((int(parts[2] or 0), file))
    for (folder, name), members in series.items():
        members.sort(key=lambda member: (member[0], member[1].path))
        levels = tuple(_level_of(file) for _, file in members)
        _, first = members[0]
        if len(members) == 1:
            yield name_for(first.path), first.collection._replace(levels=levels)
        else:
            yield name or name_for(folder.resolve()), Collection(levels)


def _level_of(file: Found) -> Level:
    level = file.collection.levels[0]
    return level._replace(title=level.title or file.collection.title or name_for(file.path))
