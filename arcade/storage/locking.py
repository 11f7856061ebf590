"""One writer at a time in a folder, even on a drive that has no locks."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock

_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP}
# Unlike a lock, a marker outlives a process that is killed. No save takes this long.
_ABANDONED_SECONDS = 60


@contextmanager
def locked(folder: Path, seconds: float, report: Callable[[str], None]) -> Iterator[None]:
    """Raises `TimeoutError` if another writer keeps the folder for that long."""
    with ExitStack() as stack:
        try:
            _try_the_drive(folder / ".lock")
            stack.enter_context(filelock.FileLock(folder / ".lock", timeout=seconds))
        except (OSError, NotImplementedError) as error:
            if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
                raise
            report(f"The folder {folder} cannot be locked, so use one window at a time.")
            stack.enter_context(_marker(folder / ".writing", seconds))
        yield


def _try_the_drive(path: Path) -> None:
    """Some versions of filelock take a refusal for another writer, and some print a warning."""
    if sys.platform == "win32":
        return
    import fcntl

    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
    try:
        with suppress(BlockingIOError, PermissionError):  # another writer has it
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # a job forked just now would keep it
    finally:
        os.close(descriptor)


def _marker(path: Path, seconds: float) -> filelock.SoftFileLock:
    with suppress(FileNotFoundError):
        if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
            path.unlink()
    return filelock.SoftFileLock(path, timeout=seconds)
