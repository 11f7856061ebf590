"""Feature-space search, after Shoham and Schaeffer's FESS.

Every move has a weight: that of its position, plus one unless an advisor recommends it. The
search goes round the cells and tries the lightest move of each. No legal move is left out unless
it is proved useless, so a search that runs dry has proved that there is no solution.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, lowest
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.solver.features import Judge
from arcade.sokoban.solver.frontier import Cell, Frontier
from arcade.sokoban.solver.moves import Move, Options, moves_to
from arcade.sokoban.solver.pruning import Pruner
from arcade.sokoban.solver.puzzle import Puzzle, nearest
from arcade.sokoban.solver.strategies import Guided, Parking

_REPEAT_WEIGHT = 0.5
_COST_OF_NOT_PACKING = 20  # the trouble that is added for a move which passes up a chance to pack
_ENTRY_BYTES = 260  # of a frontier entry or a node, without its masks


@dataclass(slots=True)
class Node:
    boxes: Mask
    reach: Mask  # where the worker can walk
    parent: "Node | None" = None
    move: Move | None = None
    record: Cell | None = None  # the best cell on the way here

    def path(self) -> Iterator["Node"]:
        """This node and those before it, back to the start."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class _Entry(NamedTuple):
    node: Node
    options: Options
    targets: Mask
    repeats: int = 0  # how many are counted in its weight


class GuidedSearch:
    def __init__(self, puzzle: Puzzle, judge: Judge, pruner: Pruner, strategy: Guided) -> None:
        self._puzzle = puzzle
        self._maze = puzzle.maze
        self._judge = judge
        self._pruner = pruner
        self._strategy = strategy
        self._rings = puzzle.goal_rings[:: -1 if strategy.parking is Parking.AWAY_FROM_GOALS else 1]
        self._frontier: Frontier[_Entry] = Frontier()
        self._seen: set[tuple[Mask, Mask]] = set()
        self._tried: Counter[tuple[Cell, int, Mask, Mask]] = Counter()

    def run(self) -> Iterator[Node]:
        """Every position that one or more moves lead to, and that is not known to be lost."""
        puzzle = self._puzzle
        [reach] = puzzle.starts
        # A level that starts solved must be left and come back to.
        if puzzle.boxes != puzzle.goals:
            self._seen.add((puzzle.boxes, reach))
        self._expand(Node(puzzle.boxes, reach), 0, self._maze.floor)
        for cell in self._frontier.rotation():
            children: list[Node] = []
            while not children and (taken := self._frontier.take(cell)):
                children = self._try(cell, *taken)
            yield from children

    def _try(self, cell: Cell, weight: float, score: int, entry: _Entry) -> list[Node]:
        """Move a box to the best of an entry's targets, and put the others back."""
        maze = self._maze
        maze.budget.spend(4)
        node, options, targets, repeats = entry
        # A move waits if it was tried before with only distant boxes placed otherwise. Without
        # this, the search drowns in combinations of moves that have nothing to do with each other.
        box = 1 << options.box
        key = cell, options.box, node.boxes & maze.around(maze.around(box)), targets
        own_weight = weight - _REPEAT_WEIGHT * sqrt(repeats)
        if (tried := self._tried[key]) > repeats:
            weight = own_weight + _REPEAT_WEIGHT * sqrt(tried)
            self._frontier.add(cell, weight, score, _Entry(node, options, targets, tried))
            return []
        self._tried[key] += 1

        target = self._parking_square(targets, box)
        boxes, children = node.boxes ^ box | target, []
        maze.budget.hold(2 * _ENTRY_BYTES + 4 * maze.mask_bytes)
        for move in moves_to(maze, options, target, Motion.PUSH):
            reach = maze.flood(1 << move.worker, maze.floor ^ boxes)
            if (boxes, reach) not in self._seen:
                self._seen.add((boxes, reach))
                child = Node(boxes, reach, node, move, node.record)
                if self._expand(child, own_weight, target):
                    children.append(child)
        if targets != target:
            rest = _Entry(node, options, targets ^ target, repeats)
            self._frontier.add(cell, weight + bool(children), score, rest)
        return children

    def _parking_square(self, targets: Mask, box: Mask) -> Mask:
        if self._strategy.parking is not Parking.CLOSE_BY:
            return nearest(targets, self._rings)
        near = box
        while not near & targets:
            near |= self._maze.beside(near)
        return lowest(near & targets)

    def _expand(self, node: Node, weight: float, moved: Mask) -> bool:
        """Add a node's moves to the frontier, unless it is lost."""
        boxes, reach, pruner = node.boxes, node.reach, self._pruner
        self._maze.budget.positions += 1
        if (live := pruner.live_squares(boxes, reach, moved)) is None:
            return False
        movable = pruner.corrals.urgent_fence(boxes, reach) or boxes
        cell, candidates, can_pack = self._judge.judge(boxes, reach, movable, live)
        if node.record is None or cell < node.record:
            # Progress wipes the slate, or the first and perhaps doomed way into a cell would
            # keep out all later ones.
            node.record, weight = cell, 0
        self._maze.budget.hold(len(candidates) * (_ENTRY_BYTES + self._maze.mask_bytes))
        unadvised_cell = cell
        if self._strategy.eager:
            # A setback opens no cell of its own, and shuffling waits while a box can be packed.
            cell = node.record
            unadvised_cell = Cell(cell.remaining, cell.trouble + _COST_OF_NOT_PACKING * can_pack)
        for score, advised, options, targets in candidates:
            entry = _Entry(node, options, targets)
            if advised:
                self._frontier.add(cell, weight, score, entry)
            else:
                self._frontier.add(unadvised_cell, weight + 1, score, entry)
        return True
