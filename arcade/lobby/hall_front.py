"""The Hall of Fame's front page: who leads each game, the latest entries, and your record."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import TROPHY_ROWS, art_lines
from arcade.kit.scenes.base import ArcadeScene
from arcade.lobby.friends import FriendsScene
from arcade.lobby.hall import HallScene
from arcade.lobby.hall_contents import HallContents, Highlight
from arcade.lobby.hall_panels import (
    GAP,
    FrontPanel,
    invitation_to,
    latest_panel,
    leaders_panel,
    narrowed,
    records_panel,
)
from arcade.lobby.table_list import TableList
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.pixels import enlarged, load_art
from arcade.screen.selection import Selection
from arcade.screen.widgets import (
    draw_header,
    draw_message,
    draw_notice,
    draw_panel,
    panel_size,
    spinner,
)

_WIDEST = 110
_FRAME = 6  # the columns taken by a panel's border and margins


class _Size(NamedTuple):
    least_rows: int  # the smallest window that gets this size
    trophy: int  # its scale, or 0 for none
    leaders: int
    latest: int
    padding: int


_SIZES = (
    _Size(46, trophy=2, leaders=5, latest=8, padding=1),
    _Size(30, trophy=1, leaders=5, latest=7, padding=0),
    _Size(24, trophy=1, leaders=3, latest=4, padding=0),
    _Size(0, trophy=0, leaders=3, latest=3, padding=0),
)


class HallFrontScene(ArcadeScene):
    title = "Hall of Fame"
    smallest = (18, 60)

    def __init__(self, app: App, contents: HallContents) -> None:
        super().__init__(app)
        self.about = contents.scoring
        self._contents = contents
        self._selection = Selection(0)
        self._bands: list[list[FrontPanel]] = []  # each band is a row of panels side by side
        self._highlights: list[Highlight] = []
        self._firsts: list[int] = []  # the index of each panel's first highlight
        self._made_for: object = None

    def own_bindings(self) -> list[Binding]:
        def has_scores() -> bool:
            return bool(self._contents.tables)

        return [
            *self.keymap.bind_up_and_down(self._selection.cycle, when=has_scores),
            *self.bind_left_and_right(
                self._change_panel, help="Previous or next panel", footer="", thing="panel"
            ),
            self.bind(
                Keys.SELECT,
                self._open_chosen,
                help="Open its table",
                footer="open",
                when=has_scores,
            ),
            self.bind(Keys.ALL_TABLES, self._list, footer="tables", when=has_scores),
            self.bind(Keys.FRIENDS, self._show_friends, footer="friends"),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
        ]

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        size = next(size for size in _SIZES if canvas.height >= size.least_rows)
        self._contents.keep_fresh()
        self._make_panels(size)
        draw_header(canvas, theme, self.title, (self.app.profile.name, theme.bar_dim))
        if not self._highlights:
            self._draw_invitation(canvas, size)
            return
        heights = [_height(band, size) for band in self._bands]
        top = self._draw_trophy(canvas, size, sum(heights) + size.padding * (len(heights) - 1))
        page = canvas.area.centred(1, min(_WIDEST, canvas.width - 2))
        index = 0
        for band, height in zip(self._bands, heights, strict=True):
            areas = _side_by_side(band, Area(top, page.left, height, page.width))
            for panel, area in zip(band, areas, strict=True):
                index = self._draw_panel(canvas, panel, area, size, index)
            top += height + size.padding
        table, row = self._highlights[self._selection.index]
        draw_message(canvas, f"{row.name}: {row.result}" if row else table.rule, theme.dim)

    def _make_panels(self, size: _Size) -> None:
        app, contents = self.app, self._contents
        if self._made_for == (wanted := (contents.loads, size)):
            return
        leaders = [leaders_panel(app, contents, kind, size.leaders) for kind in contents.kinds]
        records = records_panel(app, contents)
        # Each size allows for three records. Any more take their rows from the latest entries.
        latest = latest_panel(app, contents, max(1, size.latest - max(0, len(records.lines) - 3)))
        self._bands = [leaders, *([panel] for panel in (latest, records) if panel.lines)]
        self._highlights, self._firsts = [], []
        for panel in (panel for band in self._bands for panel in band):
            if highlights := [line.leads_to for line in panel.lines if line.leads_to]:
                self._firsts.append(len(self._highlights))
                self._highlights += highlights
        self._selection.count = len(self._highlights)
        self._selection.move(0)
        self._made_for = wanted

    def _draw_trophy(self, canvas: Canvas, size: _Size, rows_below: int) -> int:
        """Centres the trophy with `rows_below` rows under it, and returns the first of them."""
        rows = TROPHY_ROWS * size.trophy + size.padding
        top = Area(1, 0, canvas.height - 3, 1).centred(rows + rows_below, 1).top
        if size.trophy:
            lines = art_lines(self.theme, enlarged(load_art("trophy")["trophy"], size.trophy))
            canvas.paste(top, (canvas.width - lines[0].width) // 2, lines)
        return top + rows

    def _draw_panel(
        self, canvas: Canvas, panel: FrontPanel, area: Area, size: _Size, index: int
    ) -> int:
        """Draws a panel whose first selectable line has `index`.

        Returns the index after its last.
        """
        theme = self.theme
        inside = draw_panel(canvas, theme, area, panel.title).inset(size.padding, 0)
        lines = zip(panel.lines, panel.laid_out(area.width - _FRAME), strict=True)
        for row, (line, cells) in enumerate(lines, inside.top):
            spans = [(" ", theme.text), *cells, (" ", theme.text)]
            if line.leads_to:
                if index == self._selection.index:
                    spans = [(text, theme.selected) for text, _ in spans]
                canvas.on_click(Area(row, inside.left, 1, inside.width), partial(self._open, index))
                index += 1
            canvas.write(row, inside.left, *spans)
        return index

    def _draw_invitation(self, canvas: Canvas, size: _Size) -> None:
        theme = self.theme
        blank = [("", theme.text)]
        lines = [
            blank,
            [("The first name here could be yours.", theme.title)],
            blank,
            *([(f"{invitation_to(kind)}.", theme.text)] for kind in self._contents.kinds),
            blank,
        ]
        rows, columns = panel_size(lines)
        top = self._draw_trophy(canvas, size, rows)
        draw_notice(canvas, theme, Area(top, 0, rows, canvas.width).centred(rows, columns), lines)
        if self.app.sharing.is_busy:
            draw_message(canvas, f"{spinner(self.manager)} Looking for friends' scores…", theme.dim)

    def _change_panel(self, way: int) -> None:
        if firsts := self._firsts:
            current = sum(first <= self._selection.index for first in firsts) - 1
            self._selection.go(firsts[(current + way) % len(firsts)])

    def _open_chosen(self) -> None:
        if self._highlights:
            self._open(self._selection.index)

    def _open(self, index: int) -> None:
        self._selection.go(index)
        self.manager.push(HallScene(self.app, self._contents, *self._highlights[index]))

    def _list(self) -> None:
        app, contents = self.app, self._contents

        def show(index: int) -> None:
            self.manager.push(HallScene(app, contents, tables[index]))

        tables = contents.tables
        self.manager.push(TableList(app, tables, 0, show))

    def _show_friends(self) -> None:
        self.manager.push(FriendsScene(self.app))
        self._contents.expire()  # the player may rename or remove friends there


def _height(band: Sequence[FrontPanel], size: _Size) -> int:
    return max(len(panel.lines) for panel in band) + 2 + 2 * size.padding


def _side_by_side(band: Sequence[FrontPanel], area: Area) -> list[Area]:
    """Divides the area among the panels: equally if they all fit, and otherwise by their needs."""
    needs = [
        sum(widths) + GAP * (len(widths) - 1) + _FRAME for widths in map(FrontPanel.widths, band)
    ]
    if max(needs) * len(band) <= area.width:
        needs = [1] * len(band)
    needs = narrowed(needs, area.width)
    edges = [area.left + area.width * sum(needs[:at]) // sum(needs) for at in range(len(band) + 1)]
    return [area._replace(left=left, width=right - left) for left, right in pairwise(edges)]
