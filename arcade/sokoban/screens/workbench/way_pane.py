"""Draws one side of a comparison: a board that marks the next push, and the moves below it."""

from arcade.screen.canvas import Area, Canvas
from arcade.screen.theme import Theme
from arcade.sokoban.rules.board import Position, Square, describe_length, facing_after
from arcade.sokoban.screens.board.looks import Marks
from arcade.sokoban.screens.board.tiles import Layer
from arcade.sokoban.screens.board.view import BoardView
from arcade.text import clip

_LONGEST_TRAIL = 200


class WayPane:
    def __init__(self, name: str, view: BoardView, start: Position, moves: str) -> None:
        self._name = name
        self._view = view
        self._start = self._position = start
        self._moves = moves
        self._step = 0

    def go_to(self, step: int) -> None:
        """Goes to this step, or to the end if these moves are fewer."""
        step = min(step, len(self._moves))
        at, position = (self._step, self._position) if step >= self._step else (0, self._start)
        self._step, self._position = step, self._view.board.play(position, self._moves[at:step])[0]

    def draw(self, canvas: Canvas, theme: Theme, area: Area) -> None:
        moves, step = self._moves, self._step
        facing = facing_after(moves[:step])
        room = Area(area.top + 1, area.left, area.height - 2, area.width)
        self._view.draw(canvas, room, self._position, facing, marks=self._marks())
        board, name = self._view.area, f"{self._name}  "
        length = clip(describe_length(moves), max(1, area.width - len(name)))
        canvas.centre(board.top - 1, (name, theme.title), (length, theme.text), within=area)
        shown = area.width - 2
        first = max(0, min(step - shown // 2, len(moves) - shown))
        done, to_come = moves[first:step], clip(moves[step:], shown - (step - first))
        style = theme.good if step == len(moves) else theme.dim
        canvas.centre(board.bottom, (done, style), (to_come, theme.accent), within=area)

    def _marks(self) -> Marks:
        """Marks the trail until the next box stops, since a longer one would cover the floor."""
        offsets, worker = self._view.board.offsets, self._position.worker
        trail: list[Square] = []
        box = target = None
        shown = 0
        for letter in self._moves[self._step : self._step + _LONGEST_TRAIL]:
            worker += offsets[letter.lower()]
            trail.append(worker)
            if letter.isupper():
                if target not in (None, worker):
                    break
                box, target, shown = box or worker, worker + offsets[letter.lower()], len(trail)
        marks = dict.fromkeys(trail[: shown or None], Layer.TRAIL)
        return marks | {target: Layer.TARGET, box: Layer.CHOSEN} if box and target else marks
