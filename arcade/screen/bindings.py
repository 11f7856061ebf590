"""A scene's bindings drive its keys, footer, help and command list, so these cannot disagree."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

_KEY_LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "backspace": "Bksp",
    "ctrl-u": "Ctrl-U",
    "delete": "Del",
    "page-up": "PgUp",
    "page-down": "PgDn",
}


def always() -> bool:
    return True


@dataclass(frozen=True, eq=False)
class Binding:
    keys: tuple[str, ...]
    action: Callable[[], object]
    help: str = ""  # its line in the help; bindings with the same text share a line
    footer: str = ""  # its word in the footer, if any; equal words are shown once
    when: Callable[[], object] = always
    label: str = ""  # its line in the command list, if that differs from the help
    names: tuple[str, ...] = ()  # the names of the commands that its keys come from
    keeps_keys: bool = False  # even if the player has given them to another command
    repeats: bool = False  # in the footer, each press of a double click counts
    routine: bool = False  # a move or a digit, which the command list puts last


def key_label(key: str) -> str:
    if key.startswith("shift-"):
        return "Shift" + key_label(key.removeprefix("shift-"))
    return _KEY_LABELS.get(key, key.capitalize() if len(key) > 1 else key)


def shared_label(keys: Iterable[str]) -> str:
    """Joins several keys into one label, such as `←↑↓→` or `PgUp/PgDn`."""
    labels = list(map(key_label, keys))
    if len(labels) > 1 and all(label.startswith("Shift") for label in labels):
        return "Shift+" + "".join(label.removeprefix("Shift") for label in labels)
    return ("" if all(len(label) == 1 for label in labels) else "/").join(labels)


def help_rows(bindings: Iterable[Binding]) -> list[tuple[str, str]]:
    """Returns the rows of a help screen, each as the keys and what they do."""
    groups: dict[str, list[tuple[str, ...]]] = {}
    for binding in bindings:
        if binding.help and binding.keys:
            groups.setdefault(binding.help, []).append(binding.keys)
    rows = []
    for text, group in groups.items():
        choices = range(max(map(len, group)))
        labels = (shared_label(keys[n] for keys in group if n < len(keys)) for n in choices)
        rows.append((" ".join(labels), text))
    return rows
