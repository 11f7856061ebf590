"""The events that a terminal sends to a scene. A key has the same name on every platform."""

from dataclasses import dataclass
from enum import Enum, auto

ARROWS = ("up", "down", "left", "right")
NAMED_KEYS = (
    *ARROWS,
    *(f"shift-{arrow}" for arrow in ARROWS),
    *("enter", "space", "tab", "backspace", "delete", "escape", "ctrl-u"),
    *("home", "end", "page-up", "page-down"),
    *(f"f{number}" for number in range(1, 13)),
)


@dataclass(frozen=True)
class Key:
    name: str  # the character itself, or one of `NAMED_KEYS`

    @property
    def text(self) -> str:
        """What the key types, if anything."""
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    DRAG = auto()  # the mouse moved with a button down
    RELEASE = auto()  # the button came up


@dataclass(frozen=True)
class Click:
    row: int
    column: int
    button: Button = Button.LEFT
    is_repeat: bool = False  # the second press of a double click


@dataclass(frozen=True)
class Wheel:
    rows: int  # down is positive


@dataclass(frozen=True)
class Paste:
    text: str


class Notice(Enum):
    REDRAW = auto()  # Ctrl-L, a resized window, or the game came back from Ctrl-Z
    QUIT = auto()  # Ctrl-C, SIGTERM or a closed terminal


Input = Key | Click | Wheel | Paste
Event = Input | Notice
