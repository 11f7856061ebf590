"""Binds the commands for the cursor and the brushes, and draws the row of brushes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arcade.kit.keys import Command, Keymap
from arcade.kit.scenes.base import STEPS
from arcade.screen.bindings import Binding
from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import Theme
from arcade.sokoban.keys import RUNS, SokobanKeys
from arcade.sokoban.rules.level import Tile
from arcade.sokoban.screens.editor.pen import Pen
from arcade.sokoban.screens.editor.selector import Selector

_BRUSHES = {
    Tile.WALL: ("Wall", SokobanKeys.WALL),
    Tile.BOX: ("Box", SokobanKeys.BOX),
    Tile.GOAL: ("Goal", SokobanKeys.GOAL),
    Tile.WORKER: ("Worker", SokobanKeys.WORKER),
    Tile.FLOOR: ("Erase", SokobanKeys.FLOOR),
}
_STAMPS = {
    Tile.BOX_ON_GOAL: ("Box on a goal", SokobanKeys.BOX_ON_GOAL),
    Tile.WORKER_ON_GOAL: ("Worker on a goal", SokobanKeys.WORKER_ON_GOAL),
}


class PenKeys:
    """While a block is selected, the arrows go to the selector and nothing is painted."""

    def __init__(self, keymap: Keymap, pen: Pen, selector: Selector) -> None:
        self._keymap = keymap
        self._pen = pen
        self._selector = selector

    def moves(self) -> list[Binding]:
        moves = []
        for command, step in STEPS.items():
            action, label = partial(self._step, *step), f"Move {command.name}"
            move = self._keymap.bind(command, action, help="Move", footer="move", label=label)
            # The editor uses `s` and `a`, so `wasd` moves only if the settings file asks for it.
            if not self._keymap.is_chosen(command):
                move = replace(move, keys=tuple(key for key in move.keys if key not in "wasd"))
            moves.append(move)
        return moves

    def brushes(self) -> list[Binding]:
        bind, pen = self._keymap.bind, self._pen
        return [
            *(
                bind(command, partial(self._paint, tile), help=name)
                for tile, (name, command) in (_BRUSHES | _STAMPS).items()
            ),
            bind(
                SokobanKeys.DRAW,
                lambda: pen.stamp(pen.brush),
                footer="draw",
                when=lambda: not self._selector.is_active(),
            ),
            *(
                bind(run, partial(self._run, *step), help="Draw a line", label=f"Draw {way.name}")
                for run, (way, step) in zip(RUNS, STEPS.items(), strict=True)
            ),
        ]

    def draw(self, canvas: Canvas, theme: Theme, key: Callable[[Command], str]) -> None:
        labels = {tile: f" {key(command)} {name} " for tile, (name, command) in _BRUSHES.items()}
        column = (canvas.width - sum(map(len, labels.values())) - len(labels)) // 2
        for tile, label in labels.items():
            canvas.on_click(Area(1, column, 1, len(label)), partial(self._take, tile))
            in_hand = tile is self._pen.brush and not self._selector.is_active()
            column = canvas.write(1, column, (label, theme.selected if in_hand else theme.dim)) + 1

    def _step(self, rows: int, columns: int) -> None:
        (self._selector.step if self._selector.is_active() else self._pen.move)(rows, columns)

    def _run(self, rows: int, columns: int) -> None:
        (self._selector.move if self._selector.is_active() else self._pen.drag)(rows, columns)

    def _take(self, tile: Tile) -> None:
        self._selector.end()
        self._pen.end_stroke()
        if tile in _BRUSHES:
            self._pen.brush = tile

    def _paint(self, tile: Tile) -> None:
        was_selecting = self._selector.is_active()
        self._take(tile)
        if not was_selecting:
            self._pen.stamp(tile)
