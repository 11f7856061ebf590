"""The daily challenge: one level and one deal, the streak, and a line to share."""

from arcade.kit.app import App
from arcade.kit.banner import room_for
from arcade.kit.base import ArcadeScene
from arcade.kit.keys import Command
from arcade.pairs.game import Game
from arcade.pairs.saves.progress import SavedPairs
from arcade.pairs.scenes.play import PairsScene
from arcade.pairs.setup import Player, Setup
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import draw_header, draw_message, draw_panel
from arcade.sokoban.scenes.level_scene import Course, open_level
from arcade.storage.daily import DAILY_VARIANT, daily_deal, daily_level, share_line, streak
from arcade.storage.entries import daily_table
from arcade.storage.profile import DailyFinish
from arcade.text import fit, plural

_GAMES = ("Sokoban", "Pairs")
_WEEK = 7


class DailyScene(ArcadeScene):
    title = "Daily challenge"
    about = ("Everyone gets the same level and the same deal. Either one keeps a streak alive.",)
    smallest = (16, 50)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selection = Selection(len(_GAMES))
        self._today = app.now().date()
        self._finishes: list[DailyFinish] = []

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_both_ways(Command.UP, Command.DOWN, self._selection.cycle, "Move", "move"),
            self.bind(Command.SELECT, self._play, "Play", "play"),
            self.bind(Command.HALL_OF_FAME, self._show_scores, "Today's table", "scores"),
        ]

    def shown(self) -> None:
        self._today = self.app.now().date()
        self._finishes = self.app.profile.dailies.read()

    def draw(self, canvas: Canvas) -> None:
        theme, today = self.theme, self._today
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        room = room_for(canvas, theme, 13)
        area = room._replace(height=10).centred(10, 50)
        inside = draw_panel(canvas, theme, area, f"{today:%A} {today.day} {today:%B %Y}")
        results = {game: result for day, game, result in self._finishes if day == str(today)}
        games = Area(inside.top + 1, inside.left, len(_GAMES), inside.width)
        for row, index in self._selection.rows(canvas, theme, games, self._play):
            game = _GAMES[index]
            result = f"✓ {results[game]}" if game in results else "not yet played"
            style = theme.good if game in results else theme.text
            style = theme.selected if index == self._selection.index else style
            canvas.write(row, games.left, (fit(f" {game:<14}{result}", games.width), style))
        self._draw_week(canvas, inside.top + 4)
        days = plural(streak(self._finishes, today), "day")
        canvas.centre(inside.top + 7, (f"Streak: {days}", theme.title))
        if line := share_line(self._finishes, today):
            canvas.centre(
                room.bottom - 2, ("To share, select this line with Shift held:", theme.dim)
            )
            canvas.centre(room.bottom - 1, (line, theme.accent))
        draw_message(canvas, "Only the first finish of the day is ranked.", theme.dim)

    def _draw_week(self, canvas: Canvas, row: int) -> None:
        theme, played = self.theme, {finish.day for finish in self._finishes}
        week = [self._today.fromordinal(self._today.toordinal() - ago) for ago in range(_WEEK)][
            ::-1
        ]
        canvas.centre(row, *((f" {day:%a} ", theme.dim) for day in week))
        dots = (
            ("  ●  ", theme.good) if str(day) in played else ("  ○  ", theme.border) for day in week
        )
        canvas.centre(row + 1, *dots)

    def _play(self) -> None:
        app, day = self.app, str(self._today)
        if _GAMES[self._selection.index] == "Sokoban":
            open_level(app, Course(daily_level(self._today)), 0)
            return
        saved = app.profile.pairs.unfinished(day).read_one()
        if saved is None or saved.daily != day:
            setup = Setup(DAILY_VARIANT, (Player(app.profile.name),))
            saved = SavedPairs(Game(setup, daily_deal(self._today)), daily=day)
        self.manager.push(PairsScene(app, saved))

    def _show_scores(self) -> None:
        self.show_hall_of_fame(daily_table(str(self._today), _GAMES[self._selection.index]))
