"""Declares Sokoban's part of the settings file."""

from collections.abc import Mapping
from typing import Any

from arcade.sokoban.rules.board import Direction
from arcade.sokoban.rules.level import Tile
from arcade.storage.settings import Setting, SettingsError, switch
from arcade.text import width

_GLYPHS = {tile: tile.value for tile in Tile} | {Tile.BOX: "="}
_LINE_KEYS = {Direction.UP: "8", Direction.DOWN: "2", Direction.LEFT: "4", Direction.RIGHT: "6"}


def _characters(key: str, table: object, defaults: Mapping[Any, str]) -> dict[Any, str]:
    """Reads a table that gives a different character to each member of an enum."""
    if not isinstance(table, dict):
        raise SettingsError(key, f"a table, starting with [{key}]")
    members = {member.name.lower(): member for member in defaults}
    chosen = dict(defaults)
    for name, value in table.items():
        if name not in members:
            raise SettingsError(f"{key}.{name} is unknown; a key", f"one of {', '.join(members)}")
        text = str(value) if type(value) in (str, int) else ""
        if len(text) != 1 or not text.isprintable() or width(text) != 1:
            raise SettingsError(f"{key}.{name}", "one narrow character in quotes")
        chosen[members[name]] = text
    for name in table:
        if list(chosen.values()).count(chosen[members[name]]) > 1:
            raise SettingsError(f"{key}.{name}", f"a character that no other in [{key}] has")
    return chosen


def _line_keys(key: str, table: object) -> dict[Direction, str]:
    keys = _characters(key, table, _LINE_KEYS)
    for direction, character in keys.items():
        if character in "q " or character != character.lower():
            raise SettingsError(f"{key}.{direction.name.lower()}", "lower case, and not q or blank")
    return keys


WARNINGS = switch(
    "warnings",
    True,
    "Warn when stuck",
    "Sokoban tells you when a push makes the level unwinnable.",
)
SHADE_DEAD_SQUARES = switch(
    "shade_dead_squares",
    False,
    "Shade dead squares",
    "Shades the squares from which a box can never reach a goal.",
)
GLYPHS = Setting("glyphs", _GLYPHS, lambda key, table: _characters(key, table, _GLYPHS))
LINE_KEYS = Setting("line_keys", _LINE_KEYS, _line_keys)
