"""Two swarms, one pushing from the start and one pulling from the goals, until they meet."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import compress, pairwise
from math import comb
from operator import is_

from arcade.sokoban.analysis.bits import Mask
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.analysis.pushes import Push
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.swarm.planes import BitCounter, Code, flags_of
from arcade.sokoban.solver.swarm.sieve import Sieve
from arcade.sokoban.solver.swarm.slots import Slots
from arcade.sokoban.solver.swarm.stepping import brood_of

MOST_SQUARES = 255  # on or around the live ones, since a count of them must fit in a byte

_BATCH = 1500
_POSITION_BYTES = 120  # without the code's own
# Larger groups are worth learning once the swarm has this many positions for each.
_POSITIONS_A_GROUP = 20
_MOST_GROUPS = 100_000
_HALVED = bytes(count // 2 for count in range(256))


class Swarm:
    """The positions that one end of the level leads to."""

    def __init__(self, slots: Slots, puzzle: Puzzle) -> None:
        self._slots = slots
        self._puzzle = puzzle
        self._sieve = Sieve(slots, puzzle)
        self._on_goals = BitCounter(slots.code(puzzle.goals, 0))
        self._in_reach = BitCounter(slots.code(0, slots.near_boxes))
        starts = [slots.code(puzzle.boxes, reach) for reach in puzzle.starts]
        self.parents: dict[Code, Code] = dict.fromkeys(starts, b"")
        self._cells: defaultdict[tuple[int, int], list[Code]] = defaultdict(list)
        self.waiting = 0
        self._file(starts)

    def advance(self) -> list[Code]:
        """Makes every shift in one batch of positions, and gives what is new and not lost."""
        codes, budget = self._take(), self._slots.maze.budget
        children, parents, batch = brood_of(self._slots, codes, self._puzzle.motion)
        alive = flags_of(batch.everyone ^ self._sieve.lost(batch))
        children, parents = list(compress(children, alive)), list(compress(parents, alive))
        # A child is new if the parent that it is filed under is the one just offered.
        filed_under = map(self.parents.setdefault, children, parents)
        fresh = list(compress(children, map(is_, filed_under, parents)))
        budget.positions += len(codes)
        budget.hold(len(fresh) * (_POSITION_BYTES + self._slots.code_bytes))
        self._file(fresh)
        return fresh

    def _file(self, codes: list[Code]) -> None:
        """Sorts positions into cells by the worker's freedom and the boxes on goals."""
        joined = b"".join(codes)
        freedom = self._in_reach.count(joined).translate(_HALVED)
        cells = map(
            self._cells.__getitem__, zip(freedom, self._on_goals.count(joined), strict=True)
        )
        deque(map(list.append, cells, codes), maxlen=0)
        self.waiting += len(codes)

    def _take(self) -> list[Code]:
        """The newest of every cell, and the more of them the better the cell."""
        cells = self._cells
        ranked = sorted((cell for cell in cells if cells[cell]), reverse=True)
        shares = {cell: 1 / rank for rank, cell in enumerate(ranked, 1)}
        taken: list[Code] = []
        unshared = sum(shares.values())
        # What a small cell cannot use goes to the larger ones.
        for cell in sorted(ranked, key=lambda cell: len(cells[cell]) / shares[cell]):
            count = max(1, int((_BATCH - len(taken)) * shares[cell] / unshared))
            taken += cells[cell][-count:]
            del cells[cell][-count:]
            unshared -= shares[cell]
        self.waiting -= len(taken)
        return taken

    def pushes(self, code: Code) -> list[Push]:
        """From the start to this position, or, when pulling, from it to the goals."""
        trail = []
        while code:
            trail.append(self._slots.boxes(code))
            code = self.parents[code]
        if self._puzzle.motion is Motion.PUSH:
            trail.reverse()
        return [
            Push((before & ~after).bit_length() - 1, (after & ~before).bit_length() - 1)
            for before, after in pairwise(trail)
        ]

    def learn_when_due(self) -> Iterator[None]:
        size = self._sieve.group_size + 1
        affordable = min(len(self.parents) // _POSITIONS_A_GROUP, _MOST_GROUPS)
        if size < self._puzzle.boxes.bit_count() and comb(self._slots.live, size) <= affordable:
            yield from self._sieve.learn_larger_groups()


def swarm_search(puzzle: Puzzle, allowed: Mask) -> Iterator[list[Push] | None]:
    """Pauses often, and gives pushes that solve the puzzle, which must not start solved.

    It ends only if there are none that keep the boxes on the allowed squares.
    """
    live = allowed & puzzle.live & puzzle.reverse.live
    if (puzzle.boxes | puzzle.goals) & ~live:
        return
    slots = Slots(puzzle.maze, live)
    ahead, behind = Swarm(slots, puzzle), Swarm(slots, puzzle.reverse)
    while ahead.waiting and behind.waiting:
        # The side with less to choose from is the nearer to having seen everything.
        swarm, other = (ahead, behind) if ahead.waiting <= behind.waiting else (behind, ahead)
        yield from swarm.learn_when_due()
        met = next(filter(other.parents.__contains__, swarm.advance()), None)
        yield ahead.pushes(met) + behind.pushes(met) if met else None
