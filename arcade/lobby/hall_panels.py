"""Builds the panels of the Hall of Fame's front page. Choosing a line opens its table."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from arcade.kit.app import App
from arcade.lobby.hall_contents import HallContents, Highlight
from arcade.screen.canvas import Span
from arcade.storage.hall.entries import Entry, Ranked, Table
from arcade.text import clip, fit, width

GAP = 2  # between columns
_WIDEST_NAME = 20


class PanelLine(NamedTuple):
    cells: Sequence[Span]
    leads_to: Highlight | None = None


class FrontPanel(NamedTuple):
    title: str
    lines: Sequence[PanelLine]
    stretchy: int = 0  # this column takes any spare room, and later ones are aligned right

    def widths(self) -> list[int]:
        columns = zip(*(line.cells for line in self.lines), strict=True)
        return [max(width(text) for text, _ in column) for column in columns]

    def laid_out(self, room: int) -> list[list[Span]]:
        """Returns the lines, each exactly `room` wide.

        Words may be cut short, but figures are not.
        """
        widths = self.widths()
        words, figures = widths[: self.stretchy + 1], widths[self.stretchy + 1 :]
        room = max(0, room - GAP * (len(widths) - 1) - sum(figures))
        words = narrowed(words, room)
        words[-1] += room - sum(words)
        widths = words + figures
        return [
            [
                (self._cell(text, column, widths[column]), style)
                for column, (text, style) in enumerate(line.cells)
            ]
            for line in self.lines
        ]

    def _cell(self, text: str, column: int, room: int) -> str:
        gap = " " * GAP if column else ""
        if column <= self.stretchy:
            return gap + fit(text, room)
        return gap + " " * (room - width(clip(text, room))) + clip(text, room)


def narrowed(widths: Sequence[int], room: int) -> list[int]:
    """Narrows the widest column, again and again, until they all fit in `room`."""
    result = list(widths)
    while sum(result) > room:
        result[result.index(max(result))] -= 1
    return result


def invitation_to(kind: type[Entry]) -> str:
    return next((table.invitation for table in kind.front_tables(list)), f"Win at {kind.game}")


def leaders_panel(app: App, contents: HallContents, kind: type[Entry], most: int) -> FrontPanel:
    theme = app.theme
    if (overall := contents.overall(kind)) and len(overall.rows):
        return _champions_panel(app, overall, most)
    lines = [
        PanelLine(
            [(table.label, theme.text), (_name(row), theme.title), (row.brief, theme.accent)],
            Highlight(table, row),
        )
        for table, row in contents.leaders(kind, most)
        if row
    ]
    invitation = PanelLine([(f"{invitation_to(kind)}.", theme.dim)])
    return FrontPanel(f"{kind.game} leaders", lines or [invitation], stretchy=1 if lines else 0)


def _champions_panel(app: App, table: Table, most: int) -> FrontPanel:
    """Lists the top players. If the current player ranks lower, they replace the last line."""
    theme, me = app.theme, app.profile.name.casefold()
    ranked = list(zip(table.places, table.rows, strict=True))
    if own := [(place, row) for place, row in ranked[most:] if row.who == me]:
        ranked[most - 1 :] = own
    lines = [
        PanelLine(
            [
                (f"{place:>2}", theme.dim),
                (_name(row), theme.title if place.lstrip("=") == "1" else theme.text),
                (row.brief, theme.accent),
            ],
            Highlight(table, row),
        )
        for place, row in ranked[:most]
    ]
    return FrontPanel(table.title, lines, stretchy=1)


def latest_panel(app: App, contents: HallContents, most: int) -> FrontPanel:
    theme, today = app.theme, app.now().date()
    lines = [
        PanelLine(
            [
                (_day(row, today), theme.dim),
                (_name(row), theme.text),
                (table.title, theme.text),
                (row.brief, theme.accent),
                (f"{'★' * row.stars:<3}", theme["star"]),
            ],
            Highlight(table, row),
        )
        for table, row in contents.latest(most)
        if isinstance(row, Entry)
    ]
    return FrontPanel("Latest", lines, stretchy=2)


def records_panel(app: App, contents: HallContents) -> FrontPanel:
    theme, me = app.theme, app.profile.name.casefold()
    lines = []
    for table in contents.records:
        own = table.row_of(me)
        best = next(iter(table.rows), None)
        leader = f"{_name(best)} leads" if best and (own is None or own < best) else ""
        cells = [
            (table.title, theme.text if best else theme.dim),
            (leader, theme.dim),
            (own.brief, theme.accent) if own else ("not played yet", theme.dim),
        ]
        lines.append(PanelLine(cells, Highlight(table, own) if best else None))
    return FrontPanel("Your record", lines, stretchy=1)


def _name(row: Ranked) -> str:
    return clip(row.name, _WIDEST_NAME)


def _day(entry: Entry, today: date) -> str:
    day = date.fromisoformat(entry.date[:10])
    return {0: "Today", 1: "Yesterday"}.get((today - day).days, str(day))
