"""Finds the old files. On macOS, they may be in the Library or in the folder that XDG names."""

import os
import sys
from pathlib import Path

from arcade.digest import digest
from arcade.storage.database.copies import HALL_FILE
from arcade.storage.folders import APPLICATION, Folders
from arcade.storage.hall.file import FORMAT, hall_version_in
from arcade.storage.safe_write import write_safely

JOURNAL = ".journal"

_OLD_NAMES = {"library", "players", "solver", JOURNAL} | {
    f"{stem}.jsonl" for stem in ("choices", "encodings", "names", "pairs-rivalries", "sharing")
}


def names_in(folder: Path) -> list[str]:
    """Lists a folder. Unlike a glob, it raises an error if the folder cannot be read."""
    try:
        return [path.name for path in folder.iterdir()]
    except (FileNotFoundError, NotADirectoryError):
        return []


def fingerprint_of_old_files(folder: Path) -> str:
    """Returns a hash that changes when the old files do, or "" if there are none."""
    paths = [folder / name for name in _OLD_NAMES.intersection(names_in(folder))]
    paths += [*folder.glob("library/*"), *folder.glob("players/*/*")]
    facts = {f"{path.relative_to(folder).as_posix()} {_size(path)}" for path in paths}
    # An old Hall of Fame goes by its size alone, since it gets another name when it is replaced.
    halls = list(folder.glob(f"{HALL_FILE}.version-*"))
    if 0 < hall_version_in(folder) < FORMAT.version:
        halls.append(folder / HALL_FILE)
    facts.update(str(_size(hall)) for hall in halls)
    return digest(os.fsencode("\n".join(sorted(facts))), 8) if facts else ""


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def old_data_folder(new: Path) -> Path:
    return _used_last("XDG_DATA_HOME", "*.jsonl", "library/*", "players/*/*") or new


def bring_settings() -> None:
    if folder := _used_last("XDG_CONFIG_HOME", "settings.toml"):
        old, new = folder / "settings.toml", Folders.find().settings_file
        if old.is_file() and not new.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            write_safely(new, old.read_bytes())


def _used_last(variable: str, *patterns: str) -> Path | None:
    """Returns the more recently used of the two folders on macOS, or None if there is no choice."""

    def last_change(folder: Path) -> float:
        paths = (path for pattern in patterns for path in folder.glob(pattern))
        return max((path.lstat().st_mtime for path in paths), default=0)

    if not _is_macos() or os.environ.get("ARCADE_HOME"):
        return None
    library = Path(os.path.expanduser("~/Library/Application Support"))  # noqa: PTH111 - no raise
    bases = Path(os.environ.get(variable, "")), library
    folders = (base / APPLICATION for base in bases if base.is_absolute())
    return max(folders, key=last_change, default=None)


def _is_macos() -> bool:
    return sys.platform == "darwin"
