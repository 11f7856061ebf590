"""Draws a player's progress through the collections."""

from arcade.kit.app import App
from arcade.kit.game import Panel
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.theme import Theme
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.screens.library.collections import Caption, captions, progress_row
from arcade.storage.profile import Profile
from arcade.storage.sharing.daily import streak
from arcade.text import plural, wrap

_NARROWEST_COLUMN = 33
_WIDEST_COLUMN = 64
_GUTTER = 3  # This keeps a count apart from the title in the next column.


def panel(app: App, profile: Profile) -> Panel:
    theme, progress, sets = app.theme, SokobanProgress(profile), Library(app.store).everything()
    won = progress.count_won()
    days = plural(streak(profile.dailies(), app.now().date()), "day")
    counts = list(zip(progress.counts(sets), captions(sets), strict=True))
    counts.sort(key=lambda count: -count[0])

    def draw(canvas: Canvas, area: Area) -> None:
        total = f"{plural(won, 'level')} solved"
        canvas.centre(area.top + 1, (total, theme.title), within=area)
        canvas.centre(area.top + 2, (f"Daily streak: {days}", theme.dim), within=area)
        below = Area(area.top + 4, area.left - 1, area.height - 4, area.width + 2)
        lines, width = _in_fewest_columns(theme, counts, below)
        columns = -(-len(lines) // below.height)
        left = below.centred(below.height, columns * width).left
        for number, line in enumerate(lines):
            column, row = divmod(number, below.height)
            canvas.write(below.top + row, left + column * width, *line)

    return Panel([draw], share=9)


def _in_fewest_columns(
    theme: Theme, counts: list[tuple[int, Caption]], area: Area
) -> tuple[list[list[Span]], int]:
    """Returns the lines of all the columns, one column after another, and a column's width."""
    count_width = max(len(f" {done}/{caption.levels} ") for done, caption in counts)
    for columns in range(1, max(1, area.width // _NARROWEST_COLUMN) + 1):
        width = min(_WIDEST_COLUMN, area.width // columns)
        room = width - _GUTTER if columns > 1 else width
        lines: list[list[Span]] = []
        for shown, (done, caption) in enumerate(counts):
            own, rest = _lines(theme, caption, done, room, count_width), len(counts) - shown
            left_in_column = -len(lines) % area.height
            gap = left_in_column if len(own) > left_in_column else 0
            kept_for_the_rest = 1 if rest > 1 else 0
            if len(lines) + gap + len(own) + kept_for_the_rest > columns * area.height:
                lines.append([(f" and {rest:,} more", theme.dim)])
                break
            lines += [[] for _ in range(gap)] + own
        else:
            break
    return lines, width


def _lines(
    theme: Theme, caption: Caption, done: int, room: int, count_width: int
) -> list[list[Span]]:
    """Returns a collection's lines. A label too long to fit beside its bar goes above it."""
    label = f"{caption.title} ({caption.name})" if caption.is_ambiguous else caption.title
    beside = progress_row(theme, caption, done, room, count_width)
    if label in beside[0][0]:
        return [beside]
    above = [[(f" {line}", theme.text)] for line in wrap(label, room - 2)]
    return [
        *above,
        progress_row(theme, caption._replace(title="", name=""), done, room, count_width),
    ]
