"""A board as bit masks: where the worker can walk, and where one box can travel."""

from enum import Enum
from functools import cached_property
from typing import NamedTuple

from arcade.sokoban.analysis.bits import (
    Budget,
    Mask,
    OutOfRoomError,
    OverBudgetError,
    lowest,
    squares_of,
)
from arcade.sokoban.rules.board import Square

# One mask for each heading of a box: left, up, right, down.
Headings = tuple[Mask, Mask, Mask, Mask]

_MANY_CLUMPS = 32
_CACHE_BYTES = 8_000_000
_TRAIL_BYTES = 120_000_000


class Motion(Enum):
    """How boxes move. Pulling is the game played backwards."""

    PUSH = -1
    PULL = 1

    @property
    def reverse(self) -> "Motion":
        return Motion(-self.value)


class Turns(NamedTuple):
    """The squares on which a box can change heading, as the worker can get round it."""

    ready: Headings  # the worker has room to stand for that heading
    left_right: Mask
    up_down: Mask
    left_up: Mask
    up_right: Mask
    right_down: Mask
    down_left: Mask


class Maze:
    """One connected stretch of floor. Everything else is wall."""

    def __init__(self, floor: Mask, stride: int, budget: Budget) -> None:
        self.floor = floor
        self.stride = stride
        self.budget = budget
        self.offsets = (-1, -stride, 1, stride)
        self.size = floor.bit_length() + stride + 2
        self.mask_bytes = 40 + self.size // 7
        self.cache_limit = _CACHE_BYTES // (self.mask_bytes + 60)
        self._block = 0b111 | 0b111 << stride | 0b111 << 2 * stride
        self._cuts: dict[Mask, int] = {}
        self._unbroken: dict[Mask, bool] = {}

    def beside(self, mask: Mask) -> Mask:
        """The squares one step from any of these."""
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def around(self, mask: Mask) -> Mask:
        """These squares and their eight neighbours."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.stride | mask >> self.stride

    def flood(self, seeds: Mask, free: Mask) -> Mask:
        """The free squares that can be walked to from the seeds, which must be free."""
        stride = self.stride
        for _ in self.budget.steps:
            grown = (seeds | seeds >> 1 | seeds << stride | seeds >> stride) & free
            # The carry of an addition runs along a whole row of free squares in one go.
            grown |= (free + grown ^ free) & free
            if grown == seeds:
                return seeds
            seeds = grown
        raise OverBudgetError

    def regions(self, free: Mask) -> list[Mask]:
        found = []
        while free:
            found.append(self.flood(lowest(free), free))
            free ^= found[-1]
        return found

    @cached_property
    def islands(self) -> list[Mask]:
        """The walls, in groups that touch by a side or a corner."""
        walls = self.around(self.floor) ^ self.floor
        islands, island = [], lowest(walls)
        while walls:
            self.budget.spend()
            grown = self.around(island) & walls
            if grown == island:
                islands.append(island)
                walls ^= island
                grown = lowest(walls)
            island = grown
        return islands

    def clumps(self, islands: list[Mask], boxes: Mask) -> list[Mask]:
        """Islands and boxes, in groups that touch by a side or a corner."""
        block, centre = self._block, self.stride + 1
        clumps = islands
        self.budget.spend(1 + boxes.bit_count() // 2)
        for box in squares_of(boxes):
            if len(clumps) > _MANY_CLUMPS:
                self.budget.spend(len(clumps) // 8)
            near, joined, apart = block << box - centre, 1 << box, []
            for clump in clumps:
                if clump & near:
                    joined |= clump
                else:
                    apart.append(clump)
            apart.append(joined)
            clumps = apart
        return clumps

    def holds_without(self, clump: Mask, box: Square) -> bool:
        """Whether a look at the box's neighbours shows that the clump is one piece without it."""
        centre = self.stride + 1
        ring = clump >> box - centre & self._block ^ 1 << centre
        if ring not in self._unbroken:
            part = lowest(ring)
            while (grown := self.around(part) & ring) != part:
                part = grown
            self._unbroken[ring] = part == ring != 0
        return self._unbroken[ring]

    def turns(self, free: Mask, clumps: list[Mask], motion: Motion) -> Turns:
        """Returns the squares where the worker could walk round a box to move it another way.

        `clumps` are the groups of touching walls and boxes. The worker cannot get from one side of
        a box to another exactly when the same clump touches the box on both ways round. That
        settles every square at once, without a flood fill for each.
        """
        cuts = 0
        for clump, _ in zip(clumps, self.budget.steps, strict=False):
            cuts |= self._cuts.get(clump) or self._cuts_by(clump)
        self.budget.spend(3 * len(clumps))  # raises if the steps ran out before the clumps
        joins, size, stride = ~cuts, self.size, self.stride
        left, up = free & free << 1, free & free << stride
        right, down = free & free >> 1, free & free >> stride
        across, along = left & right & joins, up & down & joins >> size
        left_up, up_right = left & up & joins >> 2 * size, up & right & joins >> 3 * size
        right_down, down_left = right & down & joins >> 4 * size, down & left & joins >> 5 * size
        if motion is Motion.PULL:
            ready = left, up, right, down
            return Turns(ready, across, along, left_up, up_right, right_down, down_left)
        ready = right, down, left, up
        return Turns(ready, across, along, right_down, down_left, left_up, up_right)

    def _cuts_by(self, clump: Mask) -> int:
        """For each pair of a box's sides, finds where this clump stops a walk between the two.

        The six masks lie end to end in one integer, so that clumps combine in one operation.
        """
        north, south, west, east = (
            clump << self.stride,
            clump >> self.stride,
            clump << 1,
            clump >> 1,
        )
        north_west, north_east, south_west, south_east = (
            north << 1,
            north >> 1,
            south << 1,
            south >> 1,
        )
        top, bottom = north_west | north | north_east, south_west | south | south_east
        left, right = north_west | west | south_west, north_east | east | south_east
        cuts = 1  # square 0 is never floor; this keeps a cached answer from being falsy
        for place, cut in enumerate(
            (
                top & bottom,
                left & right,
                north_west & (right | bottom),
                north_east & (left | bottom),
                south_east & (left | top),
                south_west & (right | top),
            )
        ):
            cuts |= (cut & self.floor) << place * self.size
        if len(self._cuts) * 4 > self.cache_limit:
            self._cuts.clear()
        self._cuts[clump] = cuts
        return cuts

    def headings(self, boxes: Mask, reach: Mask, motion: Motion) -> Headings:
        """For each direction, returns the boxes that the worker can get into place to move."""
        left, up = boxes & reach << 1, boxes & reach << self.stride
        right, down = boxes & reach >> 1, boxes & reach >> self.stride
        return (left, up, right, down) if motion is Motion.PULL else (right, down, left, up)

    def stand(self, box: Square, heading: int, motion: Motion) -> Square:
        """Where the worker stands to move a box with that heading."""
        return box + self.offsets[heading] * motion.value

    def travel(
        self, start: Headings, turns: Turns, allowed: Mask, trail: list[Headings] | None = None
    ) -> Headings:
        """Every square and heading that a box can get to over the allowed squares.

        A trail, if given, receives what is new after each further push or pull.
        """
        stride = self.stride
        ready, left_right, up_down, left_up, up_right, right_down, down_left = turns
        left, up, right, down = start
        all_left, all_up = ready[0] & allowed | left, ready[1] & allowed | up
        all_right, all_down = ready[2] & allowed | right, ready[3] & allowed | down
        new_left, new_up = all_left ^ left, all_up ^ up
        new_right, new_down = all_right ^ right, all_down ^ down
        for _ in self.budget.steps:
            if trail is not None:
                if len(trail) > _TRAIL_BYTES // (4 * self.mask_bytes):
                    raise OutOfRoomError
                trail.append((left, up, right, down))
            left, up = left >> 1 & new_left, up >> stride & new_up
            right, down = right << 1 & new_right, down << stride & new_down
            if not (left or up or right or down):
                return (
                    all_left ^ new_left,
                    all_up ^ new_up,
                    all_right ^ new_right,
                    all_down ^ new_down,
                )
            left, up, right, down = (
                left | right & left_right | up & left_up | down & down_left,
                up | down & up_down | left & left_up | right & up_right,
                right | left & left_right | up & up_right | down & right_down,
                down | up & up_down | left & down_left | right & right_down,
            )
            new_left ^= left
            new_up ^= up
            new_right ^= right
            new_down ^= down
        raise OverBudgetError

    def spread(self, seeds: Mask, turns: Turns, trail: list[Headings] | None = None) -> Mask:
        """The squares that a box can get to from the seeds, whichever side the worker is on."""
        left, up, right, down = turns.ready
        start = seeds & left, seeds & up, seeds & right, seeds & down
        left, up, right, down = self.travel(start, turns, self.floor, trail)
        return seeds | left | up | right | down

    def turns_among(self, fixed: Mask, motion: Motion) -> Turns:
        """Where a box can turn when the only other boxes are the fixed ones."""
        return self.turns(self.floor & ~fixed, self.clumps(self.islands, fixed), motion)
