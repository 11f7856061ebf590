"""Where settings and data live."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs

from arcade.errors import ArcadeError

APPLICATION = "curses-arcade"


@dataclass(frozen=True)
class Folders:
    data: Path
    settings: Path

    @classmethod
    def find(cls) -> "Folders":
        try:
            if home := os.environ.get("ARCADE_HOME"):
                return cls(*[Path(home).expanduser().absolute()] * 2)
            usual = PlatformDirs(APPLICATION, appauthor=False)
            return cls(usual.user_data_path.expanduser(), usual.user_config_path.expanduser())
        except RuntimeError:
            raise ArcadeError("There is no home folder; set ARCADE_HOME to a full path.") from None

    @property
    def settings_file(self) -> Path:
        return self.settings / "settings.toml"
