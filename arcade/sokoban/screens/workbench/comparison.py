"""Shows the player's solution beside the optimiser's, one differing stretch at a time."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from arcade.kit.app import App
from arcade.kit.scenes.playback import PlaybackScene
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.widgets import draw_header, draw_message
from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.analysis.stretches import Stretch
from arcade.sokoban.keys import SokobanKeys
from arcade.sokoban.rules.board import count_pushes
from arcade.sokoban.screens.board.view import BoardView
from arcade.sokoban.screens.workbench.way_pane import WayPane
from arcade.text import clip, plural

_ROWS_TO_SPARE = 20  # A window with fewer rows leaves out the summary and the bar.


class Comparison(NamedTuple):
    label: str
    measure: Measure
    old: str
    new: Optimised
    stretches: list[Stretch]
    is_kept: bool


def describe_saving(old: str, new: str) -> str:
    """Returns a text such as `12 moves fewer, 2 pushes more`."""
    changes = (
        (len(old) - len(new), "move", "moves"),
        (count_pushes(old) - count_pushes(new), "push", "pushes"),
    )
    return ", ".join(
        f"{plural(abs(saved), one, many)} {'fewer' if saved > 0 else 'more'}"
        for saved, one, many in sorted(changes, key=lambda change: change[0] < 0)
        if saved
    )


class ComparisonScene(PlaybackScene):
    title = "Optimised"
    about = (
        "A stretch is a part of your solution that the optimiser has changed.",
        "Each board marks the walk to the next box, and where that box will go.",
    )

    def __init__(
        self, app: App, comparison: Comparison, views: tuple[BoardView, BoardView], index: int = 0
    ) -> None:
        self._stretch = start, old, new = comparison.stretches[index]
        super().__init__(app, max(len(old), len(new)))
        self.playing = False
        self._comparison = comparison
        self._views = views
        self._index = index
        board = views[0].board
        position, _ = board.play(board.start, comparison.old[:start])
        self._panes = (
            WayPane("Your way", views[0], position, old),
            WayPane("Shorter way", views[1], position, new),
        )

    def own_bindings(self) -> list[Binding]:
        def several() -> bool:
            return len(self._comparison.stretches) > 1

        turning = [
            self.bind(
                keys,
                partial(self._change_stretch, way),
                help="Another stretch",
                footer="stretch",
                when=several,
                label=label,
            )
            for keys, way, label in (
                ((SokobanKeys.UP, SokobanKeys.PAGE_UP), -1, "Previous stretch"),
                ((SokobanKeys.DOWN, SokobanKeys.PAGE_DOWN), 1, "Next stretch"),
            )
        ]
        taken = {key for binding in turning for key in binding.keys}
        return turning + [
            replace(binding, keys=tuple(key for key in binding.keys if key not in taken))
            for binding in super().own_bindings()
        ]

    def show_step(self, step: int) -> None:
        for pane in self._panes:
            pane.go_to(step)

    def draw(self, canvas: Canvas) -> None:
        theme, comparison, (start, old, new) = self.theme, self._comparison, self._stretch
        count, measure = comparison.measure.count_of, comparison.measure
        total = f"{count(comparison.old)} → {count(comparison.new.moves)}"
        figures = (f"{measure.capitalize()} ", theme.bar_dim), (total, theme.bar)
        draw_header(canvas, theme, self.title, *figures, detail=comparison.label)
        is_roomy = canvas.height >= _ROWS_TO_SPARE
        place = f"Stretch {self._index + 1} of {len(comparison.stretches)}, from move {start + 1}: "
        saving = clip(describe_saving(old, new), max(1, canvas.width - len(place)))
        canvas.centre(2 if is_roomy else 1, (place, theme.text), (saving, theme.good))
        top, bottom = (4, canvas.height - 3) if is_roomy else (2, canvas.height - 1)
        half = (canvas.width - 2) // 2
        for pane, left in zip(self._panes, (0, canvas.width - half), strict=True):
            pane.draw(canvas, theme, Area(top, left, bottom - top, half))
        if is_roomy:
            self.draw_progress(canvas, canvas.height - 3)
            draw_message(canvas, self._summary(), theme.dim)

    def _summary(self) -> str:
        comparison = self._comparison
        proof = "A shorter way may exist."
        if comparison.new.optimal:
            proof = f"No solution has fewer {comparison.measure}."
        if comparison.is_kept:
            return f"{proof} Kept as a solution with help, not ranked."
        return proof

    def _change_stretch(self, way: int) -> None:
        index = (self._index + way) % len(self._comparison.stretches)
        self.manager.replace(ComparisonScene(self.app, self._comparison, self._views, index))
