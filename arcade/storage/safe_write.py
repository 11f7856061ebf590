"""Replaces a file so that a crash or a full disk leaves either the old one or the new, whole."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def write_safely(path: Path, data: bytes, *, through_links: bool = True) -> None:
    """Two processes must not write one path at once: they share the temporary name, so that what
    a killed process left behind does not pile up."""
    path = path.resolve() if through_links else path
    draft = path.with_name(f".{path.name}.tmp")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:  # never through a link that someone else has left there
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    """A rename lasts only once its folder is synced. Windows cannot open a folder."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
