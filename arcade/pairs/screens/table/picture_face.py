"""The face of a picture card: the largest drawing that the card and the terminal can show."""

import json
from collections import Counter
from functools import cache

from arcade.pairs.screens.table.face_parts import in_blocks, inked, stack, typed_art
from arcade.pairs.screens.table.quarter_blocks import render_quarter_blocks
from arcade.resources import read_asset
from arcade.screen.canvas import Canvas, Line
from arcade.screen.pixels import CLEAR, Art, load_art
from arcade.screen.theme import Colours, Theme

# Rows and columns of cells. The last is the large drawings' own size.
_LARGE_SIZES = ((12, 20), (9, 16), (6, 10))
_MIDDLE_SIZE = (5, 8)  # the small drawings, stretched
_SMALL_SIZE = (5, 6)  # this includes a margin of half a cell, which the smallest cards omit
_SMALLEST_PAINTED = (4, 5)
_TYPED_SIZE = (3, 4)
_LARGEST_DETAIL = 16  # a colour with more pixels than this is not a detail


def picture_face(theme: Theme, name: str, rows: int, columns: int) -> Canvas:
    """Returns the inside of the card, which also covers the frame if the picture needs the room."""
    paper = theme["card_black"]
    inside = Canvas(rows - 2, columns - 2, paper)
    if theme.unicode and theme.colours is not Colours.NONE:
        # If the card can spare them, a row and a column separate it from its neighbours.
        gap = 1 if rows > _SMALLEST_PAINTED[0] and columns > _SMALLEST_PAINTED[1] else 0
        whole = Canvas(rows - gap, columns - gap, paper)
        face, lines = _painted(theme, name, inside, whole) or (inside, _drawn(theme, name, inside))
    else:
        face, lines = inside, _drawn(theme, name, inside)
    if len(lines) < face.height and len(name) <= inside.width:
        lines += inked([name], paper)
    stack(face, lines)
    return face


def _holds(canvas: Canvas, size: tuple[int, int]) -> bool:
    return canvas.height >= size[0] and canvas.width >= size[1]


@cache
def _palette(kind: str) -> dict[str, int]:
    """Returns each letter's colour. `kind` is `full`, `eight`, or `text` for darker shades."""
    colours = json.loads(read_asset("art/picture-colours.json"))
    return {name[0]: kinds[kind] for name, kinds in colours.items()}


def _painted(
    theme: Theme, name: str, inside: Canvas, whole: Canvas
) -> tuple[Canvas, list[Line]] | None:
    simple, paper = theme.colours is Colours.EIGHT, theme["card_black"].background
    palette = _palette("eight" if simple else "full") | {CLEAR: paper}

    def paint(art: Art) -> list[Line]:
        pixels = [[palette[letter] for letter in row] for row in art]
        return render_quarter_blocks(pixels, paper, halves_only=simple)

    for size in _LARGE_SIZES:
        if _holds(inside, size):
            art = _stretched(load_art("pictures-large")[name], size)
            art = ["".join(2 * letter for letter in row) for row in art]
            # A row more than the name needs becomes a margin above and below.
            return inside, paint(_with_margins(art) if inside.height - size[0] >= 2 else art)
    if not _holds(whole, _SMALLEST_PAINTED):
        return None
    art = load_art("pictures-small")[name]
    if _holds(inside, _MIDDLE_SIZE):
        rows, columns = _MIDDLE_SIZE
        return inside, paint(_stretched(art, (rows, 2 * columns)))
    # The frame keeps a card apart from its neighbours, so it is the last thing to go.
    face = inside if _holds(inside, _SMALLEST_PAINTED) else whole
    if face.width >= _SMALL_SIZE[1]:
        art = [CLEAR + row + CLEAR for row in art]
    if face.height >= _SMALL_SIZE[0]:
        art = _with_margins(art)
    return face, paint(art)


def _drawn(theme: Theme, name: str, inside: Canvas) -> list[Line]:
    """Draws the picture in one colour, so that it is recognised by its shape alone."""
    ink = theme["card_black"]
    if theme.colours is Colours.FULL:
        ink = ink._replace(foreground=_palette("text")[_main_letter(name)])
    for size in _LARGE_SIZES:
        if _holds(inside, size):
            return inked(in_blocks(_stretched(_stencil(name), size)), ink)
    file = "pictures-typed" if _holds(inside, _TYPED_SIZE) else "pictures-tiny"
    return inked(typed_art(file, name), ink)


def _with_margins(art: Art) -> Art:
    blank = CLEAR * len(art[0])
    return [blank, *art, blank]


def _stretched(art: Art, size: tuple[int, int]) -> Art:
    """Each new pixel takes the old one under its centre, which keeps a picture symmetrical."""

    def sources(old: int, new: int) -> list[int]:
        return [(2 * index + 1) * old // (2 * new) for index in range(new)]

    columns = sources(len(art[0]), size[1])
    return ["".join(art[row][each] for each in columns) for row in sources(len(art), 2 * size[0])]


def _main_letter(name: str) -> str:
    letters = "".join(load_art("pictures-large")[name]).replace(CLEAR, "")
    return Counter(letters).most_common(1)[0][0]


def _stencil(name: str) -> Art:
    """Returns the picture with holes in place of its eyes, windows and other small details."""
    art = load_art("pictures-large")[name]
    counts = Counter("".join(art))
    filled = {
        (y, x) for y, row in enumerate(art) for x, letter in enumerate(row) if letter != CLEAR
    }

    def is_hole(y: int, x: int) -> bool:
        around = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
        return counts[art[y][x]] <= _LARGEST_DETAIL and around <= filled

    return [
        "".join(CLEAR if is_hole(y, x) else letter for x, letter in enumerate(row))
        for y, row in enumerate(art)
    ]
