"""Recognises boards that differ only by turning, mirroring or what the worker cannot reach."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arcade.digest import digest

ORIENTATIONS = 8
# An orientation is a sum of these, which are done in this order.
_TRANSPOSED, _MIRRORED, _UPSIDE_DOWN = 4, 1, 2

_AS_FLOOR_FLAGS = bytes(code != ord("#") for code in range(256))
# Out of reach, a box on its goal is decoration, but a bare box or goal makes a level unwinnable.
_OUT_OF_REACH = bytes.maketrans(b" *", b"##")


class Shape(NamedTuple):
    key: str  # the same for all such boards; saved data is filed under it
    orientation: int  # how to turn this board into the standard one of its shape


@lru_cache(64)
def shape_of(rows: tuple[str, ...]) -> Shape:
    """Returns the shape of a level, which must be playable."""
    across = _playing_area(rows)
    flat, width = b"".join(across), len(across[0])
    down = [flat[column::width] for column in range(width)]
    spellings = []
    for lines, base in ((across, 0), (down, _TRANSPOSED)):
        upright, upside_down = b"\n".join(lines), b"\n".join(reversed(lines))
        spellings += [
            (upright, base),
            (upside_down[::-1], base + _MIRRORED),
            (upside_down, base + _UPSIDE_DOWN),
            (upright[::-1], base + _MIRRORED + _UPSIDE_DOWN),
        ]
    spelling, orientation = min(spellings)
    return Shape(digest(spelling, 8), orientation)


def carry_over(moves: str, source: int, target: int) -> str:
    """Translates moves from one orientation of a shape to another."""
    return moves.translate(str.maketrans(_letters(source), _letters(target)))


def _letters(orientation: int) -> str:
    """Returns a board's own letters for what is left, up, right and down on the standard one."""
    left, up, right, down = "uldr" if orientation & _TRANSPOSED else "lurd"
    if orientation & _MIRRORED:
        left, right = right, left
    if orientation & _UPSIDE_DOWN:
        up, down = down, up
    letters = left + up + right + down
    return letters + letters.upper()


def _playing_area(rows: Sequence[str]) -> list[bytes]:
    """Crops the board to the part that matters, and puts wall where the worker cannot go."""
    stride = max(map(len, rows)) + 1
    tiles = "".join(row.ljust(stride, "#") for row in ["", *rows, ""]).encode("ascii", "replace")
    area = bytearray(tiles.translate(_OUT_OF_REACH))
    unvisited = bytearray(tiles.translate(_AS_FLOOR_FLAGS))
    # This fills a run of floor at a time, since `Board.inside` is too slow for a whole library.
    seeds = [max(tiles.find(b"@"), tiles.find(b"+"))]
    for seed in seeds:
        if unvisited[seed]:
            start, end = unvisited.rfind(0, 0, seed) + 1, unvisited.find(0, seed)
            unvisited[start:end] = bytes(end - start)
            area[start:end] = tiles[start:end]
            for step in (-stride, stride):
                at = unvisited.find(1, start + step, end + step)
                while at >= 0:
                    seeds.append(at)
                    at = unvisited.find(1, unvisited.find(0, at), end + step)
    first, last = len(area) - len(area.lstrip(b"#")), len(area.rstrip(b"#"))
    lines = [area[at : at + stride] for at in range(first - first % stride, last, stride)]
    left = stride - max([len(line.lstrip(b"#")) for line in lines], default=0)
    right = max([len(line.rstrip(b"#")) for line in lines], default=0)
    return [bytes(line[left:right]) for line in lines] or [b"#"]
