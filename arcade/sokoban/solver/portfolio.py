"""Several searches that share the time and what they learn, since none suits every level."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import cycle
from typing import NamedTuple

from arcade.sokoban.bits import Mask, OutOfRoomError
from arcade.sokoban.maze import Motion
from arcade.sokoban.solver.features import Hotspots, Judge, find_hotspots
from arcade.sokoban.solver.knots import Knots
from arcade.sokoban.solver.moves import Move
from arcade.sokoban.solver.plan import Planner, Tactic
from arcade.sokoban.solver.progress import GoalProgress, PlanProgress, Progress
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.search import Node, Search

_ROOM_BYTES = 300_000_000
_IDLE_STEPS = 500  # what a turn costs that finds nothing to do


class Share(NamedTuple):
    """A task's part of the time."""

    with_goal_rooms: float  # where the order of packing is what matters
    otherwise: float


@dataclass(frozen=True)
class Strategy:
    motion: Motion
    plan: Tactic | None  # without one, any filled goal counts as progress
    tidy: bool
    share: Share


STRATEGIES = (
    Strategy(Motion.PUSH, Tactic(far=True, keep=False), tidy=True, share=Share(4, 3)),
    Strategy(Motion.PUSH, Tactic(far=False, keep=True), tidy=False, share=Share(2.5, 1)),
    Strategy(
        Motion.PUSH, Tactic(far=True, keep=False, deep=True), tidy=True, share=Share(1.2, 0.5)
    ),
    Strategy(Motion.PUSH, None, tidy=True, share=Share(0.6, 2)),
    Strategy(Motion.PULL, None, tidy=False, share=Share(0.3, 1.5)),
    Strategy(Motion.PULL, Tactic(far=True, keep=True), tidy=True, share=Share(0.2, 1)),
)
_KNOT_SHARE = Share(1, 0.4)


def find_moves(puzzle: Puzzle) -> list[Move] | None:
    """Moves that solve the puzzle, or None if there are none."""
    if puzzle.boxes & ~puzzle.live:
        return None
    strategies: tuple[Strategy, ...] = STRATEGIES
    soloists = cycle(STRATEGIES)
    while True:
        with suppress(OutOfRoomError), puzzle.maze.budget.room(_ROOM_BYTES):
            return Portfolio(puzzle, strategies).run()
        # The memory is full. Start afresh with one strategy, which gets further with all of it.
        strategies = (next(soloists),)


def _has_goal_rooms(puzzle: Puzzle) -> bool:
    """Whether the empty goals are many, and most lie side by side."""
    huddled = (puzzle.goals & puzzle.maze.beside(puzzle.goals) & ~puzzle.boxes).bit_count()
    return huddled >= max(10, 0.6 * puzzle.goals.bit_count())


class Portfolio:
    def __init__(self, puzzle: Puzzle, strategies: tuple[Strategy, ...]) -> None:
        self._puzzle = puzzle
        self._strategies = strategies
        self._pruner = Pruner(puzzle)
        self._hotspots: dict[Motion, Hotspots] = {}
        self._pushing: list[Search] = []
        self._reached: dict[Motion, dict[tuple[Mask, Mask], Node]] = {}
        for side in (puzzle, puzzle.reverse):
            starts = (Node(side.boxes, reach) for reach in side.starts)
            self._reached[side.motion] = {(node.boxes, node.reach): node for node in starts}

    def run(self) -> list[Move] | None:
        """Give the next turn to whichever task has had least of its share, counted in steps."""
        budget, rooms = self._puzzle.maze.budget, _has_goal_rooms(self._puzzle)
        tasks = [*map(self._search, self._strategies), self._untie()]
        shares = [
            share.with_goal_rooms if rooms else share.otherwise
            for share in (*(strategy.share for strategy in self._strategies), _KNOT_SHARE)
        ]
        queue = sorted((_IDLE_STEPS / share, number) for number, share in enumerate(shares))
        while True:
            used, number = heappop(queue)
            before = budget.spent
            try:
                if moves := next(tasks[number]):
                    return moves
            except StopIteration:
                return None  # a search ran dry
            heappush(queue, (used + (budget.spent - before + 1) / shares[number], number))

    def _search(self, strategy: Strategy) -> Iterator[list[Move] | None]:
        """Pauses often, and gives moves on meeting a position reached from the other end."""
        motion = strategy.motion
        pushing = motion is Motion.PUSH
        puzzle = self._puzzle if pushing else self._puzzle.reverse
        progress: Progress
        if strategy.plan:
            planner = Planner(puzzle, strategy.plan)
            yield from planner.run()
            progress = PlanProgress(puzzle, planner.layouts())
            del planner  # this generator lives long, and the planner is large
        else:
            progress = GoalProgress(puzzle)
        if motion not in self._hotspots:
            self._hotspots[motion] = find_hotspots(puzzle)
        judge = Judge(puzzle, progress, self._hotspots[motion], strategy.tidy)
        search = Search(puzzle, judge, self._pruner if pushing else None)
        if pushing:
            self._pushing.append(search)
        for node in search.run():
            self._reached[motion].setdefault((node.boxes, node.reach), node)
            if met := self._reached[motion.reverse].get((node.boxes, node.reach)):
                yield self._join(node, met) if pushing else self._join(met, node)
            yield None

    def _untie(self) -> Iterator[None]:
        """Look for knots where the searches lead, and follow each back to the move that tied it."""
        pruner, knots = self._pruner, Knots(self._puzzle, self._pruner)
        while True:
            self._puzzle.maze.budget.spend(_IDLE_STEPS)
            yield
            for search in self._pushing:
                leader = search.leader()
                for node in leader.path() if leader else ():
                    if not pruner.fits_pattern(node.boxes, node.reach):
                        yield from knots.examine(node.boxes, node.reach)
                    if not pruner.fits_pattern(node.boxes, node.reach):
                        break
                    node.lost = True

    def _join(self, ahead: Node, behind: Node) -> list[Move]:
        """The pushes that led to one node, then the pulls that led to the other, undone."""
        moves = [node.move for node in ahead.path() if node.move][::-1]
        for node in behind.path():
            if node.move and node.parent:
                stands = self._puzzle.maze.beside(1 << node.move.box) & node.parent.reach
                moves.append(Move(node.move.target, node.move.box, stands.bit_length() - 1))
        return moves
