"""Reads the optional settings file, and lets choices made inside the game override it."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from arcade.errors import ArcadeError, cause_of
from arcade.storage.preferences import Preference, Preferences

Value = TypeVar("Value")

LARGEST_SETTINGS_FILE = 64 * 1024


class SettingsError(ArcadeError):
    def __init__(self, key: str, allowed: str) -> None:
        super().__init__(f"{key} must be {allowed}")


class Setting(Generic[Value]):
    """One setting. A setting that has `options` gets a row on the Settings screen.

    `options` gives each value's name. `check` takes the key and the value in the file, and returns
    the value to use or raises `SettingsError`.
    """

    def __init__(
        self,
        key: str,
        default: Value,
        check: Callable[[str, object], Value],
        *,
        label: str = "",
        note: str = "",
        options: Mapping[Value, str] | None = None,
        unit: str = "",
    ) -> None:
        self.key = key
        self.default = default
        self.check = check
        self.label = label
        self.note = note
        self.options = options or {}
        self._unit = unit

    def describe(self, value: Value) -> str:
        """Returns a value's name. The file may give a value that is not among the options."""
        return self.options.get(value) or f"{value} {self._unit}"


def switch(key: str, default: bool, label: str, note: str) -> Setting[bool]:
    def check(key: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise SettingsError(key, "true or false")
        return value

    return Setting(key, default, check, label=label, note=note, options={True: "on", False: "off"})


class Settings:
    """A choice made in the game holds until the file is edited to say something new."""

    def __init__(self, in_file: Mapping[str, Any], preferences: Preferences) -> None:
        self._in_file = in_file
        self._preferences = preferences
        self._values: dict[str, Any] = {}

    @cached_property
    def _chosen(self) -> dict[str, Preference]:
        """All choices are read at once, so that no later look-up has to wait for a save."""
        return self._preferences.every()

    def __getitem__(self, setting: Setting[Value]) -> Value:
        if setting.key not in self._values:
            value = self._in_file.get(setting.key, setting.default)
            if (choice := self._chosen.get(setting.key)) and choice.in_file == value:
                with suppress(SettingsError):
                    value = setting.check(setting.key, choice.value)
            self._values[setting.key] = value
        return self._values[setting.key]  # type: ignore[no-any-return]

    def choose(self, setting: Setting[Any], value: str | float) -> None:
        """Changes a setting now, and remembers that."""
        self._values[setting.key] = value
        in_file = self._in_file.get(setting.key, setting.default)
        self._preferences.remember(setting.key, value, in_file)


def read_settings_file(path: Path, known: Iterable[Setting[Any]]) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_SETTINGS_FILE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {cause_of(error)}.") from None
    if len(data) > LARGEST_SETTINGS_FILE:
        raise ArcadeError(f"{path} is past the limit of {LARGEST_SETTINGS_FILE >> 10} KB.")

    checks = {setting.key: setting.check for setting in known}
    try:
        text = re.sub("\r\n?", "\n", data.decode(json.detect_encoding(data)))
        table = tomllib.loads(text)
        if unknown := [key for key in table if key not in checks]:
            allowed = f"one of {', '.join(checks)}"
            raise SettingsError(f"{unknown[0]!a} is not a setting; a key", allowed)
        return {key: checks[key](key, value) for key, value in table.items()}
    except UnicodeDecodeError:
        raise ArcadeError(f"{path} is not UTF-8 text; save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise ArcadeError(f"{path} is not valid TOML: {_mistake_in(text, error)}") from None
    except SettingsError as error:
        raise ArcadeError(f"{path}: {error}.") from None


def _mistake_in(text: str, error: Exception) -> str:
    """Says where the mistake is.

    It names any odd character there, since text pasted from a web page may have quotes or spaces
    that only look right.
    """
    advice = "Give each setting once, with any text in single quotes, as in theme = 'light'."
    where = re.search(r"at line (\d+), column (\d+)", str(error))
    if not where:
        return f"see its end. {advice}"
    line, column = map(int, where.groups())
    character = text.split("\n")[line - 1][column - 1 : column]
    if character.isascii() or character.isalpha():
        return f"see line {line}. {advice}"
    name = unicodedata.name(character, "special character").lower()
    return (
        f"line {line} has a {name} in column {column}. Type the line again in a plain text editor."
    )
