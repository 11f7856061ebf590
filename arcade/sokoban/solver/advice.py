"""Finds a way to win from a player's position, or else the last position that had one."""

from collections.abc import Generator
from time import monotonic

from arcade.sokoban.analysis.guide import HINT_SECONDS, Findings, Guide, HintRequest
from arcade.sokoban.rules.board import Board, Position, count_pushes
from arcade.sokoban.solver.parallel import solve_together, spare_cores
from arcade.sokoban.solver.solving import Result, Status, solve
from arcade.sokoban.solver.way_back import way_back

# Most answers come at a glance, and sooner than other processes could be started.
_GLANCE_SECONDS = 1.0
_WAY_BACK_SHARE = 0.4
_SECOND_LOOK_SECONDS = 2.0  # for a way back alone
_LOOKING_BACK_SECONDS = 6.0


def advise(request: HintRequest) -> Generator[Findings, None, Findings]:
    """Yields a proof of loss, and each better place to go back to, as soon as it is known."""
    rows, line, known, lost = request
    inquiry = Inquiry(Board(rows), line)
    for way in known:
        inquiry.guide.learn(*way)
    if lost is None:
        result = yield from inquiry.look_ahead()
        if result.status is Status.SOLVED:
            return Findings(line, result.moves)
        if result.status is Status.UNSOLVABLE:
            lost = line.rstrip("lurd")
            yield Findings(lost=lost)
    found = yield from inquiry.look_back(lost)
    if found.lost is None and len(inquiry.guide.ways) > len(known):
        rest = inquiry.look_again()
        return Findings(line, rest) if rest else found
    return found


class Inquiry:
    def __init__(self, board: Board, line: str) -> None:
        self._board = board
        self._line = line
        self._deadline = monotonic() + HINT_SECONDS
        self.guide = Guide(board)

    def look_ahead(self) -> Generator[Findings, None, Result]:
        deadline = self._deadline - (_LOOKING_BACK_SECONDS if count_pushes(self._line) else 0)
        position = self._after(self._line)
        result = self.glance(position, _GLANCE_SECONDS)
        if result.status is Status.TIMEOUT:
            yield self.guide.last_on_a_solution(self._line)
            result = self._way_back(position, _SECOND_LOOK_SECONDS)
        if result.status is Status.TIMEOUT:
            seconds = deadline - monotonic()
            result = solve_together(self._board, position, seconds=seconds, cores=spare_cores())
        return result

    def glance(self, position: Position, seconds: float) -> Result:
        deadline = monotonic() + seconds
        result = self._way_back(position, seconds * _WAY_BACK_SHARE)
        if result.status is Status.TIMEOUT:
            result = solve(self._board, position, seconds=deadline - monotonic())
        return result

    def look_back(self, lost: str | None) -> Generator[Findings, None, Findings]:
        """Halves the doubtful stretch, as whatever comes before a winnable position is winnable.

        Where a position defies a glance, the earlier ones come first, and then it gets more time.
        """
        deadline = monotonic() + _LOOKING_BACK_SECONDS
        line = self._line if lost is None else lost
        pushes = [index for index, letter in enumerate(line) if letter.isupper()]
        found = self.guide.last_on_a_solution(line)._replace(lost=lost)
        # Positions are numbered by the pushes made. In doubt are `first` to just before `last`.
        first = 0 if found.winnable is None else pushes.index(len(found.winnable)) + 1
        last = untried = len(pushes)
        seconds = _GLANCE_SECONDS / 2
        while first < last and (left := deadline - monotonic()) > 0:
            if first >= untried:
                untried, seconds = last, 2 * seconds
            middle = (first + untried) // 2
            so_far = line[: pushes[middle]]
            position = self._after(so_far)
            result = self.glance(position, min(seconds, left))
            if result.status is Status.SOLVED:
                self.guide.learn(position, result.moves)
                found, first = found._replace(winnable=so_far, rest=result.moves), middle + 1
                yield found
                continue
            untried = middle
            if result.status is Status.UNSOLVABLE:
                found, last = found._replace(lost=so_far.rstrip("lurd")), middle
        return found

    def look_again(self) -> str:
        """A way that was found by looking back may pass through the position, or near it."""
        position = self._after(self._line)
        seconds = min(_SECOND_LOOK_SECONDS, self._deadline - monotonic())
        return self.guide.rest_of_solution(position) or self._way_back(position, seconds).moves

    def _after(self, moves: str) -> Position:
        return self._board.play(self._board.start, moves)[0]

    def _way_back(self, position: Position, seconds: float) -> Result:
        moves = way_back(self._board, position, self.guide.ways, seconds=seconds)
        return Result(Status.SOLVED, moves) if moves else Result(Status.TIMEOUT)
