"""Draws a chart for each kind of solo game that a player has played, and their wins and losses."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Drawing, Panel
from arcade.pairs.progress.progress import PairsProgress, PastGame, best_of
from arcade.pairs.progress.rivalries import Rivalry, rivalries_of
from arcade.pairs.rules.cards import Variant
from arcade.pairs.rules.par import par
from arcade.pairs.rules.setup import Player
from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import Theme
from arcade.storage.profile import Profile
from arcade.text import clip, fit, listed, plural, wrap

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 7
_BAR_PITCH = 4
_FEWEST_ROWS_FOR_RIVALS = 2
_ROWS_FOR_A_CHART = 12


def panel(app: App, profile: Profile) -> Panel:
    theme, rivalries = app.theme, rivalries_of(profile)
    kinds: dict[Variant, list[PastGame]] = {}
    for past in reversed(PairsProgress(profile).history()):
        kinds.setdefault(past.variant, []).insert(0, past)
    rivals = partial(_draw_rivals, theme, profile.name, len(rivalries))

    def draw_kind(games: list[PastGame], canvas: Canvas, area: Area) -> None:
        spare = area.height - _ROWS_FOR_A_CHART - 2  # after a gap and the rivals' heading
        # Half of a tall window's spare rows are left to the chart.
        latest = rivalries[: max(_FEWEST_ROWS_FOR_RIVALS, spare // 2)]
        lines = sum(map(len, _names_that_fit(latest, profile.name, spare, _room(area))))
        rows = lines + 2 if lines and spare >= _FEWEST_ROWS_FOR_RIVALS else 0
        _draw_kind(theme, games, canvas, area._replace(height=area.height - rows))
        if rows:
            rivals(latest, canvas, Area(area.bottom - rows + 1, area.left, rows - 1, area.width))

    pages: list[Drawing] = [partial(draw_kind, games) for games in kinds.values()]
    if rivalries:
        pages.append(partial(rivals, rivalries))
    about = "Each bar is the attempts in one game of Pairs. Par is a perfect memory's average."
    return Panel(pages, 11, about)


def _draw_kind(theme: Theme, games: list[PastGame], canvas: Canvas, area: Area) -> None:
    recent = games[-((area.width - _AXIS_WIDTH + 1) // _BAR_PITCH) :]
    legend = ", the latest on the right" if len(games) > 1 else ""
    if any(game.practice for game in recent):
        legend = ", latest last; * is practice" if len(games) > 1 else "; * is practice"
    captions = (
        (area.top, str(games[0].variant), theme.title),
        (area.top + 1, "Attempts in each game: lower is better", theme.dim),
        (area.bottom - 2, f"{plural(len(games), 'game')}{legend}", theme.dim),
        (area.bottom - 1, _figures(games), theme.text),
    )
    for row, text, style in captions:
        canvas.centre(row, (clip(text, area.width + 2), style), within=area)
    _draw_chart(theme, canvas, Area(area.top + 2, area.left, area.height - 5, area.width), recent)


def _figures(games: list[PastGame]) -> str:
    if not (counted := [game for game in games if not game.practice]):
        return "Only practice so far"
    mean = sum(game.attempts for game in counted) / len(counted)
    slips = sum(game.slips for game in counted) / len(counted)
    return f"Best {best_of(counted)} · average {mean:.1f} ({slips:.1f} mistakes)"


def _draw_chart(theme: Theme, canvas: Canvas, area: Area, games: list[PastGame]) -> None:
    expected = par(games[0].variant)
    a_row = max(expected * 1.2, *(game.attempts for game in games)) / (area.height - 0.5)
    rule = "─" * (area.width - _AXIS_WIDTH)
    par_row = area.bottom - 1 - int(expected / a_row)
    canvas.write(par_row, area.left, (f"par {expected:<3.0f}", theme.accent), (rule, theme.accent))
    for index, game in enumerate(games):
        column = area.left + _AXIS_WIDTH + index * _BAR_PITCH
        eighths = round(8 * game.attempts / a_row)
        style = theme.good if game.attempts <= expected else theme["star"]
        for step in range((eighths + 7) // 8):
            block = _EIGHTHS[min(8, eighths - 8 * step)] * 3
            canvas.write(area.bottom - 1 - step, column, (block, style))
        label = f"{game.attempts}{'*' if game.practice else ''}"
        canvas.write(area.bottom, column, (f"{label:^3}", theme.text))


def _draw_rivals(
    theme: Theme, name: str, total: int, rivalries: list[Rivalry], canvas: Canvas, area: Area
) -> None:
    room = _room(area)
    names = _names_that_fit(rivalries, name, area.height - 1, room)
    heading = f"Against ({len(names)} of {total})" if len(names) < total else "Against"
    canvas.write(area.top, area.left, (f"{fit(heading, room)}  won lost tied", theme.dim))
    row = area.top + 1
    for rivalry, lines in zip(rivalries, names, strict=False):
        won = rivalry.wins.get(Player(name), 0)
        counts = f"{won:>5}{sum(rivalry.wins.values()) - won:>5}{rivalry.ties:>5}"
        canvas.write(row, area.left + room, (counts, theme.accent))
        for line in lines:
            canvas.write(row, area.left, (line, theme.text))
            row += 1


def _names_that_fit(rivalries: list[Rivalry], name: str, rows: int, room: int) -> list[list[str]]:
    """Returns the opponents' names as wrapped lines, for as many rivalries as fit in `rows`."""
    names = []
    for rivalry in rivalries:
        others = [other.called for other in rivalry.wins if other != Player(name)]
        lines = wrap(listed(others), room)
        if (rows := rows - len(lines)) < 0:
            break
        names.append(lines)
    return names


def _room(area: Area) -> int:
    """Returns the width that is left for names beside the won, lost and tied columns."""
    return area.width - 15
