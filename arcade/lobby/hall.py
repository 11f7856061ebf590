"""Shows one table of the Hall of Fame at a time, and replays its entries."""

from functools import partial

from arcade.errors import ArcadeError
from arcade.kit.app import App
from arcade.kit.keys import Keys
from arcade.kit.scenes.banner import TROPHY_ROWS, draw_trophy
from arcade.kit.scenes.base import ArcadeScene
from arcade.kit.scenes.dialogs import Option, Question
from arcade.lobby.friends import FriendsScene
from arcade.lobby.hall_contents import HallContents
from arcade.lobby.table_list import TableList
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.widgets import body, draw_header, draw_message, draw_panel, figure, spinner
from arcade.storage.hall.entries import Entry, Ranked, Table, places, table_key
from arcade.text import clip, fit, wrap

_WIDEST = 84
_RANKS = 10


class HallScene(ArcadeScene):
    title = "Hall of Fame"
    smallest = (18, 60)

    def __init__(
        self, app: App, contents: HallContents, table: Table, row: Ranked | None = None
    ) -> None:
        """Opens `table` with `row` selected.

        The table may be an empty one that `contents` omits.
        """
        super().__init__(app)
        self.about = contents.scoring
        self._contents = contents
        self._loads_seen = contents.loads
        self._today = app.now().date().isoformat()
        self._bests_only = False
        self._selection = Selection(0)
        self._show(table)
        if row in self._rows:
            self._selection.go(self._rows.index(row))

    def own_bindings(self) -> list[Binding]:
        return [
            *self.bind_left_and_right(
                self._turn, help="Previous or next table", footer="table", thing="table"
            ),
            *self.keymap.bind_up_and_down(self._move, help="Choose an entry", footer=""),
            self.bind(
                Keys.SELECT,
                self._watch,
                help="Watch the entry's game",
                footer="watch",
                when=self._can_watch,
            ),
            self.bind(Keys.ALL_TABLES, self._list_tables, footer="tables"),
            self.bind(
                Keys.BESTS,
                self._toggle_bests,
                help="",
                footer="all",
                when=lambda: self._bests_only,
                label="All entries",
            ),
            self.bind(Keys.BESTS, self._toggle_bests),
            self.bind(Keys.FRIENDS, self._show_friends, footer="friends"),
            self.bind(
                Keys.REMOVE, self._ask_to_remove, help="Remove the entry", when=self._chosen_entry
            ),
            *self.bind_first_and_last(self._selection.first, self._selection.last),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._contents.keep_fresh()
        if self._loads_seen != self._contents.loads:
            self._refresh()
        theme, table, index = self.theme, self._table, self._index
        number = "" if index is None else f"{index + 1} of {len(self._contents.tables)}"
        count = figure(theme, "Table", number) if number else []
        detail = "Each player's best" if self._bests_only else ""
        draw_header(canvas, theme, self.title, *count, detail=detail)
        room = body(canvas)
        spacing = 2 if room.height >= 2 * _RANKS + 7 + TROPHY_ROWS else 1
        height = spacing * _RANKS + (7 if spacing > 1 else 4)
        if room.height >= height + TROPHY_ROWS:
            top = room.centred(height + TROPHY_ROWS, 1).top + TROPHY_ROWS
            draw_trophy(canvas, theme, above_row=top)
            room = Area(top, 0, height, canvas.width)
        area = room.centred(height, min(_WIDEST, canvas.width - 2))
        inside = draw_panel(canvas, theme, area, f"◄ {clip(table.title, area.width - 12)} ►")
        halves = (area.left, -1), (area.left + area.width // 2, 1)
        for left, way in halves:
            canvas.on_click(
                Area(area.top, left, 1, area.width // 2), partial(self._turn, way), repeats=True
            )
        if self._rows:
            self._draw_rows(canvas, inside.inset(int(inside.height > _RANKS + 2), 0), spacing)
            if any(row.imported for row in self._rows):
                canvas.write_right(
                    area.bottom - 1, area.right - 2, (" * played elsewhere ", theme.dim)
                )
        else:
            self._draw_empty(canvas, inside, table)
        draw_message(
            canvas,
            "Finish today's challenge to watch these." if self._is_secret else table.rule,
            theme.dim,
        )

    def _draw_rows(self, canvas: Canvas, area: Area, spacing: int) -> None:
        theme = self.theme
        first, ranks = self._rows[0], places([row.merit for row in self._rows])
        par = first.mark_to_beat if isinstance(first, Entry) else ""
        to_beat = f"{par}, the mark to beat" if par else ""
        result_width = max(len(row.result) for row in self._rows)
        name_width = area.width - result_width - 24

        def columns(rank: str, name: str, result: str, date: str, flag: str = "") -> str:
            cells = (
                f"{rank:>4}  {fit(name, name_width)} {result:<{result_width}}  {date:<10} {flag}"
            )
            return fit(cells.rstrip(), area.width)

        canvas.write(area.top, area.left, (columns("Rank", "Name", "Result", "Date"), theme.dim))
        if to_beat:
            canvas.write(
                area.top + spacing, area.left, (columns("", "Par", to_beat, ""), theme.accent)
            )
        top = area.top + (2 * spacing if to_beat else 2)
        for index, row in enumerate(range(top, min(area.bottom, top + spacing * _RANKS), spacing)):
            if index >= len(self._rows):
                canvas.write(row, area.left, (f"{index + 1:>4}  ·", theme.border))
                continue
            entry, selected = self._rows[index], index == self._selection.index
            flag = "new" if self._is_newest(entry) and entry.date.startswith(self._today) else ""
            name = clip(entry.name, name_width - 2) + " *" if entry.imported else entry.name
            text = columns(ranks[index], name, entry.result, entry.date[:10], flag)
            style = (
                theme.selected
                if selected
                else theme.title
                if ranks[index] == ranks[0]
                else theme.text
            )
            canvas.write(row, area.left, (text, style))
            click = (
                self._watch
                if selected and self._can_watch()
                else partial(self._selection.go, index)
            )
            canvas.on_click(Area(row, area.left, 1, area.width), click, repeats=True)

    def _draw_empty(self, canvas: Canvas, area: Area, table: Table) -> None:
        invitation = f"{table.invitation or 'Win'} to put your name here."
        lines = ["No scores yet.", "", *wrap(invitation, area.width)]
        if self.app.sharing.is_busy:
            lines = [f"{spinner(self.manager)} Looking for friends' scores…"]
        for row, line in enumerate(lines, area.centred(len(lines), 1).top):
            canvas.centre(row, (line, self.theme.text))

    def _is_newest(self, row: Ranked) -> bool:
        return isinstance(row, Entry) and row.identity == self.app.store.hall.newest

    def _refresh(self) -> None:
        """Reloads the table after scores have arrived or been removed. It may now be empty."""
        self._loads_seen, selected, old = self._contents.loads, self._selection.index, self._table
        self._show(self._contents.find(old.key) or old.emptied())
        self._selection.go(selected)

    def _toggle_bests(self) -> None:
        self._bests_only = not self._bests_only
        self._show(self._table)

    def _show(self, table: Table) -> None:
        keys = self._contents.tables.keys
        self._table = table
        self._index = keys.index(table.key) if table.key in keys else None
        self._rows: list[Ranked] = list(table.bests if self._bests_only else table.rows)
        newest = (place for place, row in enumerate(self._rows) if self._is_newest(row))
        own = (
            place
            for place, row in enumerate(self._rows)
            if row.who == self.app.profile.name.casefold()
        )
        self._selection.count = len(self._rows)
        self._selection.go(next(newest, next(own, 0)))
        self._is_secret = any(
            table.key == table_key(game, "", self._today)
            and not self.app.profile.has_finished_daily(self._today, game)
            for game in self._contents.games
        )

    def _turn(self, way: int) -> None:
        if tables := self._contents.tables:
            index = min(way, 0) if self._index is None else self._index + way
            self._show(tables[index % len(tables)])

    def _move(self, way: int) -> None:
        self._selection.cycle(way)

    def _can_watch(self) -> bool:
        return bool(self._rows) and isinstance(self._rows[0], Entry) and not self._is_secret

    def _watch(self) -> None:
        if isinstance(entry := self._rows[self._selection.index], Entry):
            screens = self._contents.games[entry.game].screens.load()
            self.manager.push(screens.replay(self.app, entry))

    def _chosen_entry(self) -> Entry | None:
        row = self._rows[self._selection.index] if self._rows else None
        return row if isinstance(row, Entry) else None

    def _ask_to_remove(self) -> None:
        def remove(entry: Entry) -> None:
            try:
                self.app.store.hall.remove([entry])
            except ArcadeError as error:
                self.manager.alerts.append(str(error))
            self.app.store.note_new_scores()
            self._contents.expire()

        if entry := self._chosen_entry():
            yes = Option("Yes, permanently", partial(remove, entry), Keys.YES)
            title = f"Remove {clip(entry.name, 20)}'s {entry.result}?"
            self.manager.push(Question(self.app, title, [Option("No", lambda: None, Keys.NO), yes]))

    def _show_friends(self) -> None:
        self.manager.push(FriendsScene(self.app))
        self._contents.expire()  # the player may rename or remove friends there

    def _list_tables(self) -> None:
        if tables := self._contents.tables:
            start = self._index or 0
            self.manager.push(TableList(self.app, tables, start, lambda at: self._show(tables[at])))
