"""Follows a game and knows whether it is lost, and how far back it last was not."""

from functools import cached_property
from typing import TYPE_CHECKING

from arcade.sokoban.board import Position, Square
from arcade.sokoban.game import Game

if TYPE_CHECKING:
    from arcade.sokoban.deadlocks import Deadlock, Detector


class Loss:
    def __init__(self, deadlock: "Deadlock | None", pushes: int) -> None:
        self.deadlock = deadlock  # None when it took the solver to prove it
        self.pushes = pushes  # how many had been made when it became known


class Lookout:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._proved: set[Position] = set()
        self._checked: frozenset[Square] | None = None
        self.loss: Loss | None = None

    @cached_property
    def detector(self) -> "Detector":
        from arcade.sokoban.deadlocks import Detector  # not needed for the first frame

        return Detector(self._game.board)

    def update(self) -> None:
        """To be called after every turn, undo and redo."""
        game = self._game
        if game.position.boxes is self._checked:
            return
        self._checked = game.position.boxes
        deadlock = None if game.won else self.detector.check(game.position)
        # Once lost, always lost, even if a later push hides the pattern that showed it.
        if self.loss and game.pushes >= self.loss.pushes:
            self.loss = Loss(deadlock, self.loss.pushes)
        elif deadlock or self._is_proved(game.position):
            self.loss = Loss(deadlock, game.pushes)
        else:
            self.loss = None

    def note_proof(self) -> None:
        """The solver has found that the present position cannot be won."""
        self._proved.add(self._game.position)
        self.loss = self.loss or Loss(None, self._game.pushes)

    def go_back(self) -> None:
        """Undoes to the last position that is not known to be lost."""
        while self.loss and self._game.pushes:
            self._game.undo_push()
            self.update()

    def _is_proved(self, position: Position) -> bool:
        workers = [lost.worker for lost in self._proved if lost.boxes == position.boxes]
        return bool(workers) and position.worker in self._game.board.flood(workers, position.boxes)
