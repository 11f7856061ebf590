"""Replaces the characters that a terminal cannot show."""

import unicodedata
from functools import cache

_PLAIN = {
    "+": "╭╮╰╯┌┐└┘├┤",
    "-": "─–—",
    "|": "│▌▐",
    "#": "█▓■╔╗╚╝║",
    '"': "▀",
    "=": "═━▇▆▅",
    ":": "░▒",
    "_": "▁▂▃",
    "<": "←◄",
    ">": "→►",
    "^": "↑▲",
    "v": "↓▼",
    "*": "★•●",
    ".": "·☆…",
    "x": "×✓",
    "o": "○▄□",
    "H": "♥",
    "D": "♦",
    "S": "♠",
    "C": "♣",
}
_STAND_INS = {fancy: plain for plain, fancies in _PLAIN.items() for fancy in fancies}


@cache
def ascii_cell(cell: str) -> str:
    """Returns one ASCII character for any cell, even the second half of a wide character."""
    first = _STAND_INS.get(cell) or unicodedata.normalize("NFKD", cell)[:1]
    return first if " " <= first <= "~" else "?"


def single_cells(row: list[str]) -> list[str]:
    """Replaces wide characters with `?` and drops combining marks, for consoles that need that."""
    return [
        cell[0] if cell and following and cell[0] <= "\uffff" else "?"
        for cell, following in zip(row, [*row[1:], " "], strict=True)
    ]
