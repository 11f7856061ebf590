"""Shows a player's statistics, with a panel for each game and two panels at a time."""

from functools import partial

from arcade.kit.app import App
from arcade.kit.game import Games
from arcade.kit.keys import Keys
from arcade.kit.scenes.base import ArcadeScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.widgets import body, draw_header, draw_panel

_PANELS_A_PAGE = 2


class StatisticsScene(ArcadeScene):
    title = "Statistics"
    smallest = (16, 70)

    def __init__(self, app: App, games: Games) -> None:
        super().__init__(app)
        self._games = games
        self._names = list(dict.fromkeys([app.profile.name, *app.store.names()]))
        self._show_player(0)

    def own_bindings(self) -> list[Binding]:
        paging = self.keymap.bind_up_and_down(
            self._turn_page, help="Other games", footer="games", when=self._has_pages
        )
        first, last = (partial(self._show_player, index) for index in (0, -1))
        return [
            *self.bind_left_and_right(
                self._change_player, help="Previous or next player", footer="player", thing="player"
            ),
            *self.bind_first_and_last(first, last),
            *(paging if len(self._games) > _PANELS_A_PAGE else ()),
            self.bind(
                Keys.NEXT_CHART, self._next_chart, footer="next chart", when=self._has_more_charts
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        draw_header(canvas, theme, self.title, (f"◄ {self._names[self._index]} ►", theme.bar))
        room = body(canvas).centred(28, min(140, canvas.width - 2))
        panels = self._panels[self._page * _PANELS_A_PAGE :][:_PANELS_A_PAGE]
        left, shares = room.left, sum(panel.share for _, panel in panels)
        for name, panel in panels:
            width = (room.right - left) * panel.share // shares
            area = Area(room.top, left, room.height, width)
            page, pages = self._chart % len(panel.pages), len(panel.pages)
            title = f"{name} {page + 1}/{pages}" if pages > 1 else name
            panel.pages[page](canvas, draw_panel(canvas, theme, area, title))
            left, shares = area.right + 1, shares - panel.share

    def _change_player(self, way: int) -> None:
        self._show_player(self._index + way)

    def _show_player(self, index: int) -> None:
        self._page = self._chart = 0
        self._index: int = index % len(self._names)
        profile = self.app.store.profile(self._names[self._index])
        panels = (
            (game.name, statistics(self.app, profile))
            for game in self._games
            if (statistics := game.screens.load().statistics)
        )
        filled = ((name, panel) for name, panel in panels if panel.pages)
        self._panels = sorted(filled, key=lambda named: -named[1].share)
        self.about = [panel.about for _, panel in self._panels if panel.about]

    def _turn_page(self, way: int) -> None:
        self._page = (self._page + way) % -(-len(self._panels) // _PANELS_A_PAGE)

    def _has_pages(self) -> bool:
        return len(self._panels) > _PANELS_A_PAGE

    def _has_more_charts(self) -> bool:
        return any(len(panel.pages) > 1 for _, panel in self._panels)

    def _next_chart(self) -> None:
        self._chart += 1
