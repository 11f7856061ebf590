"""Several searches that share the time and what they learn, since none suits every level."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from arcade.sokoban.analysis.bits import OutOfRoomError
from arcade.sokoban.analysis.pushes import Push
from arcade.sokoban.solver.features import Hotspots, Judge, find_hotspots
from arcade.sokoban.solver.moves import pushes_of_moves
from arcade.sokoban.solver.plan import Planner, Tactic
from arcade.sokoban.solver.progress import GoalProgress, PlanProgress, Progress
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.search import GuidedSearch
from arcade.sokoban.solver.strategies import GUIDED, SWARM, Guided, shares_of
from arcade.sokoban.solver.swarm.search import swarm_search

_HEAD_START = 500  # in steps, so that the larger a share, the sooner its first turn


class Conclusion(NamedTuple):
    pushes: list[Push] | None  # None is a proof that there is no solution
    strategy: str


def find_pushes(puzzle: Puzzle, strategies: Sequence[str], room_bytes: int) -> Conclusion:
    if puzzle.boxes & ~puzzle.live:
        return Conclusion(None, "")
    together = shares_of(puzzle, strategies)
    guided = [name for name in together if name in GUIDED] or shares_of(puzzle, GUIDED)
    # When the memory is full, one search gets further with all of it. None is run twice that way,
    # since it would fill the memory at the same point.
    alone = [{name: 1.0} for name in guided if [name] != list(together)]
    for shares in filter(None, [together, *alone]):
        with suppress(OutOfRoomError), puzzle.maze.budget.room(room_bytes):
            return Portfolio(puzzle, shares).run()
    raise OutOfRoomError


class Portfolio:
    def __init__(self, puzzle: Puzzle, shares: dict[str, float]) -> None:
        self._puzzle = puzzle
        self._shares = shares
        self._pruner = Pruner(puzzle)
        self._planning: dict[Tactic, tuple[Planner, Iterator[None]]] = {}

    def run(self) -> Conclusion:
        """Give the next turn to whichever search has had least of its share, counted in steps."""
        budget, shares = self._puzzle.maze.budget, self._shares
        searches = {name: self._search(name) for name in shares}
        queue = sorted((_HEAD_START / share, name) for name, share in shares.items())
        while True:
            used, name = heappop(queue)
            before = budget.spent
            try:
                if pushes := next(searches[name]):
                    return Conclusion(pushes, name)
            except StopIteration:
                return Conclusion(None, name)  # a search ran dry
            heappush(queue, (used + (budget.spent - before + 1) / shares[name], name))

    def _search(self, name: str) -> Iterator[list[Push] | None]:
        if name == SWARM:
            return swarm_search(self._puzzle, self._puzzle.live)
        return self._guided(GUIDED[name])

    def _guided(self, strategy: Guided) -> Iterator[list[Push] | None]:
        """Pauses often, and gives the pushes once every box is on a goal."""
        puzzle = self._puzzle
        progress: Progress = GoalProgress(puzzle)
        if tactic := strategy.plan:
            # Searches with the same tactic take turns at making one plan.
            if tactic not in self._planning:
                planner = Planner(puzzle, tactic)
                self._planning[tactic] = planner, planner.run()
            planner, steps = self._planning[tactic]
            yield from steps
            progress = PlanProgress(puzzle, planner.layouts())
        judge = Judge(puzzle, progress, self._hotspots, strategy)
        for node in GuidedSearch(puzzle, judge, self._pruner, strategy).run():
            if node.boxes == puzzle.goals:
                moves = [earlier.move for earlier in node.path() if earlier.move][::-1]
                yield pushes_of_moves(puzzle.maze, puzzle.boxes, puzzle.worker, moves)
            yield None

    @cached_property
    def _hotspots(self) -> Hotspots:
        return find_hotspots(self._puzzle)
