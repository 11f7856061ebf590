"""Where the old files are. On macOS, that may be the Library or the folder that XDG names."""

import os
import sys
from pathlib import Path

from arcade.storage.folders import APPLICATION, Folders
from arcade.storage.safe_write import write_safely

JOURNAL = ".journal"


def names_in(folder: Path) -> list[str]:
    """Unlike a glob, it does not take a folder that cannot be read for an empty one."""
    try:
        return [path.name for path in folder.iterdir()]
    except (FileNotFoundError, NotADirectoryError):
        return []


def has_old_files(folder: Path) -> bool:
    signs = "library", "players", "solver", JOURNAL
    return any(name.endswith(".jsonl") or name in signs for name in names_in(folder))


def old_data_folder(new: Path) -> Path:
    return _used_last("XDG_DATA_HOME", "*.jsonl", "library/*", "players/*/*") or new


def bring_settings() -> None:
    if folder := _used_last("XDG_CONFIG_HOME", "settings.toml"):
        old, new = folder / "settings.toml", Folders.find().settings_file
        if old.is_file() and not new.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            write_safely(new, old.read_bytes())


def _used_last(variable: str, *patterns: str) -> Path | None:
    """None where there was never a choice."""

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
