"""A collection's records: the player's bests beside par, with the gaps and the totals."""

from collections.abc import Iterable
from functools import lru_cache

from arcade.kit.app import App
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Canvas, Span
from arcade.screen.widgets import body, draw_header, draw_message, figure
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.boards import par_of, pars_of
from arcade.sokoban.library.known import known_solutions
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.progress.records import Totals, bests_in, signed, widest_first
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.screens.play.level_scene import OpenLevel
from arcade.text import fit, plural

_WIDEST = 100
_COLUMN = 9
_CACHED_ROWS = 256


class RecordsScene(ListScene):
    title = "Records"
    about = (
        "Moves and pushes are your fewest, and may come from two solutions. A ~ means with help.",
        "Par is the fewest moves known that are no player's own. The gap is your moves less par.",
    )
    choose_word = "play"
    smallest = (12, 60)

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
        self._par = lru_cache(_CACHED_ROWS)(
            lambda index: par_of(app.store.database, self._level(index))
        )
        self._best_known = lru_cache(_CACHED_ROWS)(self._describe_best_known)
        self._read(solved)

    def own_bindings(self) -> list[Binding]:
        sort = self.bind(SokobanKeys.SORT, self._switch_order, "Sort by gap or by number", "sort")
        return [*super().own_bindings(), sort]

    def search_texts(self) -> Iterable[str]:
        return (f"{number} {level.title}" for number, level in enumerate(self._levels.levels, 1))

    def choose(self, item: int) -> None:
        self._was_playing = True
        self._play(self._levels, item)

    def shown(self) -> None:
        if self._was_playing:
            self._was_playing, played = False, self.current or 0
            self._par.cache_clear()
            self._best_known.cache_clear()
            self._read(SokobanProgress(self.app.profile).solved_in(self._levels))
            self._sort()
            self.select(played)

    def draw(self, canvas: Canvas) -> None:
        theme, totals = self.theme, self._totals
        solved = figure(theme, "Solved", f"{len(self._solved)} of {len(self._keys)}")
        title = f"{self.app.profile.name}'s records"
        draw_header(canvas, theme, title, *solved, detail=self._levels.title)
        room = body(canvas)
        table = room.centred(room.height, min(_WIDEST, room.width - 4))
        label_width = table.width - 4 * _COLUMN - 1

        order = " Level, widest gap first" if self._is_by_gap else " Level"
        headings = fit(order, label_width) + _columns("Moves", "Pushes", "Par", "Gap")
        canvas.write(table.top - 1, table.left, (headings, theme.accent))
        area = table._replace(height=table.height - 1)
        for row, index, selected in self.rows(canvas, area):
            spans = self._row(index, label_width)
            if selected:
                spans = [(text, theme.selected) for text, _ in spans]
            canvas.write(row, area.left, *spans)
        against_par = (totals.par, signed(totals.gap)) if totals.with_par else ("", "")
        label = " Total solved"
        if 0 < totals.with_par < len(self._solved):
            label += f", {totals.with_par:,} with a par"
        sums = fit(label, label_width) + _columns(totals.moves, totals.pushes, *against_par)
        canvas.write(
            min(area.bottom, area.top + len(self._keys) + 1), area.left, (sums, theme.title)
        )
        if self.current is not None:
            draw_message(canvas, self._best_known(self.current), theme.dim)

    def _row(self, index: int, label_width: int) -> list[Span]:
        theme, best, par = self.theme, self._bests.get(self._keys[index]), self._par(index)
        number = f" {index + 1:>{len(str(len(self._keys)))}} "
        title = fit(self._level(index).title or f"Level {index + 1}", label_width - len(number))
        own = (f"{'~' * best.assisted}{best.moves}", best.pushes) if best else ("", "")
        gap = best.gap(par) if best else None
        return [
            (number, theme.dim),
            (title, theme.text if best else theme.dim),
            (_columns(*own), theme.text),
            (_columns(par or ""), theme.dim),
            (_columns(signed(gap)) + " ", theme.text if gap and gap > 0 else theme.good),
        ]

    def _describe_best_known(self, index: int) -> str:
        """For one level at a time, since its solutions are replayed."""
        known = known_solutions(self.app.store.database, self._level(index))
        if not known:
            return ""
        pushes = plural(min(map(count_pushes, known)), "push", "pushes")
        return f"Best known: {plural(min(map(len, known)), 'move')}, {pushes}"

    def _read(self, solved: set[str]) -> None:
        self._bests = bests_in(self.app.profile, self._levels, solved)
        self._solved = {index: key for index, key in enumerate(self._keys) if key in self._bests}
        if self._levels.stored_as:
            self._pars = pars_of(self.app.store.database, self._bests)
        else:
            self._pars = {key: self._par(index) for index, key in self._solved.items()}
        results = ((self._bests[key], self._pars.get(key)) for key in self._solved.values())
        self._totals = Totals.of(results)

    def _switch_order(self) -> None:
        self._is_by_gap = not self._is_by_gap
        self._sort()

    def _sort(self) -> None:
        if not self._is_by_gap:
            self.arrange(None)
            return
        gaps = {key: best.gap(self._pars.get(key)) for key, best in self._bests.items()}
        solved = sorted(self._solved, key=lambda index: widest_first(gaps[self._keys[index]]))
        self.arrange(solved + [each for each in range(len(self._keys)) if each not in self._solved])


def _columns(*values: object) -> str:
    return "".join(str(value).rjust(_COLUMN) for value in values)
