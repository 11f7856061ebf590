"""The data folder: files that are changed under a lock, and changes that wait to be saved.

A file goes by its name within the folder, such as `players/sam/stars.jsonl`. Reading one does
without the `Writer`, which with pathlib and threading is slow to import.
"""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, BinaryIO

from arcade.errors import ArcadeError, cause_of
from arcade.storage.folders import JOURNAL

if TYPE_CHECKING:
    from pathlib import Path

    from arcade.storage.writer import Writer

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
_Batch = list[tuple[str, str, Edit]]  # the file, its kind and the edit


class Disk:
    """Trouble here never stops a game: it goes to `report`, in words for the player.

    A change shows in what is read from the moment that it is made. If it cannot be saved it waits,
    and is tried again at every later save.
    """

    def __init__(self, folder: str, report: Callable[[str], None]) -> None:
        self._folder = os.path.join(folder, "")
        self._report = report
        self._reported: set[str] = set()
        self._waiting: dict[Hashable, _Batch] = {}
        self._failures: dict[str, str] = {}  # why each kind of thing could not be saved
        self._recovered = False
        self._batch: _Batch | None = None
        self._read_in_batch: dict[str, bytes] = {}

    @cached_property
    def _writer(self) -> "Writer":
        """The main thread always comes to it first, since it makes the change that is saved."""
        from arcade.storage.writer import Writer

        return Writer(self._folder, self.report)

    @property
    def folder(self) -> "Path":
        return self._writer.folder

    @property
    def unsaved(self) -> bool:
        """Whether something could not be saved."""
        return bool(self._failures)

    def report(self, message: str) -> None:
        """Once only: a file that is read at every turn should not complain at every turn."""
        if message not in self._reported:
            self._reported.add(message)
            self._report(message)

    def lock(self, seconds: float = _LOCK_SECONDS) -> AbstractContextManager[None]:
        return self._writer.lock(seconds)

    def path(self, name: str) -> str:
        """As a message gives it."""
        return self._folder + name.replace("/", os.sep)

    def open(self, name: str) -> BinaryIO:
        """The file as it is stored, without the changes that are waiting."""
        return open(self.path(name), "rb")

    def stat(self, name: str) -> os.stat_result | None:
        try:
            return os.stat(self.path(name))
        except OSError:
            return None

    def read(self, name: str) -> bytes:
        """The file's content, with the changes that are waiting. A missing file is an empty one."""
        edits = [edit for its, _, edit in self._edits() if its == name]
        data = self._stored(name)
        for edit in edits:
            with suppress(ArcadeError):
                data = _applied(edit(data), data)
        return data

    def names_in(self, folder: str) -> set[str]:
        """Of the files in a folder, those waiting to be written included."""
        self._recover()
        waiting = (file.rpartition("/") for file, _, _ in self._edits())
        names = {name for its_folder, _, name in waiting if its_folder == folder}
        with suppress(OSError):
            names.update(os.listdir(self.path(folder)))
        return names

    def change(self, name: str, kind: str, edit: Edit, *, later: Hashable = None) -> None:
        """With `later`, the caller does not wait, and the edit supersedes any that is still
        waiting with the same value."""
        if self._batch is not None:
            self._batch.append((name, kind, edit))
        elif later is None:
            self._enqueue(object(), [(name, kind, edit)])
            self.save()
        else:
            self._enqueue((name, later), [(name, kind, edit)])
            self.in_background(self.save)

    @contextmanager
    def together(self) -> Iterator[None]:
        """No other window writes during the block, and its changes are all saved or none is."""
        if self._batch is not None:
            yield
            return
        with self._writer.turn, ExitStack() as stack:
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
            self.save(patient=self._writer.has_lock)

    def write(self, name: str, data: bytes, seconds: float = _LOCK_SECONDS) -> None:
        """At once, in a folder that exists. Unlike a change, it raises `OSError` if it fails."""
        self._writer.write(name, data, seconds)

    def keep_copy(self, name: str, ending: str, data: bytes) -> bool:
        """Says whether the copy is new."""
        if is_new := not self.stat(name + ending):
            self.write(name + ending, data)
        return is_new

    def save(self, *, patient: bool = True) -> None:
        """Saves whatever is waiting."""
        with self._writer.turn:
            failures: dict[str, str] = {}
            for key, batch in self._waiting.copy().items():
                try:
                    with self.lock(_LOCK_SECONDS * patient):
                        self._commit(batch)
                except (OSError, ArcadeError) as error:
                    failures.setdefault(batch[0][1], _cause(error, self.path(batch[0][0])))
                    if isinstance(error, TimeoutError):
                        break
                else:
                    with self._writer.waiting_guard:
                        if self._waiting.get(key) is batch:
                            del self._waiting[key]
            for kind in [kind for kind in failures if kind not in self._failures][:1]:
                self._report(f"Could not save the {kind}: {failures[kind]}")
            self._failures = failures

    def in_background(self, work: Callable[[], object]) -> None:
        self._writer.start(work)

    def retry(self) -> None:
        if self._failures:
            self.in_background(self.save)

    def close(self) -> None:
        self.save()
        if self._failures:
            cause = next(iter(self._failures.values()))
            self._report(f"Your latest play could still not be saved: {cause}")

    def _enqueue(self, key: Hashable, batch: _Batch) -> None:
        with self._writer.waiting_guard:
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
                if self.stat(JOURNAL):
                    stack.enter_context(self.lock())

    def _stored(self, name: str) -> bytes:
        self._recover()
        if name in self._read_in_batch:
            return self._read_in_batch[name]
        with ExitStack() as stack:
            if sys.platform == "win32" and self.stat(name):
                # Windows cannot replace a file that is open, so there readers queue too.
                with suppress(OSError):
                    stack.enter_context(self.lock())
            try:
                data = stack.enter_context(self.open(name)).read()
            except (FileNotFoundError, NotADirectoryError):
                data = b""
        if self._batch is not None and self._writer.has_lock:
            self._read_in_batch[name] = data
        return data

    def _commit(self, batch: _Batch) -> None:
        self._writer.finish_interrupted()  # the batch before may have failed half way
        contents: dict[str, bytes] = {}
        additions: dict[str, bytes] = {}
        for name, _, edit in batch:
            old = contents[name] if name in contents else self._stored(name)
            old += additions.get(name, b"")
            if (rewrite := edit(old)) is None or (rewrite.data == old and not rewrite.copies):
                continue
            for ending in rewrite.copies:
                if not self.stat(name + ending):
                    contents.setdefault(name + ending, old)
            if rewrite.at_the_end and old and name not in contents:
                additions[name] = additions.get(name, b"") + rewrite.data
            else:
                contents[name] = _applied(rewrite, old)
                additions.pop(name, None)
        self._read_in_batch.clear()
        self._writer.commit(contents, additions)


def _applied(rewrite: Rewrite | None, old: bytes) -> bytes:
    if rewrite is None:
        return old
    return old + rewrite.data if rewrite.at_the_end else rewrite.data


def _cause(error: Exception, path: str) -> str:
    return f"{cause_of(error)} ({path})." if isinstance(error, OSError) else str(error)
