"""Draws the animals that stand for children's names in the kids' corner."""

import json
from functools import lru_cache

from arcade.resources import read_asset
from arcade.screen.canvas import Area, Canvas, Line
from arcade.screen.pixels import CLEAR, enlarged, load_art, render, silhouette
from arcade.screen.theme import Colours, Theme

# Without colours, these letters of each picture are left blank, so that it still has a face.
_DETAILS = {"cat": "yp", "duck": "kc", "fish": "ky", "owl": "wy", "rabbit": "kpw", "snail": "p"}
ANIMALS = tuple(_DETAILS)
_ROWS, _COLUMNS = 6, 10


def draw_animal(canvas: Canvas, theme: Theme, card: Area, animal: str) -> None:
    """Draws the animal as large as fits on the card, leaving a margin."""
    scale = max(1, min((card.height - 1) // _ROWS, card.width // _COLUMNS))
    area = card.centred(_ROWS * scale, _COLUMNS * scale)
    if theme.palette:
        canvas.fill(card, theme["card_black"])
    canvas.paste(area.top, area.left, _lines(theme, animal, scale))


@lru_cache(maxsize=16)
def _lines(theme: Theme, animal: str, scale: int) -> list[Line]:
    art = enlarged(load_art("pictures-large")[animal], scale)
    if not theme.palette:
        blanks = {ord(letter): CLEAR for letter in _DETAILS[animal]}
        rows = silhouette([row.translate(blanks) for row in art])
        return [Line.of((row, theme.text)) for row in rows]
    kind = "eight" if theme.colours is Colours.EIGHT else "full"
    colours = json.loads(read_asset("art/picture-colours.json"))
    palette = {name[0]: kinds[kind] for name, kinds in colours.items()}
    return render(art, palette, theme["card_black"].background)
