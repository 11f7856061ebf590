"""Animates moves that have already been played: the walk, and a box landing on its goal."""

from typing import Self

from arcade.kit.app import App
from arcade.kit.scenes.effects import Effect
from arcade.sokoban.rules.board import Board, Direction, Position, facing_after
from arcade.sokoban.screens.board.looks import NO_MARKS, Marks
from arcade.sokoban.screens.board.tiles import Layer

_SECONDS_A_STEP = 0.045
_LONGEST_WALK = 0.6
LANDING_SECONDS = 0.22


class Walk:
    def __init__(self, app: App, board: Board, start: Position, moves: str, end: Position) -> None:
        self.seconds = min((len(moves) - 1) * _SECONDS_A_STEP, _LONGEST_WALK)
        self._board = board
        self._reached, self._steps = start, 0
        self._moves = moves
        self._walking = Effect(app, self.seconds)
        self._landed = dict.fromkeys((end.boxes - start.boxes) & board.goals, Layer.LANDED)
        self._landing = Effect(app, LANDING_SECONDS if self._landed else 0, delay=self.seconds)

    @classmethod
    def of(cls, app: App, board: Board, start: Position, moves: str, end: Position) -> Self | None:
        """Returns None if there is nothing to animate: no move, or one step without a push."""
        return cls(app, board, start, moves, end) if moves[1:] or moves.isupper() else None

    def on_the_way(self) -> tuple[Position, Direction] | None:
        """Returns the position to draw and the way the worker faces, or None after the walk."""
        progress = self._walking.progress()
        if progress == 1:
            return None
        # This continues from the last frame, since a route can have thousands of steps.
        steps = 1 + int(progress * (len(self._moves) - 1))
        self._reached, _ = self._board.play(self._reached, self._moves[self._steps : steps])
        self._steps = steps
        return self._reached, facing_after(self._moves[:steps])

    def marks(self) -> Marks:
        return self._landed if not self._walking.running and self._landing.running else NO_MARKS
