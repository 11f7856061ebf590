"""The title menu."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Games, MenuItem
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import draw_banner
from arcade.kit.scenes.base import ArcadeScene
from arcade.lobby.choose_player import ChoosePlayerScene
from arcade.lobby.daily import DailyScene
from arcade.lobby.game_pictures import GamePictures
from arcade.lobby.kids import open_kids_corner
from arcade.lobby.settings import SettingsScene
from arcade.lobby.statistics import StatisticsScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.selection import Selection
from arcade.screen.widgets import draw_message
from arcade.storage.sharing.daily import how_i_stand, standings, streak
from arcade.text import clip, fit, plural, width

_LIST_WIDTH = 23


class MenuScene(ArcadeScene):
    title = "Menu"

    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app)
        self._games = games
        self._screens = [game.screens.load() for game in games]
        self._game_pictures = GamePictures(app, games)
        self._selection = Selection(0)
        self._items: list[MenuItem] = []
        self._stars = self._streak = 0
        self._rivals, self._syncs_seen = "", -1
        self._puzzles, self._puzzles_done = sum(bool(game.daily) for game in self._screens), 0

    def own_bindings(self) -> list[Binding]:
        return [
            *self.keymap.bind_up_and_down(self._selection.cycle),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
            self.bind(Keys.SELECT, self._open, help="Choose", footer="choose"),
            self.bind(Keys.CHANGE_PLAYER, self._change_player, footer="player"),
            self.bind(Keys.HALL_OF_FAME, self.app.show_hall_of_fame),
            *(
                self.bind((), partial(item.open, self.app), label=item.label)
                for item in self._fixed_items()
            ),
        ]

    def shown(self) -> None:
        self.app.store.database.in_background(self.app.store.catch_up)
        finishes, today = self.app.profile.dailies(), self.app.now().date()
        self._streak = streak(finishes, today)
        self._puzzles_done = len({finish.game for finish in finishes if finish.day == str(today)})
        self._compare_with_friends()
        self._stars = self.app.profile.count_stars()
        label = self._items[self._selection.index].label if self._items else ""
        unfinished = filter(None, (game.unfinished(self.app) for game in self._screens))
        self._items = [
            *sorted(unfinished, key=lambda item: item.label),
            *self._fixed_items(),
            MenuItem("Quit", "", lambda _: self.back()),
        ]
        labels = [item.label for item in self._items]
        self._selection.count = len(labels)
        self._selection.go(labels.index(label) if label in labels else 0)

    def draw(self, canvas: Canvas) -> None:
        if self._syncs_seen != self.app.sharing.syncs:
            self._compare_with_friends()
        theme, count = self.theme, len(self._items)
        # Rows are kept free for each game's Continue, so that the others never move.
        slots = len(self._fixed_items()) + 1 + len(self._screens)
        pictures = self._game_pictures.rows(canvas)
        rows = min(canvas.height - 3, max(slots, pictures))
        top = draw_banner(canvas, theme, rows_below=rows + 3)
        if not self.is_on_top:
            return  # a dialog takes the place of the list, or it would cut the pictures in two
        self._draw_greeting(canvas, top)
        room = Area(top + 2, 0, min(rows, canvas.height - 4 - top), canvas.width)
        area = _lowest(room.centred(slots, _LIST_WIDTH), count)
        self._game_pictures.draw(canvas, _lowest(room, pictures), area)
        for row, index in self._selection.rows(canvas, theme, area):
            selected = index == self._selection.index
            text = fit(f" {'►' if selected else ' '} {self._items[index].label}", area.width)
            canvas.write(row, area.left, (text, theme.selected if selected else theme.text))
            if self._items[index].open == self._daily:
                done, total = self._puzzles_done, self._puzzles
                style = theme.good if done else theme.title
                mark = "✓ " if done >= total else f"{done}/{total} " if done else "new "
                canvas.write_right(row, area.right, (mark, theme.selected if selected else style))
            canvas.on_click(Area(row, area.left, 1, area.width), partial(self._open, index))
        note = self._items[self._selection.index].note
        draw_message(canvas, *((note, theme.accent) if note else self._state_of_saves()))

    def _compare_with_friends(self) -> None:
        app, today = self.app, self.app.now().date()
        self._syncs_seen = app.sharing.syncs
        self._rivals = how_i_stand(standings(app.store, app.profile, [today]), today)

    def _draw_greeting(self, canvas: Canvas, row: int) -> None:
        theme = self.theme
        earned: list[Span] = []
        if self._stars:
            earned.append((f"   ★ {plural(self._stars, 'star')}", theme["star"]))
        if self._streak:
            earned.append((f"   ● {self._streak}-day streak", theme.good))
        taken = sum(len(text) for text, _ in earned)
        player = clip(f"Playing as {self.app.profile.name}", canvas.width - taken)
        left = (canvas.width - width(player) - taken) // 2
        canvas.write(row, left, (player, theme.dim), *earned)
        canvas.on_click(Area(row, left, 1, width(player)), self._change_player)
        canvas.centre(row + 1, (clip(self._rivals, canvas.width), theme.accent))

    def _state_of_saves(self) -> Span:
        if self.app.store.database.unsaved:
            return "Not everything could be saved. Quitting tries again.", self.theme.bad
        return "Everything is saved.", self.theme.accent

    def _fixed_items(self) -> list[MenuItem]:
        games, open_kids = self._screens, partial(open_kids_corner, self._games)
        kids = MenuItem(
            "Kids' corner", "Games with no words, for a child who cannot read yet.", open_kids
        )
        return [
            *(item for game in games for item in game.menu[:1]),
            MenuItem(
                "Hall of Fame", "See who leads, and watch the best games.", App.show_hall_of_fame
            ),
            MenuItem("Daily challenge", self._about_the_challenge(), self._daily),
            *(item for game in games for item in game.menu[1:]),
            *([kids] if any(game.kids for game in games) else []),
            MenuItem(
                "Statistics",
                "See your progress, and how your games compare with par.",
                self._statistics,
            ),
            MenuItem("Settings", "Player, theme, warnings, animation and sound.", self._settings),
        ]

    def _about_the_challenge(self) -> str:
        if 0 < self._puzzles_done < self._puzzles:
            return "Your streak is safe, and there is more to play today."
        if not self._puzzles_done:
            return "Today's challenge is waiting. Everyone gets the same one."
        return "You have played today. There is a new one tomorrow."

    def _open(self, index: int | None = None) -> None:
        self._selection.go(self._selection.index if index is None else index)
        self._items[self._selection.index].open(self.app)

    def _daily(self, app: App) -> None:

        app.manager.push(DailyScene(app, self._games))

    def _statistics(self, app: App) -> None:

        app.manager.push(StatisticsScene(app, self._games))

    def _settings(self, app: App) -> None:

        app.manager.push(SettingsScene(app, self._games))

    def _change_player(self) -> None:

        self.manager.push(ChoosePlayerScene(self.app, "Change player"))


def _lowest(area: Area, rows: int) -> Area:
    rows = min(rows, area.height)
    return area._replace(top=area.bottom - rows, height=rows)
