"""The daily challenge's screen, with today's games, the streak, and friends' points this week."""

from datetime import date, datetime, time, timedelta

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import Keys
from arcade.kit.scenes import clipboard
from arcade.kit.scenes.banner import room_for
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.settings import SHARED_FOLDER
from arcade.lobby.friends import FriendsScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.selection import Selection
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel
from arcade.storage.hall.entries import places, table_key
from arcade.storage.profile import DailyFinish
from arcade.storage.sharing.daily import (
    HOW_POINTS_ARE_EARNED,
    Standing,
    Week,
    days_of_week,
    how_i_stand,
    result_to_share,
    streak,
)
from arcade.storage.sharing.folder import joined_names
from arcade.text import clip, fit, plural

_WIDTH, _WIDTH_WITH_FRIENDS = 56, 68
_DAY_WIDTH, _TOTAL_WIDTH = 5, 8


class DailyScene(ArcadeScene):
    title = "Daily challenge"
    about = (
        "Everyone gets the same level and the same deal. Finish either to keep your streak.",
        f"{HOW_POINTS_ARE_EARNED} Fewer moves or attempts earn more.",
        "The friend with the most points from Monday to Sunday wins the week.",
    )
    smallest = (16, 58)

    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app)
        self._puzzles = [
            (game.name, daily) for game in games if (daily := game.screens.load().daily)
        ]
        self._selection = Selection(len(self._puzzles) + 1)  # the last row leads to friends
        self._midnight = self.timer(self.shown)
        self._today = app.now().date()
        self._syncs_seen = -1
        self._finishes: list[DailyFinish] = []
        self._week = Week([], [])
        self._has_joined = False
        self._notes: list[str] = []
        app.sharing.ask()

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._choose, help="Choose", footer="choose"),
            self.bind(Keys.COPY_RESULT, self._copy, footer="copy", when=self._result),
            self.bind(Keys.HALL_OF_FAME, self._show_scores, help="Today's table", footer="scores"),
            self.bind(Keys.FRIENDS, self._show_friends),
        ]

    def shown(self) -> None:
        app, now = self.app, self.app.now()
        self._today, self._syncs_seen = now.date(), app.sharing.syncs
        self._midnight.start((datetime.combine(now + timedelta(1), time()) - now).total_seconds())
        self._finishes = app.profile.dailies()
        self._week = Week.of(app.store, app.profile, self._today)
        folder = app.settings[SHARED_FOLDER]
        self._has_joined = bool(folder) and app.profile.name in joined_names(app.store)
        self._notes = [puzzle.describe(app, self._today) for _, puzzle in self._puzzles]

    def draw(self, canvas: Canvas) -> None:
        self._reload_if_stale()
        theme, today = self.theme, self._today
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        notes = [(f"Streak: {plural(streak(self._finishes, today), 'day')}", theme.title)]
        if self._week.last_winners:
            notes.insert(0, (self._week.last_winners, theme.accent))
        around = self._selection.count + len(notes) + 5  # all rows except the week's table
        players = min(len(self._week.so_far), body(canvas).height - around - 2)
        height = around + players + 2
        area = room_for(canvas, theme, height).centred(
            height, min(canvas.width - 2, _WIDTH_WITH_FRIENDS if players else _WIDTH)
        )
        inside = draw_panel(canvas, theme, area, f"{today:%A} {today.day} {today:%B %Y}")
        games = Area(inside.top + 1, inside.left, self._selection.count, inside.width)
        self._draw_choices(canvas, games)
        if players:
            self._draw_table(canvas, Area(games.bottom + 1, inside.left, players + 2, inside.width))
        else:
            self._draw_week(canvas, games.bottom + 1)
        for row, (note, style) in enumerate(notes, inside.bottom - len(notes)):
            canvas.centre(row, (clip(note, inside.width), style))
        if news := how_i_stand(self._week.so_far, today):
            draw_message(canvas, news, theme.accent)
        else:
            draw_message(canvas, "Only the first finish of the day is ranked.", theme.dim)

    def _reload_if_stale(self) -> None:
        """Reloads after a sync or a change of date.

        The midnight timer stops if the machine sleeps.
        """
        if (self._today, self._syncs_seen) != (self.app.now().date(), self.app.sharing.syncs):
            self.shown()

    def _draw_choices(self, canvas: Canvas, area: Area) -> None:
        theme, today = self.theme, str(self._today)
        results = {game: result for day, game, result, _ in self._finishes if day == today}
        labels = [*(game for game, _ in self._puzzles), "Friends"]
        friends = (
            "See who has joined" if self._has_joined else "Share scores, and see who wins the week"
        )
        notes = [*self._notes, friends]
        for row, index in self._selection.rows(canvas, theme, area, self._choose):
            label = labels[index]
            text = f"✓ {results[label]}".replace("*", "★") if label in results else notes[index]
            style = theme.good if label in results else theme.text
            style = theme.selected if index == self._selection.index else style
            canvas.write(row, area.left, (fit(f" {label:<10}{text}", area.width), style))

    def _draw_week(self, canvas: Canvas, row: int) -> None:
        theme, played = self.theme, {finish.day for finish in self._finishes}

        def dot(day: date) -> Span:
            if str(day) in played:
                return "  ●  ", theme.good
            return "  ○  " if day <= self._today else "     ", theme.border

        canvas.centre(row, *self._day_names("^"))
        canvas.centre(row + 1, *map(dot, days_of_week(self._today)))

    def _day_names(self, alignment: str) -> list[Span]:
        theme, today = self.theme, self._today
        return [
            (f"{f'{day:%a}':{alignment}{_DAY_WIDTH}}", theme.title if day == today else theme.dim)
            for day in days_of_week(today)
        ]

    def _draw_table(self, canvas: Canvas, area: Area) -> None:
        theme, week, every = self.theme, days_of_week(self._today), self._week.so_far
        room = area.width - len(week) * _DAY_WIDTH - _TOTAL_WIDTH - 1
        title, total = fit(" This week", room), "Points".rjust(_TOTAL_WIDTH)
        canvas.write(
            area.top, area.left, (title, theme.dim), *self._day_names(">"), (total, theme.dim)
        )
        ranked = list(zip(places([each.total for each in every]), every, strict=True))
        shown = ranked[: area.height - 2]
        if not any(each.is_me for _, each in shown):
            shown[-1:] = [pair for pair in ranked if pair[1].is_me]
        for row, (place, each) in enumerate(shown, area.top + 1):
            style = theme.title if each.is_me else theme.text
            name, total = fit(f"{place:>3} {each.name}", room), f"{each.total:>{_TOTAL_WIDTH},}"
            cells = (self._cell(each, day) for day in week)
            canvas.write(row, area.left, (name, style), *cells, (total, style))
        canvas.centre(area.bottom - 1, (clip(HOW_POINTS_ARE_EARNED, area.width), theme.dim))

    def _cell(self, standing: Standing, day: date) -> Span:
        if not standing.on(day):
            return ("·" if day <= self._today else "").rjust(_DAY_WIDTH), self.theme.border
        points = standing.points(day)
        is_best = points == max(each.points(day) for each in self._week.so_far)
        return str(points).rjust(_DAY_WIDTH), self.theme.good if is_best else self.theme.text

    def _result(self) -> str:
        return result_to_share(self._finishes, self._today, self._week)

    def _copy(self) -> None:
        clipboard.copy(self.app, "today's result", self._result())

    def _choose(self) -> None:
        self._reload_if_stale()
        if self._selection.index < len(self._puzzles):
            self._puzzles[self._selection.index][1].open(self.app, self._today)
        else:
            self._show_friends()

    def _show_friends(self) -> None:
        self.manager.push(FriendsScene(self.app))

    def _show_scores(self) -> None:
        """Shows today's table for the selected game, or the first game's on the Friends row."""
        game, _ = self._puzzles[self._selection.index % len(self._puzzles)]
        self.app.show_hall_of_fame(table_key(game, "", str(self._today)))
