"""Lists a level's solutions, so that they can be watched, copied, renamed or deleted."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Option
from arcade.kit.scenes.lists import ListScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.events import Input
from arcade.screen.widgets import draw_header, draw_message
from arcade.sokoban.analysis.measures import Measure
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.play.solution_list import SolutionList, can_change, is_own
from arcade.sokoban.screens.workbench.copying import copy_moves
from arcade.sokoban.screens.workbench.lines import ask_name
from arcade.sokoban.screens.workbench.solution_table import HEADINGS, columns_of, names_of
from arcade.sokoban.screens.workbench.watching import Watching
from arcade.text import fit, width

_WIDEST = 104
_NARROWEST_NAME = 18


class SolutionsScene(ListScene):
    """With `only_to_watch`, the footer offers only watching. The other commands still work."""

    title = "Solutions"
    choose_word = "watch"
    about = (
        "Played and Imported solutions earn stars. Those With help count in your records too.",
        "Supplied solutions came with the level or from the solver. They set par.",
        "Using a solution that is not your own counts as a hint.",
        "A box line is a straight run of pushes. A box change is a switch to another box.",
    )

    def __init__(
        self,
        app: App,
        play: LevelInPlay,
        solutions: SolutionList,
        watching: Watching,
        optimise: Callable[[Measure, str], object],
        *,
        only_to_watch: bool,
    ) -> None:
        super().__init__(app, 0)
        self._play = play
        self._solutions = solutions
        self._watching = watching
        self._optimise = optimise
        self._only_to_watch = only_to_watch
        self._columns_of = cache(columns_of)
        self._rows: list[Solution] = []
        self._names: list[str] = []
        self._solver_options: list[Option] = []
        self._remark = ""

    def own_bindings(self) -> list[Binding]:
        bind, keys, chosen = self.bind, SokobanKeys, self._chosen

        def mine() -> bool:
            return bool((solution := chosen()) and is_own(solution))

        def on_chosen(action: Callable[[Solution], object]) -> Callable[[], object]:
            return lambda: (solution := chosen()) and action(solution)

        by_moves, by_pushes = (on_chosen(partial(self._shorten, each)) for each in Measure)
        more = [
            bind(keys.TAKE_SOLUTION, on_chosen(self._take_over), footer="take over", when=chosen),
            bind(keys.COPY_SOLUTION, on_chosen(self._copy), footer="copy", when=chosen),
            bind(keys.RENAME, on_chosen(self._ask_name), footer="rename", when=chosen),
            bind(keys.REMOVE, on_chosen(self._delete), help="Delete", footer="delete", when=chosen),
            bind(keys.OPTIMISE_SOLUTION, by_moves, footer="optimise", when=chosen),
            bind(keys.OPTIMISE_PUSHES, by_pushes, when=chosen),
            bind(keys.DISOWN, on_chosen(self._disown), when=mine),
        ]
        return [
            *(
                each if each.footer == self.choose_word else replace(each, footer="")
                for each in super().own_bindings()
            ),
            bind(
                keys.UNDO,
                self._undo,
                help="Undo deleting or disowning",
                footer="undo",
                when=self._solutions.can_undo,
            ),
            *(replace(each, footer="") if self._only_to_watch else each for each in more),
        ]

    def intercept(self, event: Input) -> bool:
        self._remark = ""
        return super().intercept(event)

    def shown(self) -> None:
        self._read()  # The optimiser may have added a solution.

    def search_texts(self) -> Iterable[str]:
        return self._names

    def choose(self, item: int) -> None:
        self.manager.pop()
        if item < len(self._rows):
            self._watching.watch(self._rows[item].moves, is_own=is_own(self._rows[item]))
        else:
            self._solver_options[item - len(self._rows)].action()

    def draw(self, canvas: Canvas) -> None:
        theme, play = self.theme, self._play
        draw_header(canvas, theme, self.title, detail=play.levels.label(play.index))
        columns = min(canvas.width - 3, _WIDEST)
        area = Area(4, (canvas.width - columns) // 2, canvas.height - 6, columns)
        name_room = max(_NARROWEST_NAME, area.width - len(HEADINGS[0]))
        for row, heading in enumerate(HEADINGS if self._rows else (), 2):
            canvas.write(row, area.left + name_room, (heading, theme.dim))
        for row, item, selected in self.rows(canvas, area):
            text = f" {self._names[item]}"
            if item < len(self._rows):
                text = fit(text, name_room) + self._columns_of(self._rows[item])
            style = theme.selected if selected else theme.text
            canvas.write(row, area.left, (fit(text, area.width), style))
        name = self._names[self.current or 0] if self._chosen() else ""
        if self._remark:
            draw_message(canvas, self._remark, theme.accent)
        elif width(name) >= name_room:
            draw_message(canvas, name, theme.dim)

    def _chosen(self) -> Solution | None:
        item = self.current
        return self._rows[item] if item is not None and item < len(self._rows) else None

    def _read(self, wanted: str = "") -> None:
        """Reads the list again, and selects the solution with the `wanted` moves, if given."""
        place, chosen, old_names = self.current or 0, self._chosen(), self._names
        wanted = wanted or (chosen.moves if chosen else "")
        old_rows, self._rows = self._rows, self._solutions.read()
        self._solver_options = self._watching.solver_options()
        self._names = names_of(self._rows) + [each.label for each in self._solver_options]
        if (self._rows, self._names) != (old_rows, old_names):  # A needless recount ends a search.
            self.recount(len(self._names))
            places = {each.moves: item for item, each in enumerate(self._rows)}
            self.select(places.get(wanted, min(place, len(self._names) - 1)))

    def _use(self, solution: Solution) -> str:
        self._play.note_watching(is_own=is_own(solution))
        return solution.moves

    def _take_over(self, solution: Solution) -> None:
        self._play.take_over(self._use(solution), 0)

    def _copy(self, solution: Solution) -> None:
        copy_moves(self.app, "solution", self._use(solution))

    def _shorten(self, measure: Measure, solution: Solution) -> None:
        self._optimise(measure, self._use(solution))

    def _ask_name(self, solution: Solution) -> None:
        def accept(name: str) -> None:
            self._solutions.rename(solution, name)
            self._read()

        if self._allows(solution, "renamed"):
            ask_name(self.app, "Name this solution", solution.title, accept)

    def _delete(self, solution: Solution) -> None:
        if self._allows(solution, "deleted"):
            self._solutions.remove(solution, disown=False)
            self._say_undoable("Deleted.")

    def _disown(self, solution: Solution) -> None:
        self._solutions.remove(solution, disown=True)
        self._say_undoable("It is no longer yours.")

    def _undo(self) -> None:
        self._read(self._solutions.undo())
        self._remark = "It is back."

    def _allows(self, solution: Solution, done: str) -> bool:
        if not can_change(solution):
            self._remark = f"A supplied solution cannot be {done}."
        return can_change(solution)

    def _say_undoable(self, news: str) -> None:
        self._read()
        self._remark = f"{news} {self.press(SokobanKeys.UNDO)} to undo."
