"""A player's progress through the collections."""

from arcade.kit.app import App
from arcade.kit.game import Panel
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.theme import Theme
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.screens.library.collections import Caption, captions, progress_row
from arcade.storage.daily import streak
from arcade.storage.profile import Profile
from arcade.text import plural, wrap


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
        row = area.top + 4
        for shown, (done, caption) in enumerate(counts):
            lines, rest = _lines(theme, caption, done, area.width + 2), len(counts) - shown
            if row + len(lines) + (rest > 1) > area.bottom:
                canvas.write(row, area.left, (f"and {rest:,} more", theme.dim))
                break
            for line in lines:
                canvas.write(row, area.left - 1, *line)
                row += 1

    return Panel([draw], share=9)


def _lines(theme: Theme, caption: Caption, done: int, room: int) -> list[list[Span]]:
    """A label that would be cut short beside its bar stands above it."""
    label = f"{caption.title} ({caption.name})" if caption.is_ambiguous else caption.title
    beside = progress_row(theme, caption, done, room)
    if label in beside[0][0]:
        return [beside]
    above = [[(f" {line}", theme.text)] for line in wrap(label, room - 2)]
    return [*above, progress_row(theme, caption._replace(title="", name=""), done, room)]
