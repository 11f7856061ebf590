"""The commands whose keys the settings file can change, and the keys that they start with."""

from collections.abc import Mapping
from enum import Enum

from arcade.screen.events import NAMED_KEYS
from arcade.storage.settings import SettingsError


class Command(Enum):
    """Where it works, and then its keys."""

    LEFT = "everywhere", "left", "h", "a"
    UP = "everywhere", "up", "k", "w"
    DOWN = "everywhere", "down", "j", "s"
    RIGHT = "everywhere", "right", "l", "d"
    SELECT = "everywhere", "enter", "space"
    HELP = "everywhere", "?", "f1"
    BACK = "everywhere", "q", "escape"
    HALL_OF_FAME = "everywhere", "f"
    WATCH = "everywhere", "v"

    RUN_LEFT = "sokoban", "shift-left", "H", "A"
    RUN_UP = "sokoban", "shift-up", "K", "W"
    RUN_DOWN = "sokoban", "shift-down", "J", "S"
    RUN_RIGHT = "sokoban", "shift-right", "L", "D"
    UNDO = "sokoban", "u", "z", "backspace"
    UNDO_PUSH = "sokoban", "U"
    REDO = "sokoban", "y"
    RESTART = "sokoban", "r"
    NEXT_LEVEL = "sokoban", "n"
    PREVIOUS_LEVEL = "sokoban", "p"
    RANDOM_LEVEL = "sokoban", "g"
    LEVELS = "sokoban", "tab"
    HINT = "sokoban", "i"
    GO_BACK = "sokoban", "b"
    CURSOR = "sokoban", "c"
    PASTE = "sokoban", "m"
    EDIT = "sokoban", "e"
    DEAD_SQUARES = "sokoban", "x"
    WARNINGS = "sokoban", "!"

    PAUSE = "pairs", "p"
    NEW_GAME = "pairs", "r"
    SET_UP = "pairs", "o"

    def meets(self, other: "Command") -> bool:
        places = {self.value[0], other.value[0]}
        return len(places) == 1 or "everywhere" in places


Keymap = Mapping[Command, tuple[str, ...]]


def keymap(wanted: Mapping[str, list[str]]) -> Keymap:
    """The defaults with the settings file's changes. A chosen key leaves its old command."""
    commands = {command.name.lower(): command for command in Command}
    keys: dict[Command, tuple[str, ...]] = {command: command.value[1:] for command in Command}
    for name, chosen in wanted.items():
        if name not in commands:
            raise SettingsError(f"keys.{name} is unknown; a key", f"one of {', '.join(commands)}")
        if any(key not in NAMED_KEYS and (len(key) != 1 or key <= " ") for key in chosen):
            raise SettingsError(f"keys.{name}", f"one character or one of {', '.join(NAMED_KEYS)}")
        keys[commands[name]] = tuple(chosen)
    for name, chosen in wanted.items():
        for other in Command:
            if other is commands[name] or not other.meets(commands[name]):
                continue
            kept = tuple(key for key in keys[other] if key not in chosen)
            if not kept or (kept != keys[other] and other.name.lower() in wanted):
                raise SettingsError(
                    f"keys.{name}", f"a key that {other.name.lower()} does not need"
                )
            keys[other] = kept
    return keys
