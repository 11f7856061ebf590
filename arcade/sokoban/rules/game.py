"""Keeps the position of a level in step with its history as it is played."""

from arcade.sokoban.rules.board import Board, Direction, Position, count_pushes, facing_after
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.line import LineOfPlay, Source, shared_length


class SokobanGame:
    def __init__(self, board: Board, history: History | None = None, hints: int = 0) -> None:
        self.board = board
        self.position = board.start
        self.recording = ""
        self.pushes = 0
        self.hints = hints  # Neither undo nor restart takes back a hint that was asked for.
        self.history = History()
        self.become(history or self.history)

    @property
    def moves(self) -> int:
        return len(self.recording)

    @property
    def won(self) -> bool:
        # A level that starts solved needs a push first.
        return self.pushes > 0 and self.board.is_solved(self.position)

    @property
    def help_taken(self) -> Source | None:
        return self.history.played.help_taken

    @property
    def facing(self) -> Direction:
        return facing_after(self.recording)

    def play(self, moves: str, source: Source = Source.PLAYER) -> str:
        """Takes the steps up to the first blocked one, as one undo step. Returns those taken."""
        position, taken = self.board.play(self.position, moves)
        if taken:
            self.history = self.history.play(LineOfPlay.of(taken, source, as_one_step=True))
            self.position, self.recording = position, self.recording + taken
            self.pushes += count_pushes(taken)
        return taken

    def take_over(self, moves: str, at: int, source: Source) -> None:
        """Follows legal moves from the start, and stops after `at`. The rest can be redone."""
        self.become(self.history.follow(LineOfPlay.of(moves, source), at))

    def restart(self) -> None:
        self.become(self.history.restart())

    def undo(self) -> None:
        self.become(self.history.undo())

    def redo(self) -> None:
        self.become(self.history.redo())

    def undo_push(self) -> None:
        """Goes back to just before the last push, or to the start if there has been none."""
        pushes = self.pushes
        self.undo()
        while self.moves and self.pushes == pushes:
            self.undo()

    def go_to(self, moves: int) -> None:
        self.become(self.history.go_to(moves))

    def go_by_pushes(self, count: int) -> None:
        self.go_to(self.history.line.after_pushes(self.moves, count))

    def become(self, history: History) -> None:
        """Switches to another history, and brings the position up to date.

        It replays from the last move that the two share, or from the start if that is less work.
        """
        played = history.played
        shared = shared_length(self.recording, played.moves)
        if shared < self.moves - shared:
            self.position, shared = self.board.start, 0
        else:
            self._take_back(self.recording[shared:])
        self.position, _ = self.board.play(self.position, played.moves[shared:])
        self.history, self.recording, self.pushes = (
            history,
            played.moves,
            count_pushes(played.moves),
        )
        if played.had_hints:  # The line may have been saved without its count of hints.
            self.hints = max(self.hints, 1)

    def _take_back(self, moves: str) -> None:
        # The boxes are pulled back, since storing a position for every move would fill the memory.
        worker, boxes = self.position
        pulled = set(boxes) if count_pushes(moves) else set()
        for letter in reversed(moves):
            offset = self.board.offsets[letter.lower()]
            if letter.isupper():
                pulled.remove(worker + offset)
                pulled.add(worker)
            worker -= offset
        self.position = Position(worker, frozenset(pulled) or boxes)
