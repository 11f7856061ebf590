"""Several searches that share the time and what they learn, since none suits every level."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import cycle
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, OutOfRoomError
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.analysis.pushes import Push
from arcade.sokoban.solver.features import Hotspots, Judge, find_hotspots
from arcade.sokoban.solver.knots import Knots
from arcade.sokoban.solver.moves import Move, pushes_of_moves
from arcade.sokoban.solver.plan import Planner
from arcade.sokoban.solver.progress import GoalProgress, PlanProgress, Progress
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.search import GuidedSearch, Node
from arcade.sokoban.solver.strategies import GUIDED, KNOTS, SWARM, Guided, shares_of
from arcade.sokoban.solver.swarm.search import swarm_search

_IDLE_STEPS = 500  # what a turn costs that finds nothing to do


class Conclusion(NamedTuple):
    pushes: list[Push] | None  # None is a proof that there is no solution
    strategy: str


def find_pushes(puzzle: Puzzle, strategies: Sequence[str], room_bytes: int) -> Conclusion:
    if puzzle.boxes & ~puzzle.live:
        return Conclusion(None, "")
    shares = shares_of(puzzle, strategies)
    soloists = cycle([name for name in shares if name in GUIDED] or shares_of(puzzle, GUIDED))
    while True:
        with suppress(OutOfRoomError), puzzle.maze.budget.room(room_bytes):
            return Portfolio(puzzle, shares).run()
        # The memory is full. Start afresh with one search, which gets further with all of it.
        shares = shares_of(puzzle, [next(soloists), KNOTS])


class Portfolio:
    def __init__(self, puzzle: Puzzle, shares: dict[str, float]) -> None:
        self._puzzle = puzzle
        self._shares = shares
        self._pruner = Pruner(puzzle)
        self._hotspots: dict[Motion, Hotspots] = {}
        self._pushing: list[GuidedSearch] = []
        self._reached: dict[Motion, dict[tuple[Mask, Mask], Node]] = {}
        for side in (puzzle, puzzle.reverse):
            starts = (Node(side.boxes, reach) for reach in side.starts)
            self._reached[side.motion] = {(node.boxes, node.reach): node for node in starts}

    def run(self) -> Conclusion:
        """Give the next turn to whichever task has had least of its share, counted in steps."""
        budget, shares = self._puzzle.maze.budget, self._shares
        tasks = {name: self._task(name) for name in shares}
        queue = sorted((_IDLE_STEPS / share, name) for name, share in shares.items())
        while True:
            used, name = heappop(queue)
            before = budget.spent
            try:
                if pushes := next(tasks[name]):
                    return Conclusion(pushes, name)
            except StopIteration:
                return Conclusion(None, name)  # a search ran dry
            heappush(queue, (used + (budget.spent - before + 1) / shares[name], name))

    def _task(self, name: str) -> Iterator[list[Push] | None]:
        if name == SWARM:
            return swarm_search(self._puzzle, self._puzzle.live)
        return self._untie() if name == KNOTS else self._search(GUIDED[name])

    def _search(self, strategy: Guided) -> Iterator[list[Push] | None]:
        """Pauses often, and gives pushes on meeting a position reached from the other end."""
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
        search = GuidedSearch(puzzle, judge, self._pruner if pushing else None)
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

    def _join(self, ahead: Node, behind: Node) -> list[Push]:
        """The pushes that led to one node, then the pulls that led to the other, undone."""
        moves = [node.move for node in ahead.path() if node.move][::-1]
        for node in behind.path():
            if node.move and node.parent:
                stands = self._puzzle.maze.beside(1 << node.move.box) & node.parent.reach
                moves.append(Move(node.move.target, node.move.box, stands.bit_length() - 1))
        return pushes_of_moves(self._puzzle.maze, self._puzzle.boxes, self._puzzle.worker, moves)
