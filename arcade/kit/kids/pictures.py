"""Draws the kids' corner's buttons and stars, which have no words."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from arcade.kit.scenes.banner import art_lines
from arcade.screen.canvas import Area, Canvas, Line
from arcade.screen.pixels import enlarged, load_art
from arcade.screen.theme import Theme

_STARS_A_ROW = 6


def scale_of(canvas: Canvas) -> int:
    """Returns the factor by which pictures are enlarged in a window of this size."""
    return max(1, min(canvas.height // 21, canvas.width // 72))


def button_size(scale: int) -> tuple[int, int]:
    return 5 * scale + 2, 10 * scale + 4


def draw_frame(canvas: Canvas, theme: Theme, area: Area, *, lit: bool) -> None:
    """Draws a frame. A lit frame is thick, so that it stands out even without colours."""
    top, side, bottom = ("▄▄▄", "█", "▀▀▀") if lit else ("╭─╮", "│", "╰─╯")
    style = theme["star"] if lit else theme.border
    for row, (left, middle, right) in ((area.top, list(top)), (area.bottom - 1, list(bottom))):
        canvas.write(row, area.left, (left + middle * (area.width - 2) + right, style))
    for column in (area.left, area.right - 1):
        canvas.paste(area.top + 1, column, [Line.of((side, style))] * (area.height - 2))


def draw_button(canvas: Canvas, theme: Theme, area: Area, picture: str, *, lit: bool) -> None:
    draw_frame(canvas, theme, area, lit=lit)
    draw_centred(canvas, area, _picture(theme, "kids", picture, (area.height - 2) // 5))


def draw_centred(canvas: Canvas, room: Area, lines: Sequence[Line]) -> None:
    area = room.centred(len(lines), lines[0].width)
    canvas.paste(area.top, area.left, lines)


def draw_ladder(
    canvas: Canvas,
    theme: Theme,
    room: Area,
    ladder: Sequence[bool],
    marked: int | None,
    on_click: Callable[[int], object] | None = None,
) -> None:
    """Draws a star for each rung of the ladder, and lights those that have been won."""
    across, down = _STARS_A_ROW, -(-len(ladder) // _STARS_A_ROW)
    scale = min(room.width // (10 * across), room.height // (5 * down))
    height, width = (5 * scale, 10 * scale) if scale else (4, 8)
    area = room.centred(down * height, across * width - 1)
    for rung, is_won in enumerate(ladder):
        row, column = divmod(rung, across)
        slot = Area(area.top + row * height, area.left + column * width, height, width - 1)
        star = _star(theme, scale, is_won=is_won)
        draw_centred(canvas, slot._replace(height=height - 1), star)
        if rung == marked:
            canvas.centre(slot.bottom - 1, ("▲", theme.good), within=slot)
        if on_click:
            canvas.on_click(slot, partial(on_click, rung))


def draw_trophy(canvas: Canvas, theme: Theme, room: Area, scale: int) -> None:
    draw_centred(canvas, room, _picture(theme, "trophy", "trophy", scale))


def _star(theme: Theme, scale: int, *, is_won: bool) -> list[Line]:
    """Returns a star's picture. Scale 0 gives the small star.

    Without colours, a star that is not yet won is drawn as an empty box.
    """
    if not is_won and not theme.palette:
        return [Line.of((row, theme.border)) for row in ("╭───╮", "│ ☆ │", "╰───╯")]
    return _picture(theme, "star", "star" if scale else "small", max(1, scale), is_bright=is_won)


@lru_cache(maxsize=32)
def _picture(
    theme: Theme, file: str, name: str, scale: int, *, is_bright: bool = True
) -> list[Line]:
    art = enlarged(load_art(file)[name], scale)
    return art_lines(theme, art if is_bright else [row.replace("S", "w") for row in art])
