"""A player's progress through the collections."""

from arcade.kit.app import App
from arcade.kit.game import Panel
from arcade.screen.canvas import Area, Canvas
from arcade.sokoban.saves.library import Library
from arcade.sokoban.saves.progress import SokobanProgress
from arcade.sokoban.scenes.collections import progress_row
from arcade.storage.daily import streak
from arcade.storage.profile import Profile
from arcade.text import plural


def panel(app: App, profile: Profile) -> Panel:
    theme, solved = app.theme, SokobanProgress(profile).solved()
    days = plural(streak(profile.dailies.read(), app.now().date()), "day")
    counts = [(levels.count_solved(solved), levels) for levels in Library(app.store).everything()]
    counts.sort(key=lambda count: -count[0])

    def draw(canvas: Canvas, area: Area) -> None:
        total = f"{plural(len(solved), 'level')} solved"
        canvas.centre(area.top + 1, (total, theme.title), within=area)
        canvas.centre(area.top + 2, (f"Daily streak: {days}", theme.dim), within=area)
        for row, (done, levels) in zip(range(area.top + 4, area.bottom), counts, strict=False):
            canvas.write(row, area.left - 1, *progress_row(theme, levels, done, area.width + 2))

    return Panel([draw], share=9)
