"""Players' folders: their names, and joining those that one name was split into."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice, product

from arcade.digest import digest
from arcade.errors import cause_of
from arcade.storage.disk import Disk, Rewrite

_MOST_SPELLINGS = 4096


def folder_for(name: str) -> str:
    """Any name must make a safe folder of its own, on every file system."""
    return f"{re.sub('[^a-z0-9]', '', name.lower())[:16]}-{digest(name.encode(), 6)}"


def stray_folders(disk: Disk, spellings: list[str], claimed: set[str]) -> list[str]:
    """Format 1 gave `sam` and `Sam` a folder each, and noted neither name until it had won."""
    prefixes = {folder_for(name).partition("-")[0] for name in spellings}
    unclaimed = disk.names_in("players") - claimed
    suspects = {folder for folder in unclaimed if folder.partition("-")[0] in prefixes}
    if not suspects:
        return []
    return sorted(suspects.intersection(map(folder_for, [*spellings, *_recased(spellings[0])])))


def _recased(name: str) -> Iterator[str]:
    """Every way to capitalise a short name, and the usual ways for a long one."""
    words = [{word.lower(), word.upper(), word.capitalize(), word.title()} for word in name.split()]
    yield from map(" ".join, islice(product(*map(sorted, words)), _MOST_SPELLINGS))
    letters = [dict.fromkeys([letter.lower(), letter.upper()]) for letter in reversed(name)]
    for backwards in islice(product(*letters), _MOST_SPELLINGS):
        yield "".join(reversed(backwards))


def join_folders(disk: Disk, strays: list[str], folder: str) -> None:
    """Adds the strays' lines to the folder's files, and only then puts the strays aside.

    A file's reader makes sense of its having two of something. After a kill, this starts again.
    """
    players = disk.folder / "players"
    try:
        with disk.together():
            for stray in strays:
                for path in sorted((players / stray).rglob("*.jsonl")):
                    target = f"players/{folder}/{path.relative_to(players / stray).as_posix()}"
                    disk.change(target, "player's games", partial(_joined, path.read_bytes()))
        for stray in [] if disk.unsaved else strays:
            put_aside(disk, stray, "joined")
    except OSError as error:
        disk.report(f"Could not join the folders in {players}: {cause_of(error)}.")


def _joined(extra: bytes, data: bytes) -> Rewrite:
    header, *lines = extra.splitlines() or [b""]
    present = data.splitlines()
    new = [line for line in lines if line not in present]
    # A format line governs the lines after it, so files of two versions can be joined.
    headers = [line for line in present if line.startswith(b'{"format"')]
    new = [header, *new] if new and headers[-1:] != [header] else new
    return Rewrite(b"".join(line + b"\n" for line in [*present, *new]))


def put_aside(disk: Disk, folder: str, reason: str) -> None:
    with disk.lock():
        (disk.folder / reason).mkdir(exist_ok=True)
        places = (disk.folder / reason / (folder + f".{n}" * (n > 1)) for n in count(1))
        with suppress(FileNotFoundError):
            (disk.folder / "players" / folder).rename(next(p for p in places if not p.exists()))
