"""A player's recent solo games against par."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Panel
from arcade.pairs.par import par
from arcade.pairs.saves.progress import PairsProgress, PastGame
from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import Theme
from arcade.storage.profile import Profile
from arcade.text import clip, plural

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 5
_BAR_PITCH = 3


def panel(app: App, profile: Profile) -> Panel:
    about = "Each bar is a solo game of Pairs: its attempts as a multiple of that deck's par."
    return Panel(partial(_draw, app.theme, PairsProgress(profile).history.read()), 11, about)


def _draw(theme: Theme, games: list[PastGame], canvas: Canvas, area: Area) -> None:
    if not games:
        text = "Finish a solo game to see it here."
        canvas.centre(area.top + area.height // 2, (text, theme.dim), within=area)
        return
    recent = games[-((area.width - _AXIS_WIDTH) // _BAR_PITCH) :]
    _draw_chart(theme, canvas, Area(area.top + 1, area.left, area.height - 5, area.width), recent)
    ratios = [game.attempts / par(game.variant) for game in recent]
    slips = sum(game.slips for game in recent) / len(recent)
    summary = [
        f"Attempts in the last {plural(len(recent), 'game')} of {len(games)}",
        f"Mean {sum(ratios) / len(ratios):.2f} × par, {slips:.1f} slips",
    ]
    for row, text in enumerate(summary, area.bottom - 2):
        canvas.centre(row, (clip(text, area.width), theme.dim), within=area)


def _draw_chart(theme: Theme, canvas: Canvas, area: Area, games: list[PastGame]) -> None:
    ratios = [game.attempts / par(game.variant) for game in games]
    rows_a_par = max(1, int(area.height / max(1.5, *ratios)))
    for multiple in range(1, area.height // rows_a_par + 1):
        label, style = ("par", theme.accent) if multiple == 1 else (f"{multiple}×", theme.border)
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
