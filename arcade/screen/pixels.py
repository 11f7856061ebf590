"""Draws pixel art in half blocks, so that each cell shows two pixels, one above the other."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import starmap

from arcade.resources import read_asset
from arcade.screen.canvas import Line, Style

CLEAR = "."
_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}

# Art is rows of letters, and each letter names a colour in a palette.
Art = Sequence[str]


def layered(bottom: Art, *layers: Art) -> list[str]:
    rows = list(bottom)
    for layer in layers:
        rows = [
            "".join(under if over == CLEAR else over for under, over in zip(old, new, strict=True))
            for old, new in zip(rows, layer, strict=True)
        ]
    return rows


def enlarged(art: Art, factor: int) -> list[str]:
    widened = ("".join([pixel * factor for pixel in row]) for row in art)
    return [row for row in widened for _ in range(factor)]


def render(art: Art, palette: Mapping[str, int], background: int) -> list[Line]:
    """Art of an odd height leaves the lower half of its last row clear."""
    art = [*art, CLEAR * len(art[0])] if len(art) % 2 else art
    colour = {**palette, CLEAR: background}.__getitem__
    lines = []
    for upper, lower in zip(art[::2], art[1::2], strict=True):
        styles = list(
            starmap(_half_block, zip(map(colour, upper), map(colour, lower), strict=True))
        )
        characters = [" " if each.foreground == each.background else "▄" for each in styles]
        _share_inks(characters, styles)
        lines.append(Line(characters, styles))
    return lines


def _share_inks(characters: list[str], styles: list[Style]) -> None:
    """Gives a blank cell its neighbour's style, because each change of colours costs 20 bytes."""
    rightwards, leftwards = range(1, len(styles)), range(len(styles) - 2, -1, -1)
    for columns in (rightwards, leftwards):
        for column in columns:
            neighbour = styles[column - columns.step]
            if characters[column] == " " and styles[column].background == neighbour.background:
                styles[column] = neighbour


@cache
def _half_block(top: int, bottom: int) -> Style:
    return Style(bottom, top)


def silhouette(art: Art) -> list[str]:
    """Returns the art in one colour, as plain text."""
    return [
        "".join(
            _BLOCKS[top != CLEAR, bottom != CLEAR] for top, bottom in zip(upper, lower, strict=True)
        )
        for upper, lower in zip(art[::2], art[1::2], strict=True)
    ]


@cache
def load_art(name: str) -> dict[str, Art]:
    """Loads an art file's pictures by name.

    Each paragraph of the file is a row of names, with the pictures side by side below them.
    """
    pictures: dict[str, Art] = {}
    for block in read_asset(f"art/{name}.txt").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        pictures |= dict(zip(names, zip(*rows, strict=True), strict=True))
    return pictures
