"""What a scene can know of the clipboard."""

from enum import Enum, auto
from typing import Protocol


class Copying(Enum):
    UNDER_WAY = auto()
    DONE = auto()
    ASKED_THE_TERMINAL = auto()  # which never says whether it has taken the text
    FAILED = auto()


class Clipboard(Protocol):
    def copy(self, text: str) -> None:
        """Begins, without waiting. To be followed by `poll` for as long as it is under way."""

    def poll(self) -> Copying:
        """Carries the latest copy on, and says how it stands."""
