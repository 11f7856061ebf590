"""Replaces a file so that a crash or a full disk leaves either the old one or the new, whole."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

PRIVATE = 0o600  # copies of saved data get this mode, so that only their owner can read them


def write_safely(
    path: Path, data: bytes, *, through_links: bool = True, mode: int | None = None
) -> None:
    """Writes a temporary file and renames it. Without a `mode`, an existing file keeps its own.

    Two processes must not write one path at once, because the temporary name is always the same.
    That keeps the leftovers of killed processes from piling up.
    """
    path = path.resolve() if through_links else path
    draft = path.with_name(f".{path.name}.tmp")
    if mode is None:
        with suppress(FileNotFoundError):
            mode = stat.S_IMODE(path.stat().st_mode)
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:  # never through a link that someone else has left there
            if mode is not None:
                draft.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def move_into_place(draft: Path, path: Path, mode: int = PRIVATE) -> None:
    """Syncs a finished file and renames it. It must be in a private folder on the same drive."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    with suppress(OSError):  # a memory stick may have no permissions to set
        draft.chmod(mode)
    draft.replace(path)
    _sync_folder(path.parent)


def free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())


def _sync_folder(path: Path) -> None:
    """Makes a rename survive a power cut.

    It does nothing on Windows, which cannot open a folder.
    """
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
