"""Lists a collection's levels with the player's best results, beside a preview."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option, Question
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas, Span
from arcade.screen.theme import Theme
from arcade.screen.widgets import draw_header, figure, star_row
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.credit.par import par_of
from arcade.sokoban.library.credit.stars import table_of
from arcade.sokoban.library.credit.table import Best, best_of
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.bookmark import bookmark_of
from arcade.sokoban.progress.chapters import Chapter, chapters_of
from arcade.sokoban.progress.places import needs_only_the_campaign
from arcade.sokoban.progress.progress import SokobanProgress
from arcade.sokoban.rules.board import Board
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.library.arrangement import Arrangement, Filter, Order
from arcade.sokoban.screens.library.collections import CollectionsScene
from arcade.sokoban.screens.library.records import RecordsScene
from arcade.sokoban.screens.play.display import describe_best
from arcade.sokoban.screens.play.level_scene import OpenLevel
from arcade.text import clip, fit, width, wrap

_LIST_WIDTH = 36
_FACT_ROWS = 4
_CACHED_ROWS = 256
_HEADING = "Best moves/pushes     "  # The spaces go over the stars.
_WITH_HELP = "~ means with help     "


class PickerScene(ListScene):
    title = "Levels"
    about = (
        "You can play the levels in any order.",
        "A solved level shows your fewest moves and pushes, and your stars.",
        "A ~ means that you had help, such as pasted moves or many hints.",
    )
    choose_word = "play"

    def __init__(
        self,
        app: App,
        levels: LevelSet,
        play: OpenLevel,
        start: int | None = None,
    ) -> None:
        self._progress = SokobanProgress(app.profile)
        self._solved = self._progress.solved_in(levels)
        super().__init__(
            app, len(levels.keys), levels.first_unsolved(self._solved) if start is None else start
        )
        self._levels = levels
        self._play = play
        self._was_playing = False
        self._arrangement = Arrangement(levels)
        # Only what is in view is ever read from disk.
        self._level = lru_cache(_CACHED_ROWS)(lambda index: levels.levels[index])
        self._best = lru_cache(_CACHED_ROWS)(self._read_best)
        self._par = lru_cache(_CACHED_ROWS)(
            lambda index: par_of(app.store.database, self._level(index))
        )
        self._row = lru_cache(_CACHED_ROWS)(self._make_row)
        self._view = lru_cache(1)(lambda index: BoardView(app, Board(self._level(index).rows)))
        self._count_solved = levels.count_solved(self._solved)
        self.headings = {each.first: partial(self._heading, each) for each in chapters_of(levels)}
        self._stars: Mapping[str, int] = {}

    def own_bindings(self) -> list[Binding]:
        filters = [Option(f"Show {each} levels", partial(self._filter, each)) for each in Filter]
        orders = [Option(f"Sort {each}", partial(self._sort, each)) for each in Order]
        is_beginner = needs_only_the_campaign(self.app.store, self.app.profile)
        return [
            # A player who is offered the records knows how to move, and the footer is full.
            *(
                each if is_beginner or each.footer != "move" else replace(each, footer="")
                for each in super().own_bindings()
            ),
            self.bind(
                SokobanKeys.LEVELS,
                self._other_collections,
                help="Other collections",
                footer="collections",
            ),
            self.bind(
                SokobanKeys.RECORDS, self._show_records, footer="" if is_beginner else "records"
            ),
            self.bind(SokobanKeys.RANDOM_LEVEL, self._random_level),
            self.bind(SokobanKeys.FILTER, partial(self._ask, "Filter", filters)),
            self.bind(SokobanKeys.SORT, partial(self._ask, "Sort", orders), help="Sort the levels"),
            *(self.bind((), each.action, label=each.label) for each in (*filters, *orders)),
        ]

    def search_texts(self) -> Iterable[str]:
        for number, level in enumerate(self._levels.levels, 1):
            yield f"{number} {level.title} {level.note('Chapter')} {level.author}"

    def choose(self, item: int) -> None:
        self._open(self._levels, item)

    def shown(self) -> None:
        self._leave_if_gone()
        if self.headings:
            self._stars = self.app.profile.stars()
        if not self._was_playing:
            return
        self._was_playing = False
        self._solved = self._progress.solved_in(self._levels)
        self._count_solved = self._levels.count_solved(self._solved)
        self._best.cache_clear()
        self._par.cache_clear()
        self._row.cache_clear()
        if self._arrangement.description:
            played = self.current or 0
            self._rearrange()
            self.select(played)
        mark = bookmark_of(self.app.profile)
        if mark and mark.reference == self._levels.reference:
            self.select(mark.index_in_collection)

    def draw(self, canvas: Canvas) -> None:
        solved = figure(self.theme, "Solved", f"{self._count_solved} of {len(self._levels.keys)}")
        draw_header(canvas, self.theme, self._levels.title, *solved, detail=self._levels.author)
        beside = canvas.width >= 2 * _LIST_WIDTH - 8
        list_width = max(_LIST_WIDTH, canvas.width // 4) if beside else canvas.width - 3
        area = Area(2, 1, canvas.height - 4, list_width)
        if description := self._arrangement.description:
            canvas.write(1, 2, (description, self.theme.accent))
        elif self._count_solved:
            canvas.write_right(1, area.right, (_HEADING, self.theme.dim))
        for row, index, selected in self.rows(canvas, area):
            if (best := self._best(index)) and best.with_help:
                canvas.write_right(area.bottom, area.right, (_WITH_HELP, self.theme.dim))
            spans = self._row(self.theme, index, area.width)
            if selected:
                spans = [(text, self.theme.selected) for text, _ in spans]
            canvas.write(row, area.left, *spans)
        if beside and self.current is not None:
            side = Area(2, area.right + 2, area.height + 1, canvas.width - area.right - 3)
            self._draw_preview(canvas, side, self.current)

    def _heading(self, chapter: Chapter, room: int) -> list[Span]:
        theme, earned = self.theme, f" {chapter.stars(self._stars)} "
        style = theme.good if chapter.is_solved(self._solved) else theme.title
        name = clip(f"{chapter.name} ", room - len(earned))
        rule = "─" * (room - len(earned) - len(name))
        return [(name, style), (rule, theme.border), (earned, theme["star"])]

    def _make_row(self, theme: Theme, index: int, room: int) -> list[Span]:
        level, best = self._level(index), self._best(index)
        number = f" {index + 1:>{len(str(len(self._levels.keys)))}} "
        marks: list[Span] = [(" ", theme.text)]
        if level.fault:
            marks = [(" broken ", theme.bad)]
        elif best:
            award = star_row(theme, self.app.profile.stars_in(table_of(level.key)))
            counts = f" {best.moves}/{best.pushes}{'~' if best.with_help else ''} "
            marks = [(counts, theme.dim), *award, (" ", theme.text)]
        tick = "✓ " if best else "  "
        room -= len(number + tick) + sum(width(text) for text, _ in marks)
        title = fit(level.title or f"Level {index + 1}", room)
        return [(number, theme.dim), (tick, theme.good), (title, theme.text), *marks]

    def _draw_preview(self, canvas: Canvas, area: Area, index: int) -> None:
        theme, level, view = self.theme, self._level(index), self._view(index)
        view.draw(canvas, area._replace(height=area.height - _FACT_ROWS), view.board.start)
        lines = [(level.label(index + 1), theme.title)]
        if problem := level.problem(index + 1):
            lines += [(line, theme.bad) for line in wrap(problem, area.width)[:2]]
        else:
            facts = [level.note("Chapter") or level.author, f"Par {self._par(index) or ''}"]
            lines.append(
                (" · ".join(fact for fact in facts if fact not in ("", "Par ")), theme.dim)
            )
        if best := self._best(index):
            whose = "Your best, with help" if best.with_help else "Your best"
            lines.append((f"{whose}: {describe_best(best)}", theme.good))
        for row, (text, style) in enumerate(lines, area.bottom - _FACT_ROWS + 1):
            canvas.centre(row, (clip(text, area.width), style), within=area)

    def _read_best(self, index: int) -> Best | None:
        is_solved = self._levels.keys[index] in self._solved
        return best_of(self._progress.solutions_for(self._level(index))) if is_solved else None

    def _open(self, levels: LevelSet, index: int) -> None:
        self._was_playing = True
        self._play(levels, index)

    def _show_records(self) -> None:
        start = self.current or 0
        self.manager.push(RecordsScene(self.app, self._levels, self._solved, self._open, start))

    def _ask(self, title: str, options: list[Option]) -> None:
        self.manager.push(Question(self.app, title, options))

    def _filter(self, chosen: Filter) -> None:
        self._arrangement.filter = chosen
        self._rearrange()

    def _sort(self, chosen: Order) -> None:
        self._arrangement.order = chosen
        self._rearrange()

    def _rearrange(self) -> None:
        if self._arrangement.description:
            self.arrange(
                self._arrangement.indexes(self._solved, self._progress.begun() - self._solved)
            )
        else:
            current = self.current or 0
            self.arrange(None)
            self.select(current)

    def _leave_if_gone(self) -> None:
        """The collection may have been renamed or removed while this list was covered."""
        levels = self._levels
        if (
            levels.is_named
            and not levels.builtin
            and levels.reference not in Library(self.app.store).imported_names()
        ):
            self.back()

    def _random_level(self) -> None:
        if self.listed:
            self.choose(self.app.random.choice(self.listed))

    def _other_collections(self) -> None:
        def switch(levels: LevelSet) -> None:
            self.manager.pop()
            self.manager.replace(PickerScene(self.app, levels, self._play))

        self.manager.push(CollectionsScene(self.app, switch, self._open, self._levels))
