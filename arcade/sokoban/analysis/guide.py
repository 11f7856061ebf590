"""Turns known solutions into advice for whichever position the player has reached."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.layouts import after_each_push, fingerprint
from arcade.sokoban.rules.board import Board, Position, Square
from arcade.sokoban.rules.walking import walk

HINT_SECONDS = 30


# A position, and moves that win from it, with their pushes in capitals.
Way = tuple[Position, str]


class HintRequest(NamedTuple):
    """What the solver is told when a player wants a way on."""

    rows: tuple[str, ...]
    line: str  # the moves played, with their pushes in capitals
    known: list[Way]
    lost: str | None = None  # the start of the line, as far as a push after which it is lost


class Findings(NamedTuple):
    """What is known of a player's line. `winnable` and `lost` are each its first so many moves."""

    winnable: str | None = None  # it stops just before a push, if it is not the whole line
    rest: str = ""  # the moves that win from there
    lost: str | None = None


class Hint(NamedTuple):
    """One box to push, as far as the solution takes it before touching another."""

    path: tuple[Square, ...]  # the squares that the box stands on, from first to last
    moves: str


class _Waypoint(NamedTuple):
    """A push in a known solution."""

    moves_left: int
    worker: Square
    solution: str


class Guide:
    """Remembers each push of the solutions it is given, by where the boxes stood."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.ways: list[Way] = []
        self._waypoints: defaultdict[int, list[_Waypoint]] = defaultdict(list)

    def learn(self, position: Position, solution: str) -> None:
        """Takes moves that win from the position, with their pushes in capitals."""
        self.ways.append((position, solution))
        for index, worker, boxes in self._pushes(position, solution):
            self._waypoints[boxes].append(_Waypoint(len(solution) - index, worker, solution))

    def _pushes(self, position: Position, moves: str) -> Iterator[tuple[int, Square, int]]:
        """Yields each push, with the worker's square and the boxes' fingerprint before it."""
        before = fingerprint(position.boxes)
        for at, worker, after in after_each_push(self._board, position, moves):
            yield at - 1, worker - self._board.offsets[moves[at - 1].lower()], before
            before = after

    def take_in(self, findings: Findings) -> None:
        if findings.winnable is not None:
            self.learn(self._board.play(self._board.start, findings.winnable)[0], findings.rest)

    def last_on_a_solution(self, line: str) -> Findings:
        """The latest position before a push of the line that lies on a known solution."""
        board = self._board
        for index, _, boxes in reversed(list(self._pushes(board.start, line))):
            if boxes in self._waypoints and (
                rest := self.rest_of_solution(board.play(board.start, line[:index])[0])
            ):
                return Findings(line[:index], rest)
        return Findings()

    def rest_of_solution(self, position: Position) -> str | None:
        """Moves that win from here, if the position lies on a known solution.

        It is the shortest way to join one, so successive answers shrink and never circle.
        """
        best: str | None = None
        for point in sorted(self._waypoints.get(fingerprint(position.boxes), ())):
            if best is not None and point.moves_left >= len(best):
                break
            approach = walk(self._board, position, point.worker)
            if approach is not None:
                moves = approach + point.solution[-point.moves_left :]
                best = min(best or moves, moves, key=len)
        return best

    def hint(self, position: Position) -> Hint | None:
        moves = self.rest_of_solution(position)
        if moves is None:
            return None
        worker, length = position.worker, 0
        path: list[Square] = []
        for count, letter in enumerate(moves, 1):
            offset = self._board.offsets[letter.lower()]
            worker += offset
            if letter.isupper():
                if path and path[-1] != worker:
                    break
                path = path or [worker]
                path.append(worker + offset)
                length = count
        return Hint(tuple(path), moves[:length])
