"""Pieces that many scenes draw."""

from collections.abc import Sequence

from arcade.screen.canvas import Area, Canvas, Line, Span, Style
from arcade.screen.manager import Manager
from arcade.screen.theme import Theme
from arcade.text import clip, width

_SPINNER = "|/-\\"
_SPINNER_STEP = 0.12


def body(canvas: Canvas) -> Area:
    """Returns the area below the header and a blank row, and above the message and the footer."""
    return Area(2, 0, canvas.height - 4, canvas.width)


def draw_header(canvas: Canvas, theme: Theme, title: str, *right: Span, detail: str = "") -> None:
    canvas.fill(Area(0, 0, 1, canvas.width), theme.bar)
    room = canvas.write_right(0, canvas.width - 1, *right) - 2
    end = canvas.write(0, 1, (clip(title, room), theme.bar_key))
    if detail:
        canvas.write(0, end + 2, (clip(detail, room - end - 1), theme.bar))


def figure(theme: Theme, name: str, value: object, digits: int = 0) -> list[Span]:
    """Returns a count for the header, padded so that its neighbours do not move as it grows."""
    return [(f"  {name} ", theme.bar_dim), (f"{value!s:<{digits}}", theme.bar)]


def draw_message(canvas: Canvas, text: str, style: Style) -> None:
    canvas.centre(canvas.height - 2, (clip(text, canvas.width), style))


def draw_panel(canvas: Canvas, theme: Theme, area: Area, title: str = "") -> Area:
    """Draws a bordered box over whatever is there, and returns the area inside it."""
    rule = "─" * (area.width - 2)
    side = Line.of(("│", theme.border), (" " * len(rule), theme.text), ("│", theme.border))
    canvas.write(area.top, area.left, (f"╭{rule}╮", theme.border))
    canvas.paste(area.top + 1, area.left, [side] * (area.height - 2))
    canvas.write(area.bottom - 1, area.left, (f"╰{rule}╯", theme.border))
    if title:
        canvas.centre(area.top, (f" {clip(title, area.width - 6)} ", theme.title), within=area)
    return area.inset(1, 2)


def panel_size(lines: Sequence[Sequence[Span]]) -> tuple[int, int]:
    return len(lines) + 2, max(sum(width(text) for text, _ in line) for line in lines) + 8


def draw_notice(
    canvas: Canvas, theme: Theme, area: Area, lines: Sequence[Sequence[Span]], title: str = ""
) -> None:
    """Draws a panel of centred lines."""
    inside = draw_panel(canvas, theme, area, title)
    for row, line in zip(range(inside.top, inside.bottom), lines, strict=False):
        if len(line) == 1:
            line = [(clip(line[0][0], inside.width + 2), line[0][1])]
        canvas.centre(row, *line, within=area)


def progress_bar(theme: Theme, done: float, total: float, cells: int) -> list[Span]:
    filled = max(int(cells * done / total), done > 0) if total else 0
    full, empty = ("━", "─") if theme.unicode else ("=", "-")
    return [(full * filled, theme.good), (empty * (cells - filled), theme.border)]


def spinner(manager: Manager) -> str:
    manager.redraw_in(_SPINNER_STEP)
    return _SPINNER[int(manager.now() / _SPINNER_STEP) % len(_SPINNER)]


def star_row(theme: Theme, earned: int, most: int = 3) -> list[Span]:
    return [("★" * earned, theme["star"]), ("☆" * (most - earned), theme.dim)]
