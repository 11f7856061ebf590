"""Asks for a name, and offers the known ones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.dialogs import Prompt
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.selection import Selection
from arcade.screen.text_field import TextField
from arcade.text import LONGEST_NAME, clean_name, fit

_MOST_ROWS = 6


class NamePrompt(Prompt):
    def __init__(
        self, app: App, title: str, question: str, suggestion: str, accept: Callable[[str], object]
    ) -> None:
        field = TextField(suggestion, LONGEST_NAME)
        super().__init__(app, title, question, field, lambda text: accept(clean_name(text)))
        self.known: list[str] = []
        self._selection = Selection(0)

    @property
    def spare_rows(self) -> int:
        return min(len(self.known), _MOST_ROWS)

    def shown(self) -> None:
        self.known = sorted(self.app.store.names(), key=str.casefold)
        self._selection = Selection(len(self.known), self._typed() or 0)

    def own_bindings(self) -> list[Binding]:
        ends = self.bind_first_and_last(partial(self._offer, 0), self._offer_the_last)
        return [
            *self.keymap.bind_up_and_down(
                self._step, help="Known players", footer="players", when=self._has_known
            ),
            *(replace(binding, when=self._has_known) for binding in ends),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.draw_with_names(canvas, canvas.area.inset(1, 0))

    def draw_with_names(self, canvas: Canvas, room: Area) -> None:
        theme, area = self.theme, self.draw_within(canvas, room, self.spare_rows)
        for row, index in self._selection.rows(canvas, theme, area) if area.height > 0 else ():
            chosen = index == self._typed()
            text = fit(f"{'►' if chosen else ' '} {self.known[index]}", area.width)
            canvas.write(row, area.left, (text, theme.title if chosen else theme.accent))
            canvas.on_click(Area(row, area.left, 1, area.width), partial(self._pick, index))

    def _has_known(self) -> bool:
        return bool(self.known)

    def _typed(self) -> int | None:
        """Returns the index of the known name that is in the field, or None."""
        names, text = list(map(str.casefold, self.known)), self.field.text.strip().casefold()
        return names.index(text) if text in names else None

    def _step(self, way: int) -> None:
        typed = self._typed()
        self._offer((min(way, 0) if typed is None else typed + way) % len(self.known))

    def _offer(self, index: int) -> None:
        self._selection.go(index)
        self.field = TextField(self.known[index], LONGEST_NAME)

    def _offer_the_last(self) -> None:
        self._offer(len(self.known) - 1)

    def _pick(self, index: int) -> None:
        self._offer(index)
        self.submit()
