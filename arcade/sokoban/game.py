"""A level being played: the position, and the history that undo and redo move along."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from arcade.sokoban.board import Board, Direction, Position, count_pushes


class Source(StrEnum):
    """Who thought of the moves."""

    PLAYER = "player"
    HINT = "hint"
    BORROWED = "borrowed"  # pasted, or taken over from a solution being watched


class Turn(NamedTuple):
    """One undo step."""

    moves: str
    source: Source = Source.PLAYER


RESTART = Turn("")


class Game:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.position = board.start
        self.moves = 0
        self.pushes = 0
        self.hints = 0  # asked for: neither undo nor restart takes one back
        self.history: list[Turn] = []
        self.done = 0  # the turns after this many can be redone

    @classmethod
    def resume(cls, board: Board, history: Iterable[Turn], done: int, hints: int) -> "Game":
        """Replays a saved history. Raises `ValueError` unless all of it can be played."""
        game = cls(board)
        game.hints = hints
        game.history = list(history)
        # Checked a whole line at a time, which is far quicker than turn by turn.
        for line in "".join(turn.moves or "/" for turn in game.history).split("/"):
            if line.strip("lurdLURD") or board.play(board.start, line)[1] != line:
                raise ValueError("the moves do not fit the board")
        if not 0 <= done <= len(game.history):
            raise ValueError("the position is not among the moves")
        game.done = done
        game._replay()
        return game

    @property
    def won(self) -> bool:
        # A level that starts solved needs a push first.
        return self.pushes > 0 and self.board.is_solved(self.position)

    @property
    def line(self) -> list[Turn]:
        """The turns that lead from the start to this position."""
        first = self.done
        while first and self.history[first - 1] != RESTART:
            first -= 1
        return self.history[first : self.done]

    @property
    def recording(self) -> str:
        return "".join(turn.moves for turn in self.line)

    @property
    def help_taken(self) -> Source | None:
        """The kind of help, if any, that keeps this line out of the Hall of Fame."""
        line = self.line
        if any(turn.source is Source.BORROWED for turn in line):
            return Source.BORROWED
        hinted = sum(count_pushes(turn.moves) for turn in line if turn.source is Source.HINT)
        return Source.HINT if 2 * hinted > self.pushes else None

    @property
    def facing(self) -> Direction:
        moves = self.history[self.done - 1].moves if self.done else ""
        return Direction(moves[-1].lower()) if moves else Direction.DOWN

    def play(self, moves: str, source: Source = Source.PLAYER) -> str:
        """Takes the steps up to the first blocked one, as one turn, and returns those taken."""
        taken = self._advance(moves)
        if taken:
            self._record(Turn(taken, source))
        return taken

    def catch_up(self, moves: str) -> None:
        """Brings the game to the end of borrowed moves from the start. Undo still leads back."""
        if self.won or not moves.startswith(self.recording):
            self.restart()
        for letter in moves[self.moves :]:
            self.play(letter, Source.BORROWED)

    def restart(self) -> None:
        if self.moves:
            self._record(RESTART)
            self._replay()

    def undo(self) -> bool:
        if not self.done:
            return False
        self.done -= 1
        turn = self.history[self.done]
        if turn == RESTART:
            self._replay()
        else:
            self._retreat(turn.moves)
        return True

    def undo_push(self) -> None:
        """Goes back to just before the last push, or to the start if there has been none."""
        pushes = self.pushes
        while self.undo() and self.moves and self.pushes == pushes:
            pass

    def redo(self) -> bool:
        if self.done == len(self.history):
            return False
        turn = self.history[self.done]
        self.done += 1
        if turn == RESTART:
            self._replay()
        else:
            self._advance(turn.moves)
        return True

    def _record(self, turn: Turn) -> None:
        self.history[self.done :] = [turn]
        self.done += 1

    def _replay(self) -> None:
        self.position, self.moves, self.pushes = self.board.start, 0, 0
        self._advance(self.recording)

    def _advance(self, moves: str) -> str:
        self.position, taken = self.board.play(self.position, moves)
        self.moves += len(taken)
        self.pushes += count_pushes(taken)
        return taken

    def _retreat(self, moves: str) -> None:
        # Pulling back costs nothing to store; a position a turn would fill memory on big levels.
        worker, boxes = self.position
        pulled = set(boxes) if count_pushes(moves) else set()
        for letter in reversed(moves):
            offset = self.board.offsets[letter.lower()]
            if letter.isupper():
                pulled.remove(worker + offset)
                pulled.add(worker)
            worker -= offset
        self.position = Position(worker, frozenset(pulled) or boxes)
        self.moves -= len(moves)
        self.pushes -= count_pushes(moves)
