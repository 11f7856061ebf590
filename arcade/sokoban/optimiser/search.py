"""Finds the shortest way through the positions near a part of a solution.

It is a breadth-first search in which each push starts a wave: the squares that the worker has just
reached, as one mask. The waves in one layout share its unvisited squares, and take their turns in
order of cost, so each square is reached once, and by the best way.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from arcade.sokoban.analysis.bits import Mask, squares_of
from arcade.sokoban.analysis.measures import TIE_BITS, Measure
from arcade.sokoban.analysis.pushes import Push, pushes_of_letters, spell
from arcade.sokoban.optimiser.terrain import Terrain
from arcade.sokoban.optimiser.vicinity import Radius, Vicinity
from arcade.sokoban.rules.board import Square

_LAYOUT_BYTES, _LINK_BYTES = 260, 60  # without the masks

# These are plain lists and tuples, which are made several times faster than named ones.
# A layout holds its unvisited squares, the squares to push from, its boxes, its likeness, and a
# lower bound on the cost that remains.
_Layout = list[int]
_Chain = tuple[Any, Push] | None  # the chain before the last push, and that push
_Wave = tuple[Mask, _Layout, int, _Chain]  # the third is the count of pushes
_Option = tuple[Mask, Mask, Mask, int, int, Push]


class Part(NamedTuple):
    """Holds a stretch of a solution that ends with a push, and the position it starts from."""

    boxes: Mask
    worker: Square
    moves: str
    rest: int  # the cost of the moves that follow


class VicinitySearch:
    def __init__(self, terrain: Terrain, part: Part, measure: Measure, radius: Radius) -> None:
        self.is_complete = False  # it ended, and left out no layout for being too far away
        self._left_out = False
        self.gain = 0
        self._terrain = terrain
        self._maze = maze = terrain.maze
        self._part = part
        self._measure = measure
        self._push_cost = measure.cost(1, 1)
        pushes = pushes_of_letters(maze, part.worker, part.moves)
        self._ends = [at for at, letter in enumerate(part.moves, 1) if letter.isupper()]
        self._costs = [measure.cost(end, count) for count, end in enumerate(self._ends, 1)]
        counts = [cost >> TIE_BITS for cost in self._costs]
        self._vicinity = Vicinity(part.boxes, pushes, counts, radius)
        # This maps a layout in the part, and the worker's square, to the last push that gets there.
        self._joins: defaultdict[Mask, dict[Square, int]] = defaultdict(dict)
        boxes = part.boxes
        for number, push in enumerate(pushes):
            boxes ^= 1 << push.box | 1 << push.target
            self._joins[boxes][push.box] = number
        if not part.rest:  # At the win, it does not matter where the worker stands.
            self._joins[boxes] = dict.fromkeys(squares_of(maze.beside(boxes)), len(pushes) - 1)
        self._best: tuple[_Chain, int] = None, -1
        self._layouts: dict[Mask, _Layout] = {}
        self._options: dict[Square, list[_Option]] = {}

    def moves(self) -> str:
        """Returns the moves of the part, by the best way found so far."""
        (way, joined), pushes, part = self._best, [], self._part
        while way:
            way, push = way
            pushes.append(push)
        rest = part.moves[self._ends[joined] :] if pushes else part.moves
        return spell(self._terrain.unhurried_maze, part.boxes, part.worker, pushes[::-1]) + rest

    def run(self) -> Iterator[int]:
        """Searches, and yields the number of waves after each step."""
        boxes, worker, _, _ = self._part
        least = sum(map(self._terrain.pushes_left.__getitem__, squares_of(boxes)))
        layout = self._layout(boxes, self._vicinity.first_likeness, least * self._push_cost)
        waves: list[_Wave] = [(1 << worker, layout, 0, None)]
        yield from (self._by_moves if self._measure is Measure.MOVES else self._by_pushes)(waves)
        self.is_complete = not self._left_out

    def _by_moves(self, waves: list[_Wave]) -> Iterator[int]:
        moves = 0
        while waves and moves < self._costs[-1] - self.gain >> TIE_BITS:
            moves += 1
            waves, pushed = self._step(waves, moves, self._allowance(moves))
            waves += pushed
            waves.sort(key=itemgetter(2))
            yield len(waves)

    def _by_pushes(self, waves: list[_Wave]) -> Iterator[int]:
        """Finishes all walking before the next push. Each wave joins in at its count of moves."""
        pushes, waiting = 0, {0: waves}
        while waiting and pushes < self._costs[-1] - self.gain >> TIE_BITS:
            pushes += 1
            starting, waiting, waves, moves = waiting, {}, [], 0
            allowance = self._allowance(pushes)
            while waves or starting:
                moves = moves if waves else min(starting)
                waves += starting.pop(moves, ())
                moves += 1
                waves, pushed = self._step(waves, moves, allowance)
                if pushed:
                    waiting[moves] = pushed
                yield len(waves)

    def _allowance(self, count: int) -> int:
        return self._vicinity.allowance(count + (self.gain >> TIE_BITS))

    def _step(
        self, waves: list[_Wave], moves: int, allowance: int
    ) -> tuple[list[_Wave], list[_Wave]]:
        """Moves each wave once, and returns those that walked and those that a push began."""
        walked: list[_Wave] = []
        pushed: list[_Wave] = []
        maze, layouts, options, joins = self._maze, self._layouts, self._options, self._joins
        stride, top_bits, is_jammed = maze.stride, self._vicinity.top_bits, self._terrain.is_jammed
        walk_cost, push_cost = self._measure.cost(moves, 0), self._measure.cost(0, 1)
        spare = self._costs[-1] + self._part.rest - self.gain - walk_cost - push_cost
        for (front, layout, pushes, way), _ in zip(waves, maze.budget.steps, strict=False):
            front &= layout[0]
            if not front:
                continue
            layout[0] ^= front
            stands = front & layout[1]
            if stands:
                layout[1] ^= stands
                _, _, boxes, likeness, least = layout
                if not likeness + allowance & top_bits:  # it has fallen too far behind
                    self._left_out = True
                    continue
                room = spare - pushes * push_cost - least
                while stands:
                    stand = stands.bit_length() - 1
                    stands ^= 1 << stand
                    for box, both, near, change, dearer, push in options.get(
                        stand
                    ) or self._options_from(stand):
                        if boxes & both != box or dearer > room:
                            continue
                        if not likeness + change + allowance & top_bits:
                            self._left_out = True
                            continue
                        moved = boxes ^ both
                        if moved in joins:
                            self._join(moved, (way, push), walk_cost + (pushes + 1) * push_cost)
                        after = layouts.get(moved)
                        if after is None:
                            if is_jammed(moved & near):
                                continue
                            after = self._layout(moved, likeness + change, least + dearer)
                        if after[0] & box:
                            pushed.append((box, after, pushes + 1, (way, push)))
            if layout[1]:
                front = front << 1 | front >> 1 | front << stride | front >> stride
                walked.append((front, layout, pushes, way))
        maze.budget.spend()  # raises if the steps ran out before the waves
        maze.budget.hold(len(pushed) * _LINK_BYTES)
        return walked, pushed

    def _layout(self, boxes: Mask, likeness: int, least: int) -> _Layout:
        maze, stride = self._maze, self._maze.stride
        maze.budget.hold(_LAYOUT_BYTES + 4 * maze.mask_bytes + likeness.bit_length() // 7)
        free, room = maze.floor ^ boxes, self._terrain.live & ~boxes
        stands = (
            (boxes & room >> 1) >> 1
            | (boxes & room << 1) << 1
            | (boxes & room >> stride) >> stride
            | (boxes & room << stride) << stride
        )
        layout = self._layouts[boxes] = [free, stands & free, boxes, likeness, least]
        return layout

    def _options_from(self, stand: Square) -> list[_Option]:
        """Lists the pushes that a worker on this square might make, and what each would change."""
        left, options = self._terrain.pushes_left, []
        self._maze.budget.hold(12 * self._maze.mask_bytes)
        for offset in self._maze.offsets:
            box, target = push = Push(stand + offset, stand + 2 * offset)
            if box in left and target in left:
                both, near = 1 << box | 1 << target, self._maze.around(1 << target)
                dearer = (left[target] - left[box]) * self._push_cost
                options.append((1 << box, both, near, self._vicinity.change(push), dearer, push))
        self._options[stand] = options
        return options

    def _join(self, boxes: Mask, way: tuple[_Chain, Push], cost: int) -> None:
        number = self._joins[boxes].get(way[1].box)
        if number is not None and self._costs[number] - cost >= self.gain:
            self.gain, self._best = self._costs[number] - cost, (way, number)
