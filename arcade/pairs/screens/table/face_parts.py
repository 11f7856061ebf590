"""Helpers for drawing the faces of both playing cards and picture cards."""

from collections.abc import Sequence

from arcade.screen.canvas import Canvas, Line, Style
from arcade.screen.pixels import CLEAR, Art, load_art, silhouette

_TYPED_SPACE = "·"  # art files use real spaces to separate pictures


def typed_art(file: str, name: str) -> list[str]:
    """Returns a drawing made of ASCII characters."""
    return [row.replace(_TYPED_SPACE, " ") for row in load_art(file)[name]]


def in_blocks(art: Art, *, lowered: bool = False) -> list[str]:
    """Returns the art as blocks of one colour, half a row further down if `lowered`."""
    blank = [CLEAR * len(art[0])]
    rows = [*blank, *art] if lowered else list(art)
    return silhouette(rows + blank if len(rows) % 2 else rows)


def inked(rows: Sequence[str], style: Style) -> list[Line]:
    return [Line.of((row, style)) for row in rows]


def stack(canvas: Canvas, lines: Sequence[Line]) -> None:
    """Puts the lines in the middle, each centred."""
    for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.put(row, max(0, canvas.width - line.width) // 2, line)
