"""The data folder: files that are changed under a lock, and changes that wait to be saved."""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock, RLock, Thread

from arcade.errors import ArcadeError, cause_of
from arcade.storage.journal import JOURNAL, commit, finish_interrupted
from arcade.storage.safe_write import write_safely

_LOCK_SECONDS = 5


class Rewrite:
    """A file's new content, and the endings of the copies to be kept of its old."""

    def __init__(self, data: bytes, *, at_the_end: bool = False, copies: tuple[str, ...] = ()):
        self.data = data  # none removes the file
        self.at_the_end = at_the_end
        self.copies = copies


# From what a file holds now; None leaves it alone. An edit may be run again, on its own result or
# on another window's, so it must say what is to be true and not what is to be done.
Edit = Callable[[bytes], Rewrite | None]
_Batch = list[tuple[Path, str, Edit]]


def _in_a_thread(work: Callable[[], object]) -> None:
    Thread(target=work, daemon=True).start()


class Disk:
    """Trouble here never stops a game: it goes to `report`, in words for the player.

    A change shows in what is read from the moment that it is made. If it cannot be saved it waits,
    and is tried again at every later save.
    """

    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self.folder = folder
        self.in_background = _in_a_thread
        self._report = report
        self._reported: set[str] = set()
        self._waiting: dict[Hashable, _Batch] = {}
        self._waiting_guard = Lock()
        self._failures: dict[str, str] = {}  # why each kind of thing could not be saved
        self._writer = RLock()
        self._locked = False
        self._recovered = False
        self._batch: _Batch | None = None
        self._read_in_batch: dict[Path, bytes] = {}

    @property
    def unsaved(self) -> bool:
        """Whether something could not be saved."""
        return bool(self._failures)

    def report(self, message: str) -> None:
        """Once only: a file that is read at every turn should not complain at every turn."""
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)

    @contextmanager
    def lock(self, seconds: float = _LOCK_SECONDS) -> Iterator[None]:
        from arcade.storage.locking import locked  # slow to import, and reading does without it

        with self._writer, ExitStack() as stack:
            if not self._locked:
                self.folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(locked(self.folder, seconds, self.report))
                self._locked = True
                stack.callback(setattr, self, "_locked", False)
                finish_interrupted(self.folder)
            yield

    def read(self, path: Path) -> bytes:
        """The file's content, with the changes that are waiting. A missing file is an empty one."""
        edits = [edit for its, _, edit in self._edits() if its == path]
        data = self._stored(path)
        for edit in edits:
            with suppress(ArcadeError):
                data = _applied(edit(data), data)
        return data

    def names_in(self, folder: Path) -> set[str]:
        """Of the files in a folder, those waiting to be written included."""
        self._recover()
        names = {path.name for path, _, _ in self._edits() if path.parent == folder}
        with suppress(OSError):
            names.update(os.listdir(folder))  # noqa: PTH208 - ten times quicker than making Paths
        return names

    def change(self, path: Path, kind: str, edit: Edit, *, later: Hashable = None) -> None:
        """With `later`, the caller does not wait, and the edit supersedes any that is still
        waiting with the same value."""
        if self._batch is not None:
            self._batch.append((path, kind, edit))
        elif later is None:
            self._enqueue(object(), [(path, kind, edit)])
            self.save()
        else:
            self._enqueue((path, later), [(path, kind, edit)])
            self.in_background(self.save)

    @contextmanager
    def together(self) -> Iterator[None]:
        """No other window writes during the block, and its changes are all saved or none is."""
        if self._batch is not None:
            yield
            return
        with self._writer, ExitStack() as stack:
            with suppress(OSError):  # `save` will say so
                stack.enter_context(self.lock())
            stack.callback(self._read_in_batch.clear)
            batch: _Batch = []
            self._batch = batch
            try:
                yield
            finally:
                self._batch = None
            self._enqueue(object(), batch)
            self.save(patient=self._locked)

    def keep_copy(self, path: Path, ending: str, data: bytes) -> bool:
        """Says whether the copy is new."""
        copy = path.with_name(path.name + ending)
        if copy.exists():
            return False
        with self.lock():
            write_safely(copy, data)
        return True

    def save(self, *, patient: bool = True) -> None:
        """Saves whatever is waiting."""
        with self._writer:
            failures: dict[str, str] = {}
            for key, batch in self._waiting.copy().items():
                try:
                    with self.lock(_LOCK_SECONDS * patient):
                        self._commit(batch)
                except (OSError, ArcadeError) as error:
                    failures.setdefault(batch[0][1], _cause(error, batch[0][0]))
                    if isinstance(error, TimeoutError):
                        break
                else:
                    with self._waiting_guard:
                        if self._waiting.get(key) is batch:
                            del self._waiting[key]
            for kind in [kind for kind in failures if kind not in self._failures][:1]:
                self._report(f"Could not save the {kind}: {failures[kind]}")
            self._failures = failures

    def retry(self) -> None:
        if self._failures:
            self.in_background(self.save)

    def close(self) -> None:
        self.save()
        if self._failures:
            cause = next(iter(self._failures.values()))
            self._report(f"Your latest play could still not be saved: {cause}")

    def _enqueue(self, key: Hashable, batch: _Batch) -> None:
        with self._waiting_guard:
            self._waiting.pop(key, None)
            if batch:
                self._waiting[key] = batch

    def _edits(self) -> _Batch:
        batches = [*self._waiting.copy().values(), self._batch or []]
        return [each for batch in batches for each in batch]

    def _recover(self) -> None:
        if not self._recovered:
            self._recovered = True
            with suppress(OSError), ExitStack() as stack:
                if (self.folder / JOURNAL).exists():
                    stack.enter_context(self.lock())

    def _stored(self, path: Path) -> bytes:
        self._recover()
        if path in self._read_in_batch:
            return self._read_in_batch[path]
        with ExitStack() as stack:
            if sys.platform == "win32" and path.exists():
                # Windows cannot replace a file that is open, so there readers queue too.
                with suppress(OSError):
                    stack.enter_context(self.lock())
            try:
                data = path.read_bytes()
            except (FileNotFoundError, NotADirectoryError):
                data = b""
        if self._batch is not None and self._locked:
            self._read_in_batch[path] = data
        return data

    def _commit(self, batch: _Batch) -> None:
        finish_interrupted(self.folder)  # the batch before may have failed half way
        contents: dict[Path, bytes] = {}
        additions: dict[Path, bytes] = {}
        for path, _, edit in batch:
            old = contents[path] if path in contents else self._stored(path)
            old += additions.get(path, b"")
            if (rewrite := edit(old)) is None or (rewrite.data == old and not rewrite.copies):
                continue
            for ending in rewrite.copies:
                if not (copy := path.with_name(path.name + ending)).exists():
                    contents.setdefault(copy, old)
            if rewrite.at_the_end and old and path not in contents:
                additions[path] = additions.get(path, b"") + rewrite.data
            else:
                contents[path] = _applied(rewrite, old)
                additions.pop(path, None)
        self._read_in_batch.clear()
        if contents or additions:
            commit(self.folder, contents, additions)


def _applied(rewrite: Rewrite | None, old: bytes) -> bytes:
    if rewrite is None:
        return old
    return old + rewrite.data if rewrite.at_the_end else rewrite.data


def _cause(error: Exception, path: Path) -> str:
    return f"{cause_of(error)} ({path})." if isinstance(error, OSError) else str(error)
