"""Where settings and data live.

Outside Windows the rules stand here rather than in platformdirs, whose answers have changed between
its versions, and whose import is a tenth of the game's start.
"""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from arcade.errors import ArcadeError

JOURNAL = ".journal"  # in the data folder, while a change to several files is unfinished

_APPLICATION = "curses-arcade"


@dataclass(frozen=True)
class Folders:
    data: str
    settings: str

    @classmethod
    def find(cls, platform: str = sys.platform) -> "Folders":
        if home := os.environ.get("ARCADE_HOME"):
            folder = _whole_path(home)
            return cls(folder, folder)
        if platform == "win32":
            folder = platformdirs.user_data_dir(_APPLICATION, appauthor=False)
            return cls(folder, folder)
        data, settings = _named_by("XDG_DATA_HOME"), _named_by("XDG_CONFIG_HOME")
        if platform == "darwin":
            # Which of the two an earlier release used depended on its platformdirs.
            usual = _whole_path("~", "Library", "Application Support", _APPLICATION)
            return cls(
                _used_last(data or usual, usual, "*.jsonl", "library/*", "players/*/*"),
                _used_last(settings or usual, usual, "settings.toml"),
            )
        return cls(
            data or _whole_path("~", ".local", "share", _APPLICATION),
            settings or _whole_path("~", ".config", _APPLICATION),
        )

    @property
    def settings_file(self) -> str:
        return os.path.join(self.settings, "settings.toml")


def _whole_path(*parts: str) -> str:
    path = os.path.expanduser(os.path.join(*parts))
    if path.startswith("~"):
        raise ArcadeError(f"There is no home folder for {path}; set ARCADE_HOME to a whole path.")
    # Not `abspath`, which would take `link/..` for another folder than the system does.
    return path if os.path.isabs(path) else os.path.join(os.getcwd(), path)


def _named_by(variable: str) -> str | None:
    base = os.environ.get(variable, "")
    return os.path.join(base, _APPLICATION) if os.path.isabs(base) else None


def _used_last(preferred: str, other: str, *patterns: str) -> str:
    def last_change(folder: str) -> float:

        paths = (path for pattern in patterns for path in Path(folder).glob(pattern))
        return max((path.lstat().st_mtime for path in paths), default=0)

    return other if other == preferred else max(preferred, other, key=last_change)
