"""Moves back and forth along a line of play. Its bar appears once it has been used."""

from collections.abc import Callable
from functools import partial

from arcade.kit.app import App
from arcade.kit.scenes.timeline import ask_for_step, make_clickable
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.widgets import progress_bar
from arcade.sokoban.keys import BY_PUSHES, SokobanKeys
from arcade.sokoban.rules.history import History

_WIDEST_BAR = 100


class Timeline:
    def __init__(
        self, app: App, history: Callable[[], History], set_history: Callable[[History], object]
    ) -> None:
        self.is_shown = False
        self._app = app
        self._history = history
        self._set_history = set_history

    def bindings(self, *, pulls: bool = False) -> list[Binding]:
        """These appear only in the command list, so that the help stays short for newcomers."""
        bind, keys = self._app.keymap.bind, SokobanKeys

        def worded(words: str) -> str:
            return words.replace("pushes", "pulls").replace("push", "pull") if pulls else words

        return [
            bind(keys.FIRST, partial(self.go_to, 0), label="To the start"),
            bind(keys.LAST, lambda: self.go_to(self._length()), label="To the end of this line"),
            *(
                bind(command, partial(self.go_by_pushes, count), label=worded(words))
                for command, count, words in BY_PUSHES[1:]
            ),
            bind(keys.GO_TO_MOVE, self._ask, label="Go to a move"),
            bind(keys.TIMELINE, self._toggle),
        ]

    def go_to(self, at: int) -> None:
        self.is_shown = True
        self._set_history(self._history().go_to(at))

    def turn_wheel(self, rows: int) -> None:
        self.go_to(self._history().at + (1 if rows > 0 else -1))

    def draw(self, canvas: Canvas, area: Area) -> None:
        theme, at, length = self._app.theme, self._history().at, self._length()
        count = f" {at:>{len(str(length))}}/{length}"
        bar = area._replace(width=max(2, min(area.width - len(count), _WIDEST_BAR)))
        canvas.write(
            bar.top, bar.left, *progress_bar(theme, at, length, bar.width), (count, theme.dim)
        )
        make_clickable(canvas, bar, length, self.go_to)

    def _length(self) -> int:
        return len(self._history().line.moves)

    def go_by_pushes(self, count: int) -> None:
        history = self._history()
        self.go_to(history.line.after_pushes(history.at, count))

    def _ask(self) -> None:
        ask_for_step(self._app, self._length(), self.go_to)

    def _toggle(self) -> None:
        self.is_shown = not self.is_shown
