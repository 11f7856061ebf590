"""The daily challenge: one level and one deal, the streak, and the week among friends."""

from datetime import date, datetime, time, timedelta

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import Keys
from arcade.kit.scenes import clipboard
from arcade.kit.scenes.banner import room_for
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.selection import Selection
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel
from arcade.storage.daily import (
    Standing,
    how_i_stand,
    result_to_share,
    standings,
    streak,
    week_up_to,
)
from arcade.storage.entries import places
from arcade.storage.profile import DailyFinish
from arcade.storage.tables import table_key
from arcade.text import fit, plural

_WIDTH, _WIDTH_WITH_FRIENDS = 56, 66
_FIGURES_WIDTH = 7 * 5 + 7


class DailyScene(ArcadeScene):
    title = "Daily challenge"
    about = (
        "Everyone gets the same level and the same deal. Either one keeps a streak alive.",
        "Among friends, each earns 100 points at par, less above it, and half with hints.",
    )
    smallest = (16, 58)

    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app)
        self._puzzles = [
            (game.name, daily) for game in games if (daily := game.screens.load().daily)
        ]
        self._selection = Selection(len(self._puzzles))
        self._midnight = self.timer(self.shown)
        self._today = app.now().date()
        self._rounds = -1
        self._finishes: list[DailyFinish] = []
        self._standings: list[Standing] = []
        self._notes: list[str] = []
        app.sharing.ask()

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._play, "Play", "play"),
            self.bind(Keys.COPY_RESULT, self._copy, "Copy today's result", "copy", self._result),
            self.bind(Keys.HALL_OF_FAME, self._show_scores, "Today's table", "scores"),
        ]

    def shown(self) -> None:
        app, now = self.app, self.app.now()
        self._today, self._rounds = now.date(), app.sharing.rounds
        self._midnight.start((datetime.combine(now + timedelta(1), time()) - now).total_seconds())
        self._finishes = app.profile.dailies()
        self._standings = standings(app.store, app.profile, week_up_to(self._today))
        self._notes = [puzzle.describe(app, self._today) for _, puzzle in self._puzzles]

    def draw(self, canvas: Canvas) -> None:
        self._keep_up()
        theme, today, height = self.theme, self._today, len(self._puzzles) + 8
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        players = min(len(self._standings), body(canvas).height - height + 1)
        height += max(0, players - 1)
        room = room_for(canvas, theme, height)
        area = room.centred(
            height, min(canvas.width - 2, _WIDTH_WITH_FRIENDS if players else _WIDTH)
        )
        inside = draw_panel(canvas, theme, area, f"{today:%A} {today.day} {today:%B %Y}")
        games = Area(inside.top + 1, inside.left, len(self._puzzles), inside.width)
        self._draw_puzzles(canvas, games)
        if players:
            self._draw_table(canvas, Area(games.bottom + 1, inside.left, players + 1, inside.width))
        else:
            self._draw_week(canvas, games.bottom + 1)
        days = plural(streak(self._finishes, today), "day")
        canvas.centre(inside.bottom - 1, (f"Streak: {days}", theme.title))
        if news := how_i_stand(self._standings, today):
            draw_message(canvas, news, theme.accent)
        else:
            draw_message(canvas, "Only the first finish of the day is ranked.", theme.dim)

    def _keep_up(self) -> None:
        """A timer stands still while the machine sleeps, so the date is looked at too."""
        if (self._today, self._rounds) != (self.app.now().date(), self.app.sharing.rounds):
            self.shown()

    def _draw_puzzles(self, canvas: Canvas, area: Area) -> None:
        theme, today = self.theme, str(self._today)
        results = {game: result for day, game, result, _ in self._finishes if day == today}
        for row, index in self._selection.rows(canvas, theme, area, self._play):
            game, _ = self._puzzles[index]
            text = f"✓ {results[game]}".replace("*", "★") if game in results else self._notes[index]
            style = theme.good if game in results else theme.text
            style = theme.selected if index == self._selection.index else style
            canvas.write(row, area.left, (fit(f" {game:<10}{text}", area.width), style))

    def _draw_week(self, canvas: Canvas, row: int) -> None:
        theme, played = self.theme, {finish.day for finish in self._finishes}
        week = week_up_to(self._today)
        canvas.centre(row, *((f" {day:%a} ", theme.dim) for day in week))
        dots = (
            ("  ●  ", theme.good) if str(day) in played else ("  ○  ", theme.border) for day in week
        )
        canvas.centre(row + 1, *dots)

    def _draw_table(self, canvas: Canvas, area: Area) -> None:
        theme, week, room = self.theme, week_up_to(self._today), area.width - _FIGURES_WIDTH - 1
        days = "".join(f"{day:%a}".rjust(5) for day in week[:-1])
        canvas.write(area.top, area.left + room - 1, (f"{days} Today   Week", theme.dim))
        ranked = list(
            zip(places([each.total for each in self._standings]), self._standings, strict=True)
        )
        shown = ranked[: area.height - 1]
        if not any(each.is_me for _, each in shown):
            shown[-1:] = [pair for pair in ranked if pair[1].is_me]
        for row, (place, each) in enumerate(shown, area.top + 1):
            style = theme.title if each.is_me else theme.text
            name = fit(f"{place:>3} {each.name}", room - 1)
            cells = (self._cell(each, day, 5 + (day == self._today)) for day in week)
            canvas.write(row, area.left, (name, style), *cells, (f"{each.total:>7,}", style))

    def _cell(self, standing: Standing, day: date, room: int) -> Span:
        if not standing.on(day):
            return "·".rjust(room), self.theme.border
        points = standing.points(day)
        is_best = points == max(each.points(day) for each in self._standings)
        return str(points).rjust(room), self.theme.good if is_best else self.theme.text

    def _result(self) -> str:
        return result_to_share(self._finishes, self._today)

    def _copy(self) -> None:
        clipboard.copy(self.app, "today's result", self._result())

    def _play(self) -> None:
        self._keep_up()
        self._puzzles[self._selection.index][1].open(self.app, self._today)

    def _show_scores(self) -> None:
        game, _ = self._puzzles[self._selection.index]
        self.app.show_hall_of_fame(table_key(game, "", str(self._today)))
