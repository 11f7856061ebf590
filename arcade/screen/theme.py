"""A theme gives a style to each role on the screen, using the colours that the terminal has."""

import json
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from arcade.resources import read_asset
from arcade.screen.canvas import DEFAULT_COLOUR, Style

THEMES = ("default", "light", "contrast", "classic")


class Colours(Enum):
    NONE = auto()
    EIGHT = auto()
    FULL = auto()


@dataclass(frozen=True)
class Abilities:
    colours: Colours = Colours.FULL
    unicode: bool = True


def _load(name: str) -> dict[str, Any]:
    table: dict[str, Any] = json.loads(read_asset(f"themes/{name}.json"))
    if "like" in table:
        base = _load(table["like"])
        table |= {part: base[part] | table[part] for part in ("styles", "palette")}
    return table


class Theme:
    def __init__(self, name: str, abilities: Abilities) -> None:
        self.name = name
        self.classic = name == "classic"
        self.colours = Colours.NONE if self.classic else abilities.colours
        self.unicode = abilities.unicode
        table = _load("classic" if self.colours is Colours.NONE else name)
        if self.colours is Colours.EIGHT:
            table = _load(table.get("with eight colours", "eight-colours"))
        # The colour of each letter in pixel art. In the file, a word or two follows the letter.
        letters = table.get("palette", {}) if self.unicode else {}
        self.palette: dict[str, int] = {name[0]: colour for name, colour in letters.items()}
        self._background: int = table.get("background", DEFAULT_COLOUR)
        self._styles = {role: self._parse(words) for role, words in table["styles"].items()}

        self.text = self["text"]
        self.dim = self["dim"]
        self.title = self["title"]
        self.accent = self["accent"]
        self.good = self["good"]
        self.bad = self["bad"]
        self.border = self["border"]
        self.selected = self["selected"]
        self.bar = self["bar"]
        self.bar_dim = self["bar_dim"]
        self.bar_key = self["bar_key"]
        self.alert = self["alert"]

    def __getitem__(self, role: str) -> Style:
        """Returns the style of any role, including those that have no attribute of their own."""
        return self._styles[role]

    def _parse(self, description: str) -> Style:
        """Parses a description such as `bold 221 on 236`."""
        ink, _, paper = description.partition(" on ")
        fields: dict[str, Any] = {"background": int(paper) if paper else self._background}
        for word in ink.split():
            fields |= {"foreground": int(word)} if word.isdigit() else {word: True}
        return Style(**fields)
