"""Single pushes or pulls, made in a whole batch of positions at once."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.solver.swarm.planes import Code, Plane, codes_of, members, planes_of
from arcade.sokoban.solver.swarm.slots import Batch, Slots

# What the work costs in a budget's steps, so that it weighs as much as that of other searches.
_STEPS_A_PLACE = 10
_PLACES_OF_CHILDREN_A_STEP = 60


class Brood(NamedTuple):
    """The positions that single shifts lead to. Beside each stands the one that it came from."""

    children: Sequence[Code]
    parents: list[Code]
    batch: Batch  # of the children


def brood_of(slots: Slots, codes: Sequence[Code], motion: Motion) -> Brood:
    boxes, reach, everyone = slots.batch(codes)
    free = [everyone ^ plane for plane in boxes]
    numbered = [b"", *codes].__getitem__
    parents: list[Code] = []
    changes, walks = [0] * (8 * slots.box_bytes), [0] * slots.size
    for box, target, stand, ahead, worker in slots.shifts[motion]:
        if able := boxes[box] & reach[stand] & free[ahead]:
            # The children of one shift lie side by side, so a run of bits makes it in them all.
            first = len(parents)
            parents += map(numbered, members(able))
            run = (1 << len(parents)) - (1 << first)
            changes[box] |= run
            changes[target] |= run
            walks[worker] |= run
    slots.maze.budget.spend(
        slots.size * _STEPS_A_PLACE + slots.size * len(parents) // _PLACES_OF_CHILDREN_A_STEP
    )
    if parents:
        before = planes_of(parents, slots.box_bytes)
        changes = [plane ^ change for plane, change in zip(before, changes, strict=True)]
    batch = Batch(slots.box_planes(changes), walks, (1 << len(parents)) - 1)
    flood(slots, walks, [batch.everyone ^ plane for plane in batch.boxes])
    return Brood(codes_of(changes + walks, len(parents)), parents, batch)


def flood(slots: Slots, reach: list[Plane], free: list[Plane]) -> None:
    """Spreads the reach over the free slots, sweeping up the board and down again."""
    stale = [True] * slots.size
    order = slots.neighbours
    while any(stale):
        for slot, neighbours in order:
            if stale[slot]:
                stale[slot] = False
                grown = reach[slot]
                for neighbour in neighbours:
                    grown |= reach[neighbour]
                grown &= free[slot]
                if grown != reach[slot]:
                    reach[slot] = grown
                    for neighbour in neighbours:
                        stale[neighbour] = True
        order = order[::-1]
