"""Shows the player's best results in a collection beside the best that are known."""

from collections.abc import Iterable
from functools import lru_cache

from arcade.kit.app import App
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import body, draw_header, draw_message, figure
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.credit.par import BestKnown, best_known_by_key, best_known_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.records import Record, signed, widest_first
from arcade.sokoban.screens.play.level_scene import OpenLevel
from arcade.text import fit

_WIDEST = 100
_COLUMN = 8
_CACHED_ROWS = 256


class RecordsScene(ListScene):
    title = "Records"
    about = (
        "Moves and Pushes are your fewest. They may come from two solutions.",
        "Best is the fewest of any solution known here, whoever found it.",
        "Gap is how far you are behind it. The total covers your solved levels.",
    )
    choose_word = "play"
    smallest = (12, 70)

    def __init__(
        self, app: App, levels: LevelSet, solved: set[str], play: OpenLevel, start: int
    ) -> None:
        super().__init__(app, len(levels.keys), start)
        self._levels = levels
        self._keys = list(levels.keys)
        self._play = play
        self._was_playing = False
        self._is_by_gap = False
        self._level = lru_cache(_CACHED_ROWS)(lambda index: levels.levels[index])
        self._known = lru_cache(_CACHED_ROWS)(
            lambda index: best_known_of(app.store.database, self._level(index))
        )
        self._read(solved)

    def own_bindings(self) -> list[Binding]:
        sort = self.bind(
            SokobanKeys.SORT, self._switch_order, help="Sort by gap or by number", footer="sort"
        )
        return [*super().own_bindings(), sort]

    def search_texts(self) -> Iterable[str]:
        return (f"{number} {level.title}" for number, level in enumerate(self._levels.levels, 1))

    def choose(self, item: int) -> None:
        self._was_playing = True
        self._play(self._levels, item)

    def shown(self) -> None:
        if self._was_playing:
            self._was_playing, played = False, self.current or 0
            self._known.cache_clear()
            self._read(SokobanProgress(self.app.profile).solved_in(self._levels))
            self._sort()
            self.select(played)

    def draw(self, canvas: Canvas) -> None:
        theme = self.theme
        solved = figure(theme, "Solved", f"{len(self._records)} of {len(self._keys)}")
        title = f"{self.app.profile.name}'s records"
        draw_header(canvas, theme, title, *solved, detail=self._levels.title)
        room = body(canvas)
        table = room.centred(room.height, min(_WIDEST, room.width - 4))
        label_width = table.width - 6 * _COLUMN - 1

        order = " Level, widest gap first" if self._is_by_gap else " Level"
        headings = fit(order, label_width) + _columns(
            "Moves", "Best", "Gap", "Pushes", "Best", "Gap"
        )
        canvas.write(table.top - 1, table.left, (headings, theme.accent))
        area = table._replace(height=table.height - 1)
        for row, index, selected in self.rows(canvas, area):
            spans = self._row(index, label_width)
            if selected:
                spans = [(text, theme.selected) for text, _ in spans]
            canvas.write(row, area.left, *spans)
        sums = fit(" Total", label_width) + _columns(*_figures(self._total))
        row = min(area.bottom, area.top + len(self._keys) + 1)
        if self._records:
            canvas.write(row, area.left, (sums, theme.title))
        draw_message(canvas, "Best is the fewest known. A ~ means that you had help.", theme.dim)

    def _row(self, index: int, label_width: int) -> list[Span]:
        theme, record = self.theme, self._records.get(index)
        number = f" {index + 1:>{len(str(len(self._keys)))}} "
        title = self._level(index).title or f"Level {index + 1}"
        if not record:
            known = _columns(
                "", self._known(index).moves or "", "", "", self._known(index).pushes or "", ""
            )
            return [(number + fit(title, label_width - len(number)) + known + " ", theme.dim)]
        if self._bests[self._keys[index]].with_help:
            title += " ~"
        styles = (
            style
            for gap in record.gaps
            for style in (theme.text, theme.dim, theme.text if gap else theme.good)
        )
        return [
            (number, theme.dim),
            (fit(title, label_width - len(number)), theme.text),
            *zip(map(_columns, _figures(record)), styles, strict=True),
            (" ", theme.text),
        ]

    def _read(self, solved: set[str]) -> None:
        self._bests = bests = SokobanProgress(self.app.profile).bests_in(self._levels, solved)
        keys = {index: key for index, key in enumerate(self._keys) if key in bests}
        if self._levels.stored_as:
            known = best_known_by_key(self.app.store.database, bests)
        else:
            known = {key: self._known(index) for index, key in keys.items()}
        self._records = {
            index: Record.of(bests[key], known.get(key, BestKnown())) for index, key in keys.items()
        }
        self._total = Record.total(self._records.values())

    def _switch_order(self) -> None:
        self._is_by_gap = not self._is_by_gap
        self._sort()

    def _sort(self) -> None:
        if not self._is_by_gap:
            self.arrange(None)
            return
        self.arrange(
            sorted(range(len(self._keys)), key=lambda at: widest_first(self._records.get(at)))
        )


def _figures(record: Record) -> tuple[object, ...]:
    in_moves, in_pushes = map(signed, record.gaps)
    return record.moves, record.known_moves, in_moves, record.pushes, record.known_pushes, in_pushes


def _columns(*values: object) -> str:
    return "".join(str(value).rjust(_COLUMN) for value in values)
