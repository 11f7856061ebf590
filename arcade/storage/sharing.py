"""One Hall of Fame among several installations, through a folder that all can reach.

Each writes one file there and reads the others'. This runs in a process of its own, since the
folder may be slow.
"""

import os
import platform
import stat
from contextlib import closing
from pathlib import Path

from arcade.digest import digest
from arcade.errors import ArcadeError, cause_of
from arcade.storage.database import SaveError
from arcade.storage.exchange import export_scores, import_scores
from arcade.storage.safe_write import write_safely
from arcade.storage.store import Contents, Store

INSTALLATION = "installation"  # preferences
_FILES_READ = "shared_files_read"
_MOST_FILES = 1000


def share(data: Path, contents: Contents, shared: str) -> list[str]:
    """Returns what the player should be told."""
    folder = Path(shared)
    if not os.path.isdir(folder):  # noqa: PTH112 - Path's raises where it may not look
        return [f"The shared folder {folder} is missing. Scores are kept here until it is back."]
    messages: list[str] = []
    with closing(Store(data, contents, messages.append)) as store:
        try:
            _exchange(store, folder)
        except SaveError as error:
            messages.append(str(error))
    return messages


def _exchange(store: Store, folder: Path) -> None:
    own_file, report = folder / _own_file_name(store), store.database.report
    try:
        _publish(store, own_file)
    except OSError as error:
        report(f"Could not write to the shared folder {folder}: {cause_of(error)}.")
    read_before, read = store.preferences.value(_FILES_READ) or [], []
    for path in sorted(folder.glob("scores-*.jsonl"))[:_MOST_FILES]:
        if path != own_file and (mark := _mark(path)):
            if mark not in read_before:
                _take_in(store, path)
            read.append(mark)
    store.preferences.remember(_FILES_READ, read)


def _own_file_name(store: Store) -> str:
    with store.database.transaction():
        installation = store.preferences.value(INSTALLATION) or os.urandom(8).hex()
        store.preferences.remember(INSTALLATION, installation)
    # A data folder that was copied to another machine is another installation.
    own = f"{installation} {platform.node()} {store.database.folder}".encode(errors="replace")
    return f"scores-{digest(own, 8)}.jsonl"


def _publish(store: Store, path: Path) -> None:
    entries = [entry for entry in store.hall.file.entries() if not entry.imported]
    data = export_scores(entries)
    if path.read_bytes() != data if path.is_file() else entries:
        write_safely(path, data, through_links=False)


def _mark(path: Path) -> str:
    """Changes when the file does, and is empty for anything but a plain file."""
    try:
        facts = path.stat()
    except OSError:
        return ""
    mark = f"{path} {facts.st_size} {facts.st_mtime_ns} {facts.st_mode}".encode(errors="replace")
    return digest(mark, 8) if stat.S_ISREG(facts.st_mode) else ""


def _take_in(store: Store, path: Path) -> None:
    try:
        if refusal := import_scores(store.hall, path).refusal:
            store.database.report(f"In {path}, {refusal}")
    except SaveError:
        raise
    except ArcadeError as error:
        store.database.report(str(error))
