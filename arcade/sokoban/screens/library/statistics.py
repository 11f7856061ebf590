"""A player's progress through the collections."""

from arcade.kit.app import App
from arcade.kit.game import Panel
from arcade.screen.canvas import Area, Canvas
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.screens.library.collections import captions, progress_row
from arcade.storage.daily import streak
from arcade.storage.profile import Profile
from arcade.text import plural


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
        for row, (done, caption) in zip(range(area.top + 4, area.bottom), counts, strict=False):
            canvas.write(row, area.left - 1, *progress_row(theme, caption, done, area.width + 2))

    return Panel([draw], share=9)
