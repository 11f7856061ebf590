"""Each name's recent Pairs games against par, beside its Sokoban progress."""

from arcade.kit.app import App
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.pairs.par import par
from arcade.pairs.saves.progress import PastGame
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.widgets import body, draw_header, draw_panel
from arcade.sokoban.scenes.collections import progress_row
from arcade.storage.daily import streak
from arcade.text import clip, plural

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 5
_BAR_PITCH = 3


class StatisticsScene(ArcadeScene):
    title = "Statistics"
    about = ("Each bar is a solo game of Pairs: its attempts as a multiple of that deck's par.",)
    smallest = (16, 70)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = list(dict.fromkeys([app.profile.name, *app.store.names()]))
        self._sets = app.store.library.everything()
        self._index = 0
        self._turn(0)

    def own_bindings(self) -> list[Binding]:
        return self.bind_both_ways(
            Command.LEFT, Command.RIGHT, self._turn, "Other players", "player"
        )

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, (f"◄ {self._names[self._index]} ►", theme.bar))
        top, left, height, width = body(canvas).centred(28, min(140, canvas.width - 2))
        split = width * 11 // 20
        self._draw_pairs(canvas, draw_panel(canvas, theme, Area(top, left, height, split), "Pairs"))
        side = Area(top, left + split + 1, height, width - split - 1)
        self._draw_sokoban(canvas, draw_panel(canvas, theme, side, "Sokoban"))

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._names)
        profile = self.app.store.profile(self._names[self._index])
        self._games = profile.pairs.history.read()
        self._solved = profile.sokoban.solved()
        self._streak = streak(profile.dailies.read(), self.app.now().date())

    def _draw_pairs(self, canvas: Canvas, area: Area) -> None:
        theme = self.theme
        if not self._games:
            text = "Finish a solo game to see it here."
            canvas.centre(area.top + area.height // 2, (text, theme.dim), within=area)
            return
        recent = self._games[-((area.width - _AXIS_WIDTH) // _BAR_PITCH) :]
        self._draw_chart(canvas, Area(area.top + 1, area.left, area.height - 5, area.width), recent)
        ratios = [game.attempts / par(game.variant) for game in recent]
        slips = sum(game.slips for game in recent) / len(recent)
        summary = [
            f"Attempts in the last {plural(len(recent), 'game')} of {len(self._games)}",
            f"Mean {sum(ratios) / len(ratios):.2f} × par, {slips:.1f} slips",
        ]
        for row, text in enumerate(summary, area.bottom - 2):
            canvas.centre(row, (clip(text, area.width), theme.dim), within=area)

    def _draw_chart(self, canvas: Canvas, area: Area, games: list[PastGame]) -> None:
        theme, ratios = self.theme, [game.attempts / par(game.variant) for game in games]
        rows_a_par = max(1, int(area.height / max(1.5, *ratios)))
        for multiple in range(1, area.height // rows_a_par + 1):
            label, style = (
                ("par", theme.accent) if multiple == 1 else (f"{multiple}×", theme.border)
            )
            rule = "─" * (area.width - _AXIS_WIDTH + 1)
            row = area.bottom - multiple * rows_a_par - 1
            canvas.write(row, area.left, (f"{label:>3} ", theme.dim), (rule, style))
        for index, (game, ratio) in enumerate(zip(games, ratios, strict=True)):
            column = area.left + _AXIS_WIDTH + index * _BAR_PITCH
            # The rules run through the middle of their rows, hence the extra half.
            eighths = min(round((ratio * rows_a_par + 0.5) * 8), (area.height + 1) * 8)
            for step in range((eighths + 7) // 8):
                block = _EIGHTHS[min(8, eighths - 8 * step)] * 2
                canvas.write(
                    area.bottom - 1 - step,
                    column,
                    (block, theme.good if ratio <= 1 else theme["star"]),
                )
            canvas.write(area.bottom, column, (f"{game.attempts:<2}", theme.dim))

    def _draw_sokoban(self, canvas: Canvas, area: Area) -> None:
        theme = self.theme
        canvas.centre(
            area.top + 1, (f"{plural(len(self._solved), 'level')} solved", theme.title), within=area
        )
        canvas.centre(
            area.top + 2, (f"Daily streak: {plural(self._streak, 'day')}", theme.dim), within=area
        )
        counts = [(levels.count_solved(self._solved), levels) for levels in self._sets]
        counts.sort(key=lambda count: -count[0])
        for row, (done, levels) in zip(range(area.top + 4, area.bottom), counts, strict=False):
            canvas.write(row, area.left - 1, *progress_row(theme, levels, done, area.width + 2))
