"""Draws the manual's pictures from the real game: python -m docs.picture"""

import re
import tempfile
import time
from html import escape
from itertools import groupby
from pathlib import Path

from tests.support.pty import RealTerminal

CELL_WIDTH, CELL_HEIGHT, GAP = 8, 16, 12
ROWS, COLUMNS = 24, 80
# Fonts leave seams between block characters, so these are drawn.
# Each has its left, top, width and height, in half cells.
BLOCKS = {
    "█": (0, 0, 2, 2),
    "▀": (0, 0, 2, 1),
    "▄": (0, 1, 2, 1),
    "▌": (0, 0, 1, 2),
    "▐": (1, 0, 1, 2),
    "▘": (0, 0, 1, 1),
    "▝": (1, 0, 1, 1),
    "▖": (0, 1, 1, 1),
    "▗": (1, 1, 1, 1),
    "░": (0, 0, 2, 2),
}
# Each of these is drawn as two of the blocks above.
JOINED = {"▙": "▌▗", "▟": "▐▖", "▛": "▌▝", "▜": "▐▘", "▚": "▘▗", "▞": "▝▖"}
# Each screen has the arguments, the keys to press, and the text that shows when it is ready.
FIRST_LEVEL = [(["sokoban", "--level", 1], [], "Moves")]
OVERVIEW = [
    ([], [], "Playing as"),
    (["sokoban", "warehouses", "--level", 26], [], "Signal Box"),
    (["sokoban", "--level", 40], ["i"], "Hint:"),
    (
        [
            "pairs",
            "--seed",
            1,
            "--cards",
            12,
            "--deck",
            "pictures",
            "--players",
            "Sam,Kim,cpu:easy",
        ],
        [*"2\r10\r1\r3\r"],
        "Card 3",
    ),
]


def photograph(arguments, keys, ready):
    with tempfile.TemporaryDirectory() as home:
        game = RealTerminal(*arguments, "--name", "Sam", ARCADE_HOME=home, TERM="screen-256color")
        game.await_text("q quit").press(*keys).await_text(ready)
        settled = time.monotonic() + 0.6
        while time.monotonic() < settled:
            game.read()
        cells = [
            [game.screen.buffer[row][column] for column in range(COLUMNS)] for row in range(ROWS)
        ]
        game.press("q").await_exit()
    return cells


def rectangle(column, row, width, height, colour, opacity=1):
    x, y = column * CELL_WIDTH, row * CELL_HEIGHT
    size = f'width="{width * CELL_WIDTH:g}" height="{height * CELL_HEIGHT:g}"'
    faint = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<rect x="{x:g}" y="{y:g}" {size} fill="#{colour}"{faint}/>'


def runs(cells, key):
    column = 0
    for value, group in groupby(cells, key):
        members = list(group)
        yield column, members, value
        column += len(members)


def shapes(screen):
    for row, cells in enumerate(screen):
        for column, members, paper in runs(cells, lambda cell: cell.bg):
            yield rectangle(column, row, len(members), 1, paper)
        looks = runs(cells, lambda cell: (cell.fg, cell.bold, cell.data in BLOCKS and cell.data))
        for column, cell in enumerate(cells):
            for part in JOINED.get(cell.data, ""):
                left, top, width, height = (halves / 2 for halves in BLOCKS[part])
                yield rectangle(column + left, row + top, width, height, cell.fg)
        for column, members, (ink, bold, block) in looks:
            if block:
                left, top, width, height = (halves / 2 for halves in BLOCKS[block])
                whole = width == 1  # A run of full-width blocks is one rectangle.
                for start in [column] if whole else range(column, column + len(members)):
                    span, opacity = len(members) if whole else width, 0.3 if block == "░" else 1
                    yield rectangle(start + left, row + top, span, height, ink, opacity)
                continue
            style = f'fill="#{ink}" font-weight="bold"' if bold else f'fill="#{ink}"'
            for word in re.finditer(r"[^\s▙▟▛▜▚▞]+", "".join(cell.data for cell in members)):
                x, y = (column + word.start()) * CELL_WIDTH, row * CELL_HEIGHT + 12
                yield f'<text x="{x}" y="{y}" {style}>{escape(word[0])}</text>'


def draw(name, shots, across):
    """Writes a picture of the screens, with so many of them in each row."""
    width, height = COLUMNS * CELL_WIDTH + GAP, ROWS * CELL_HEIGHT + GAP
    frame = f"0 0 {across * width - GAP} {len(shots) // across * height - GAP}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13.3"'
        ' shape-rendering="crispEdges">'
    ]
    for index, shot in enumerate(shots):
        place = f"translate({index % across * width} {index // across * height})"
        lines.append(f'<g transform="{place}">{"".join(shapes(photograph(*shot)))}</g>')
    Path(__file__).with_name(name).write_text("\n".join([*lines, "</svg>\n"]), encoding="utf-8")


if __name__ == "__main__":
    draw("arcade.svg", OVERVIEW, across=2)
    draw("first-level.svg", FIRST_LEVEL, across=1)
