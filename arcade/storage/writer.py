"""The writing side of `Disk`: under the folder's lock, whole or not at all."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Lock, RLock, Thread

from arcade.storage import journal
from arcade.storage.safe_write import write_safely


class Writer:
    def __init__(self, folder: str, report: Callable[[str], None]) -> None:
        self.folder = Path(folder)
        self.turn = RLock()  # held by the one thread that may write
        self.waiting_guard = Lock()  # held while the changes that wait are added to or taken from
        self.has_lock = False
        self._report = report

    @contextmanager
    def lock(self, seconds: float) -> Iterator[None]:
        from arcade.storage.locking import locked  # slow to import, so left to the saving thread

        with self.turn, ExitStack() as stack:
            if not self.has_lock:
                self.folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(locked(self.folder, seconds, self._report))
                self.has_lock = True
                stack.callback(setattr, self, "has_lock", False)
                self.finish_interrupted()
            yield

    def finish_interrupted(self) -> None:
        journal.finish_interrupted(self.folder)

    def commit(self, contents: Mapping[str, bytes], additions: Mapping[str, bytes]) -> None:
        if contents or additions:
            journal.commit(self.folder, contents, additions)

    def write(self, name: str, data: bytes, seconds: float) -> None:
        with self.lock(seconds):
            write_safely(self.folder / name, data)

    def start(self, work: Callable[[], object]) -> None:
        Thread(target=work, daemon=True).start()
