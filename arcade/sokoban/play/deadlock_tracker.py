"""Follows a game, and knows whether it is lost and at which push it was lost."""

from typing import NamedTuple

from arcade.sokoban.analysis.deadlocks import Deadlock, Detector
from arcade.sokoban.analysis.guide import Findings
from arcade.sokoban.rules.board import Position, Square, count_pushes
from arcade.sokoban.rules.game import SokobanGame

_MOST_LOST_LINES = 200


class FatalPush(NamedTuple):
    """The level could be won before this push, and could not be won after it."""

    number: int
    box: Square
    target: Square


class Loss(NamedTuple):
    deadlock: Deadlock | None  # This is None if only the solver could prove the loss.
    line: str  # These are the moves up to the first push that is known to lose.
    earlier_push: FatalPush | None  # This is set if an earlier push than the last is at fault.


class DeadlockTracker:
    def __init__(self, game: SokobanGame) -> None:
        self._game = game
        self.detector = Detector(game.board)
        self._proved: set[Position] = set()
        self._checked: frozenset[Square] | None = None
        self._deadlock: Deadlock | None = None
        self._lost_lines: list[str] = []  # Each ends with the push at which it was found lost.
        self._asked = ""  # The findings are about this line.
        self._findings = Findings()
        self._fatal_push: FatalPush | None = None
        self.loss: Loss | None = None
        self.update()

    def update(self) -> None:
        """Call this whenever the game has changed."""
        game = self._game
        if game.position.boxes is not self._checked:
            self._checked = game.position.boxes
            self._deadlock = None if game.won else self.detector.check(game.position)
        if not (self._deadlock or self._lost_lines):
            return  # Nothing has been lost yet.
        # A line once lost stays lost, even if a later push hides the pattern that showed it.
        lost = min(filter(game.recording.startswith, self._lost_lines), key=len, default=None)
        if lost is None and (self._deadlock or self._is_proved(game.position)):
            lost = game.recording.rstrip("lurd")
            self._note_lost(lost)
        push = self._fatal_push if lost == self._findings.lost else None
        is_evident = push and self._deadlock and push.number == game.pushes
        self.loss = (
            None if lost is None else Loss(self._deadlock, lost, None if is_evident else push)
        )

    def note(self, findings: Findings) -> None:
        """Records what the solver has found out about the current line."""
        board, (winnable, _, lost) = self._game.board, findings
        self._asked, self._findings, self._fatal_push = self._game.recording, findings, None
        if lost is not None:
            self._note_lost(lost)
            position, _ = board.play(board.start, lost)
            self._proved |= {position, self._game.position}
            if winnable == lost[:-1]:
                target = position.worker + board.offsets[lost[-1].lower()]
                self._fatal_push = FatalPush(count_pushes(lost), position.worker, target)
        self.update()

    @property
    def refuge(self) -> str | None:
        """Returns the moves up to an earlier position from which the solver found a win.

        It is None unless the solver has failed to find a win from the current position.
        """
        recording, (winnable, _, lost) = self._game.recording, self._findings
        applies = recording == self._asked if lost is None else recording.startswith(lost)
        return winnable if applies and winnable != recording else None

    @property
    def pushes_to_refuge(self) -> int:
        return 0 if self.refuge is None else self._game.pushes - count_pushes(self.refuge)

    @property
    def push_to_avoid(self) -> FatalPush | None:
        """Returns the fatal push if the player has gone back to just before it."""
        return self._fatal_push if self._game.recording == self._findings.winnable else None

    def go_back(self) -> None:
        """Undoes to a position known to be winnable, or else to the last not known to be lost."""
        game = self._game
        if (refuge := self.refuge) is not None:
            game.go_to(len(refuge))
            self.update()
        while self.loss and game.pushes:
            game.go_by_pushes(count_pushes(self.loss.line) - game.pushes)
            game.undo_push()
            self.update()

    def _note_lost(self, line: str) -> None:
        self._lost_lines = [*self._lost_lines[-_MOST_LOST_LINES:], line]

    def _is_proved(self, position: Position) -> bool:
        workers = [lost.worker for lost in self._proved if lost.boxes == position.boxes]
        return bool(workers) and position.worker in self._game.board.flood(workers, position.boxes)
