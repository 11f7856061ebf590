"""Corrals: stretches of floor that boxes fence off from the worker."""

from collections.abc import Iterator

from arcade.sokoban.analysis.bits import Mask, OverBudgetError, lowest, squares_of
from arcade.sokoban.analysis.maze import Maze


def frozen_boxes(maze: Maze, boxes: Mask, live: Mask) -> Mask:
    """The boxes that can never move, except to a square that is not live."""
    stride = maze.stride
    across, along = live << 1 | live >> 1, live << stride | live >> stride
    for _ in maze.budget.steps:
        free = maze.floor ^ boxes
        loose = boxes & (free << 1 & free >> 1 & across | free << stride & free >> stride & along)
        if not loose:
            return boxes
        boxes ^= loose
    raise OverBudgetError


def single_pushes(maze: Maze, boxes: Mask, reach: Mask, live: Mask) -> Iterator[tuple[Mask, Mask]]:
    """The square that a box leaves and the one it goes to, for each push to a live square."""
    room = live & ~boxes
    for step in (1, maze.stride):
        for box in squares_of(boxes & reach >> step & room << step):
            yield 1 << box, 1 << box - step
        for box in squares_of(boxes & reach << step & room >> step):
            yield 1 << box, 1 << box + step


class Corrals:
    """Proves corrals closed for good, by a small search among the boxes that fence them.

    Taking boxes off the board only makes the rest easier to bring to goals. So if the fence alone
    cannot be brought there, the position is lost, and the search may drop any box it likes.
    """

    def __init__(self, maze: Maze, goals: Mask, live: Mask, patience: int) -> None:
        self._maze = maze
        self._goals = goals
        self._live = live
        self._patience = patience  # the positions that one search may look at
        self._closed: dict[tuple[Mask, Mask], bool] = {}

    def closed_fence(self, boxes: Mask, reach: Mask, near: Mask) -> Mask:
        """Returns the boxes of a corral next to `near` that can never be opened, or else 0."""
        maze = self._maze
        shut = maze.floor & ~reach
        pens = shut ^ boxes
        seeds = pens & near
        while seeds:
            pen = maze.flood(lowest(seeds), pens)
            seeds &= ~pen
            fence = maze.beside(pen) & boxes
            fence |= maze.beside(fence) & boxes
            if self.is_closed(fence, reach):
                return fence
            wider = maze.flood(pen, shut) & boxes
            if wider != fence and self.is_closed(wider, reach):
                return wider
        return 0

    def essential(self, fence: Mask, reach: Mask) -> Mask:
        """Leaves out of a closed fence every box that it does not need to stay closed."""
        for box in squares_of(fence):
            if self.is_closed(fence ^ 1 << box, reach):
                fence ^= 1 << box
        return fence

    def is_closed(self, fence: Mask, reach: Mask) -> bool:
        if not fence & ~self._goals:
            return False
        maze = self._maze
        start = fence, maze.flood(reach, maze.floor ^ fence)
        if start not in self._closed:
            if len(self._closed) * 2 > maze.cache_limit:
                self._closed.clear()
            self._closed[start] = self._search(*start)
        return self._closed[start]

    def _search(self, fence: Mask, reach: Mask) -> bool:
        maze, floor, off_goal = self._maze, self._maze.floor, ~self._goals
        queue = [(fence, reach)]
        seen = set(queue)
        for boxes, reach in queue:
            if len(seen) > self._patience:
                return False
            for origin, target in single_pushes(maze, boxes, reach, self._live):
                after = boxes ^ origin ^ target
                if frozen_boxes(maze, after, self._live) & off_goal:
                    continue
                walk = maze.flood(origin if target & reach else origin | reach, floor ^ after)
                # Only the boxes that still fence something off stay, with those they touch.
                kept = maze.beside(floor ^ after ^ walk) & after
                kept |= maze.beside(kept) & after
                if not kept & off_goal:
                    return False
                state = kept, walk if kept == after else maze.flood(walk, floor ^ kept)
                closed = self._closed.get(state)
                if closed is False:
                    return False
                if not closed and state not in seen:
                    seen.add(state)
                    queue.append(state)
        self._closed.update(dict.fromkeys(seen, True))
        return True

    def urgent_fence(self, boxes: Mask, reach: Mask) -> Mask | None:
        """The boxes of a corral that may as well be dealt with first, if there is one.

        Such a corral must be opened some time, every push of its fence goes inwards, and no other
        box hinders one. Pushes elsewhere cannot help, so a search may put them off.
        """
        maze = self._maze
        pens = unseen = maze.floor & ~(reach | boxes)
        urgent = []
        while unseen:
            pen = maze.flood(lowest(unseen), pens)
            unseen &= ~pen
            fence = maze.beside(pen) & boxes
            # Whatever hinders the rule may obey it as part of a larger corral.
            while (trouble := self._trouble(pen, fence, reach)) and not trouble & reach:
                pen |= maze.flood(trouble & pens, pens)
                fence |= (maze.beside(pen) | trouble) & boxes
            if not trouble and (fence | pen) & (boxes ^ self._goals):
                urgent.append(fence)
        return min(urgent, key=int.bit_count, default=None)

    def _trouble(self, pen: Mask, fence: Mask, reach: Mask) -> Mask:
        """Returns the squares that keep a corral from being urgent.

        Those are places to push from that the worker cannot reach, and places outside the corral
        that a push would end on.
        """
        outside, room = self._maze.floor & ~(pen | fence), self._live & ~fence
        stands = landings = 0
        for step in (1, self._maze.stride):
            stands |= (fence & room >> step) >> step | (fence & room << step) << step
            landings |= (fence & reach << step) << step | (fence & reach >> step) >> step
        return outside & (stands & ~reach | landings & room)
