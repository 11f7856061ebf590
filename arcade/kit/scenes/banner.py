"""Draws the arcade's title banner and its trophy."""

from arcade.screen.canvas import Area, Canvas, Line
from arcade.screen.pixels import Art, enlarged, load_art, render, silhouette
from arcade.screen.theme import Theme
from arcade.screen.widgets import body

TROPHY_ROWS = 5
_SPARE_FOR_A_BANNER = 12


def draw_banner(canvas: Canvas, theme: Theme, rows_below: int) -> int:
    """Draws the largest banner that leaves `rows_below` rows free. Returns the first free row."""
    spare = canvas.height - 1 - rows_below
    lines = [Line.of(("A R C A D E", theme.title))]
    for factor in (1, 2):
        art = enlarged(load_art("banner")["banner"], factor)
        if len(art) // 2 + 2 * factor <= spare and len(art[0]) <= canvas.width:
            lines = art_lines(theme, art)
    top = max(0, spare - len(lines) - 1) // 2
    canvas.paste(top, (canvas.width - lines[0].width) // 2, lines)
    return top + len(lines) + (1 if spare > len(lines) else 0)


def room_for(canvas: Canvas, theme: Theme, rows: int) -> Area:
    """Returns the area for a panel of this height, and draws the banner above it if that fits."""
    if body(canvas).height < rows + _SPARE_FOR_A_BANNER:
        return body(canvas).centred(rows, canvas.width)
    return Area(draw_banner(canvas, theme, rows_below=rows) + 1, 0, rows, canvas.width)


def draw_trophy(canvas: Canvas, theme: Theme, above_row: int) -> None:
    lines = art_lines(theme, load_art("trophy")["trophy"])
    canvas.paste(above_row - len(lines), (canvas.width - lines[0].width) // 2, lines)


def art_lines(theme: Theme, art: Art) -> list[Line]:
    if theme.palette:
        return render(art, theme.palette, theme.text.background)
    return [Line.of((row, theme.title)) for row in silhouette(art)]
