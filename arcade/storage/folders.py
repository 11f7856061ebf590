"""Where settings and data live.

Outside Windows the rules stand here rather than in platformdirs, whose answers have changed between
its versions, and whose import is a tenth of the game's start.
"""

import os
import sys
from pathlib import Path
from typing import NamedTuple

_APPLICATION = "curses-arcade"


class Folders(NamedTuple):
    data: Path
    settings: Path

    @classmethod
    def find(cls, platform: str = sys.platform) -> "Folders":
        if home := os.environ.get("ARCADE_HOME"):
            folder = Path(home).expanduser().absolute()
            return cls(folder, folder)
        if platform == "win32":
            import platformdirs

            folder = platformdirs.user_data_path(_APPLICATION, appauthor=False)
            return cls(folder, folder)
        data, settings = _named_by("XDG_DATA_HOME"), _named_by("XDG_CONFIG_HOME")
        if platform == "darwin":
            # Which of the two an earlier release used depended on its platformdirs.
            usual = Path.home() / "Library/Application Support" / _APPLICATION
            return cls(
                _used_last(data or usual, usual, "*.jsonl", "library/*", "players/*/*"),
                _used_last(settings or usual, usual, "settings.toml"),
            )
        return cls(
            data or Path.home() / ".local/share" / _APPLICATION,
            settings or Path.home() / ".config" / _APPLICATION,
        )


def _named_by(variable: str) -> Path | None:
    base = Path(os.environ.get(variable, ""))
    return base / _APPLICATION if base.is_absolute() else None


def _used_last(preferred: Path, other: Path, *patterns: str) -> Path:
    def last_change(folder: Path) -> float:
        paths = (path for pattern in patterns for path in folder.glob(pattern))
        return max((path.lstat().st_mtime for path in paths), default=0)

    return other if other == preferred else max(preferred, other, key=last_change)
