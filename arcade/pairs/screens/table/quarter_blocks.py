"""Pixel art in quarter blocks: a cell shows four pixels, but only two colours."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from arcade.screen.canvas import Line, Style

# A block's index has a bit for each quarter in ink: top left, top right, bottom left, bottom right.
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
# Earlier blocks win a tie. Flat halves keep an outline round, and upright ones keep eyes apart.
_FLAT_FIRST, _UPRIGHT_FIRST = "▀▄▌▐ █", "▌▐▀▄ █"


def render_quarter_blocks(
    pixels: Sequence[Sequence[int]], paper: int, *, halves_only: bool
) -> list[Line]:
    """Turns rows of colours into lines. Use `halves_only` for fonts that lack quarter blocks."""

    def cell(row: int, column: int) -> tuple[str, Style]:
        wanted = (*pixels[row][column : column + 2], *pixels[row + 1][column : column + 2])
        outline = paper in wanted and 0 < column < len(pixels[row]) - 2
        halves = _FLAT_FIRST if outline else _UPRIGHT_FIRST
        return _nearest_cell(wanted, paper, halves if halves_only else _QUARTERS)

    columns = range(0, len(pixels[0]), 2)
    return [Line.of(*(cell(row, column) for column in columns)) for row in range(0, len(pixels), 2)]


@cache
def _nearest_cell(wanted: tuple[int, ...], paper: int, blocks: str) -> tuple[str, Style]:
    # Two colours always come in the same order, since terminals have few colour pairs.
    colours = sorted(set(wanted), key=lambda colour: (colour == paper, colour))
    if len(colours) == 1:
        return " ", Style(colours[0], colours[0])

    def error(cell: tuple[str, Style]) -> int:
        """Scores the wrong pixels. Losing ink costs more than losing paper, so thin lines stay."""
        block, style = cell
        inked = _QUARTERS.index(block)
        return sum(
            2 if colour == paper else 3
            for quarter, colour in enumerate(wanted)
            if colour != (style.foreground if inked >> quarter & 1 else style.background)
        )

    cells = ((block, Style(*pair)) for pair in combinations(colours, 2) for block in blocks)
    return min(cells, key=error)
