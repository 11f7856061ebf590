"""Changes several files as one: after a kill or a full disk, all have changed or none has.

The new contents are staged beside their files, and then the journal is written. From that moment
the change counts, and whoever next takes the folder's lock finishes it.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from arcade.storage.safe_write import stage, staged, sync_folder, unstage, write_safely

JOURNAL = ".journal"


def commit(folder: Path, contents: Mapping[Path, bytes], additions: Mapping[Path, bytes]) -> None:
    """Empty content removes a file. An addition goes at the end of a file too big to rewrite."""
    written = {path: data for path, data in contents.items() if data}
    for path in written:
        path.parent.mkdir(parents=True, exist_ok=True)
    if len(contents) == len(written) == 1 and not additions:
        write_safely(*written.popitem())
        return

    def name(path: Path) -> str:
        return path.relative_to(folder).as_posix()

    sizes = {path: path.stat().st_size for path in additions}
    plan = {
        "add": [(name(path), sizes[path], data.decode()) for path, data in additions.items()],
        "replace": list(map(name, written)),
        "remove": [name(path) for path in contents if path not in written],
    }
    try:
        for path, data in written.items():
            stage(path.resolve(), data)
        for parent in {path.resolve().parent for path in written}:
            sync_folder(parent)
        write_safely(folder / JOURNAL, json.dumps(plan).encode())
        for path, data in additions.items():  # the last step that needs room
            _write_at(path, sizes[path], data)
    except OSError:
        for path, size in sizes.items():
            os.truncate(path, size)
        (folder / JOURNAL).unlink(missing_ok=True)
        for path in written:
            unstage(path.resolve())
        raise
    _put_in_place(folder, list(written), [path for path in contents if path not in written])


def finish_interrupted(folder: Path) -> None:
    try:
        plan = json.loads((folder / JOURNAL).read_bytes())
        additions = [(folder / name, int(at), text.encode()) for name, at, text in plan["add"]]
        replaced, removed = ([folder / name for name in plan[k]] for k in ("replace", "remove"))
    except FileNotFoundError:
        return
    except (ValueError, LookupError, TypeError, AttributeError):
        (folder / JOURNAL).unlink()  # it is written whole, so this is none of ours
        return
    for path, size, data in additions:
        with suppress(FileNotFoundError):
            _write_at(path, min(size, path.stat().st_size), data)
    _put_in_place(folder, replaced, removed)


def _write_at(path: Path, offset: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _put_in_place(folder: Path, replaced: list[Path], removed: list[Path]) -> None:
    targets = [path.resolve() for path in replaced]
    for path in targets:
        with suppress(FileNotFoundError):  # renamed before the kill
            staged(path).replace(path)
    for path in removed:
        path.unlink(missing_ok=True)
    for parent in {path.parent for path in (*targets, *removed)}:
        sync_folder(parent)
    (folder / JOURNAL).unlink()
    sync_folder(folder)
