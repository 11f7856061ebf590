"""What a terminal can tell a scene. Keys have one name each, whatever the platform sent."""

from enum import Enum, auto

ARROWS = ("up", "down", "left", "right")
NAMED_KEYS = (
    *ARROWS,
    *(f"shift-{arrow}" for arrow in ARROWS),
    *("enter", "space", "tab", "backspace", "delete", "escape"),
    *("home", "end", "page-up", "page-down"),
    *(f"f{number}" for number in range(1, 13)),
)


class _Input:
    """Equal by value, but never to another kind of input, as tuples would be."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"


class Key(_Input):
    def __init__(self, name: str) -> None:
        self.name = name  # the character itself, or one of `NAMED_KEYS`

    @property
    def text(self) -> str:
        """What the key types, if anything."""
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    DRAG = auto()  # the mouse moved with a button down
    RELEASE = auto()  # the button came up


class Click(_Input):
    def __init__(self, row: int, column: int, button: Button = Button.LEFT) -> None:
        self.row = row
        self.column = column
        self.button = button


class Wheel(_Input):
    def __init__(self, rows: int) -> None:
        self.rows = rows  # down is positive


class Paste(_Input):
    def __init__(self, text: str) -> None:
        self.text = text


class Notice(Enum):
    REDRAW = auto()  # Ctrl-L, a resized window, or the game came back from Ctrl-Z
    QUIT = auto()  # Ctrl-C, SIGTERM or a closed terminal


Input = Key | Click | Wheel | Paste
Event = Input | Notice
