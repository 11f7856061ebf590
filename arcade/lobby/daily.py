"""The daily challenge: one level and one deal, the streak, and a line to share."""

from datetime import timedelta

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import room_for
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import draw_header, draw_message, draw_panel
from arcade.storage.daily import share_line, streak
from arcade.storage.profile import DailyFinish
from arcade.storage.tables import table_key
from arcade.text import fit, plural

_WEEK = 7


class DailyScene(ArcadeScene):
    title = "Daily challenge"
    about = ("Everyone gets the same level and the same deal. Either one keeps a streak alive.",)
    smallest = (16, 50)

    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app)
        self._puzzles = [
            (game.name, daily) for game in games if (daily := game.screens.load().daily)
        ]
        self._selection = Selection(len(self._puzzles))
        self._today = app.now().date()
        self._finishes: list[DailyFinish] = []

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._play, "Play", "play"),
            self.bind(Keys.HALL_OF_FAME, self._show_scores, "Today's table", "scores"),
        ]

    def shown(self) -> None:
        self._today = self.app.now().date()
        self._finishes = self.app.profile.dailies()

    def draw(self, canvas: Canvas) -> None:
        theme, today = self.theme, self._today
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        height = len(self._puzzles) + 8
        room = room_for(canvas, theme, height + 3)
        area = room._replace(height=height).centred(height, 50)
        inside = draw_panel(canvas, theme, area, f"{today:%A} {today.day} {today:%B %Y}")
        results = {game: result for day, game, result, _ in self._finishes if day == str(today)}
        games = Area(inside.top + 1, inside.left, len(self._puzzles), inside.width)
        for row, index in self._selection.rows(canvas, theme, games, self._play):
            game, _ = self._puzzles[index]
            result = f"✓ {results[game]}".replace("*", "★") if game in results else "still to do"
            style = theme.good if game in results else theme.text
            style = theme.selected if index == self._selection.index else style
            canvas.write(row, games.left, (fit(f" {game:<14}{result}", games.width), style))
        self._draw_week(canvas, games.bottom + 1)
        days = plural(streak(self._finishes, today), "day")
        canvas.centre(games.bottom + 4, (f"Streak: {days}", theme.title))
        if line := share_line(self._finishes, today):
            canvas.centre(
                room.bottom - 2, ("To share, select this line with Shift held:", theme.dim)
            )
            canvas.centre(room.bottom - 1, (line, theme.accent))
        draw_message(canvas, "Only the first finish of the day is ranked.", theme.dim)

    def _draw_week(self, canvas: Canvas, row: int) -> None:
        theme, played = self.theme, {finish.day for finish in self._finishes}
        week = [self._today - timedelta(ago) for ago in reversed(range(_WEEK))]
        canvas.centre(row, *((f" {day:%a} ", theme.dim) for day in week))
        dots = (
            ("  ●  ", theme.good) if str(day) in played else ("  ○  ", theme.border) for day in week
        )
        canvas.centre(row + 1, *dots)

    def _play(self) -> None:
        _, open_puzzle = self._puzzles[self._selection.index]
        open_puzzle(self.app, self._today)

    def _show_scores(self) -> None:
        game, _ = self._puzzles[self._selection.index]
        self.app.show_hall_of_fame(table_key(game, "", str(self._today)))
