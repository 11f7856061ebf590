"""One Hall of Fame among several installations, through a folder that all can reach.

Each writes one file there and reads the others'. This runs in a process of its own, since the
folder may be slow.
"""

import os
import platform
import stat
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from arcade.digest import digest
from arcade.errors import ArcadeError, cause_of
from arcade.storage.entries import Entry
from arcade.storage.exchange import export_scores, import_scores
from arcade.storage.record_file import RecordFile
from arcade.storage.records import Format, Record, get, get_list
from arcade.storage.safe_write import write_safely
from arcade.storage.store import Store

_MOST_FILES = 1000


class _State(NamedTuple):
    installation: str
    seen: list[str]  # a mark for each file as it was when it was last read

    def to_record(self) -> Record:
        return self._asdict()

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls(get(record, "installation", str), get_list(record, "seen", str))


def share(data: str, entry_types: Sequence[Callable[[], type[Entry]]], shared: str) -> list[str]:
    """Returns what the player should be told."""
    folder = Path(shared)
    if not os.path.isdir(folder):  # noqa: PTH112 - Path's raises where it may not look
        return [f"The shared folder {folder} is missing. Scores are kept here until it is back."]
    messages: list[str] = []
    store = Store(data, messages.append, entry_types)
    file = RecordFile(store.disk, "sharing", Format("sharing"), _State.from_record)
    with store.together():
        state = file.read_one() or _State(os.urandom(8).hex(), [])
        file.write_one(state)
    if store.disk.unsaved:
        return messages
    # A data folder that was copied to another machine is another installation. Another spelling of
    # its path is not.
    own = f"{state.installation} {platform.node()} {Path(data)}".encode(errors="replace")
    own_file = folder / f"scores-{digest(own, 8)}.jsonl"
    try:
        _publish(store, own_file)
    except OSError as error:
        messages.append(f"Could not write to the shared folder {folder}: {cause_of(error)}.")
    seen: list[str] = []
    for path in sorted(folder.glob("scores-*.jsonl"))[:_MOST_FILES]:
        if path != own_file and (mark := _mark(path)):
            if mark not in state.seen:
                messages += _take_in(store, path)
            if not store.disk.unsaved:
                seen.append(mark)
    file.write_one(state._replace(seen=seen))
    return messages


def _publish(store: Store, path: Path) -> None:
    records = [record for record in store.hall.records() if not record["imported"]]
    data = export_scores(records)
    if path.read_bytes() != data if path.is_file() else records:
        write_safely(path, data, through_links=False)


def _mark(path: Path) -> str:
    """Changes when the file does, and is empty for anything but a plain file."""
    try:
        facts = path.stat()
    except OSError:
        return ""
    mark = f"{path} {facts.st_size} {facts.st_mtime_ns} {facts.st_mode}".encode(errors="replace")
    return digest(mark, 8) if stat.S_ISREG(facts.st_mode) else ""


def _take_in(store: Store, path: Path) -> list[str]:
    try:
        refusal = import_scores(store.hall, path).refusal
    except ArcadeError as error:
        return [str(error)]
    return [f"In {path}, {refusal}"] if refusal else []
