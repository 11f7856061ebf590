"""Follows a game and knows whether it is lost, and how far back it last was not."""

from functools import cached_property
from typing import TYPE_CHECKING

from arcade.sokoban.board import Position, Square, count_pushes
from arcade.sokoban.game import Game

if TYPE_CHECKING:
    from arcade.sokoban.deadlocks import Deadlock, Detector

_MOST_LOST_LINES = 200
_CAUSES = {
    "DEAD_SQUARE": "that box can never reach a goal",
    "FROZEN": "a box off its goal can never move again",
    "UNMATCHED": "the boxes can no longer all reach goals",
    "CORRAL": "those boxes close an area off for good",
}


class Loss:
    def __init__(self, deadlock: "Deadlock | None", pushes: int) -> None:
        self.deadlock = deadlock  # None when it took the solver to prove it
        self.pushes = pushes  # how many had been made when it became known

    def message(self, way_out: str) -> str:
        if self.pushes == 0:
            return "This level cannot be won."
        cause = (
            _CAUSES[self.deadlock.cause.name] if self.deadlock else "this position cannot be won"
        )
        return f"Stuck: {cause}. {way_out}"


class Lookout:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._proved: set[Position] = set()
        self._checked: frozenset[Square] | None = None
        self._deadlock: Deadlock | None = None
        self._lost_lines: list[str] = []  # each as far as the push on which it was found lost
        self.loss: Loss | None = None

    @cached_property
    def detector(self) -> "Detector":
        from arcade.sokoban.deadlocks import Detector  # not needed for the first frame

        return Detector(self._game.board)

    def update(self) -> None:
        """To be called whenever the game has changed."""
        game = self._game
        if game.position.boxes is not self._checked:
            self._checked = game.position.boxes
            self._deadlock = None if game.won else self.detector.check(game.position)
        # A line once lost stays lost, even if a later push hides the pattern that showed it.
        lost = min(filter(game.recording.startswith, self._lost_lines), key=len, default=None)
        if lost is None and (self._deadlock or self._is_proved(game.position)):
            lost = game.recording.rstrip("lurd")
            self._lost_lines = [*self._lost_lines[-_MOST_LOST_LINES:], lost]
        self.loss = None if lost is None else Loss(self._deadlock, count_pushes(lost))

    def note_proof(self) -> None:
        """The solver has found that the present position cannot be won."""
        self._proved.add(self._game.position)
        self.update()

    def go_back(self) -> None:
        """Undoes to the last position that is not known to be lost."""
        game = self._game
        while self.loss and game.pushes:
            game.go_by_pushes(self.loss.pushes - game.pushes)
            game.undo_push()
            self.update()

    def _is_proved(self, position: Position) -> bool:
        workers = [lost.worker for lost in self._proved if lost.boxes == position.boxes]
        return bool(workers) and position.worker in self._game.board.flood(workers, position.boxes)
