"""The interface through which scenes copy text to the clipboard."""

from enum import Enum, auto
from typing import Protocol


class Copying(Enum):
    UNDER_WAY = auto()
    DONE = auto()
    ASKED_THE_TERMINAL = auto()  # a terminal never says whether it has taken the text
    FAILED = auto()


class Clipboard(Protocol):
    def copy(self, text: str) -> None:
        """Starts to copy the text, without waiting. Call `poll` until the copy has ended."""

    def poll(self) -> Copying:
        """Continues the latest copy, and returns its state."""
