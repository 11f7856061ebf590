"""Replaces a file so that a crash or a full disk leaves either the old one or the new, whole."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

PRIVATE = 0o600  # for every copy of saved data, so that none is more readable than its original


def write_safely(
    path: Path, data: bytes, *, through_links: bool = True, mode: int | None = None
) -> None:
    """Without a `mode`, a file that exists keeps its own.

    Two processes must not write one path at once. They share the temporary name, so that what a
    killed process left behind does not pile up.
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
    """For a file that was made in a private folder on the same drive."""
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
    """A rename lasts only once its folder is synced. Windows cannot open a folder."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
