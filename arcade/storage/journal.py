"""Changes several files as one: after a kill or a full disk, all have changed or none has.

The new contents are staged beside their files, and then the journal is written. From that moment
the change counts, and whoever next takes the folder's lock finishes it.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from arcade.storage.folders import JOURNAL
from arcade.storage.safe_write import stage, staged, sync_folder, unstage, write_safely


def commit(folder: Path, contents: Mapping[str, bytes], additions: Mapping[str, bytes]) -> None:
    """Empty content removes a file. An addition goes at the end of a file too big to rewrite."""
    written = {folder / name: data for name, data in contents.items() if data}
    for path in written:
        path.parent.mkdir(parents=True, exist_ok=True)
    if len(contents) == len(written) == 1 and not additions:
        write_safely(*written.popitem())
        return

    sizes = {name: (folder / name).stat().st_size for name in additions}
    removed = [name for name, data in contents.items() if not data]
    plan = {
        "add": [(name, sizes[name], data.decode()) for name, data in additions.items()],
        "replace": [name for name in contents if name not in removed],
        "remove": removed,
    }
    try:
        for path, data in written.items():
            stage(path.resolve(), data)
        for parent in {path.resolve().parent for path in written}:
            sync_folder(parent)
        write_safely(folder / JOURNAL, json.dumps(plan).encode())
        for name, data in additions.items():  # the last step that needs room
            _write_at(folder / name, sizes[name], data)
    except OSError:
        for name, size in sizes.items():
            os.truncate(folder / name, size)
        (folder / JOURNAL).unlink(missing_ok=True)
        for path in written:
            unstage(path.resolve())
        raise
    _put_in_place(folder, list(written), [folder / name for name in removed])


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
