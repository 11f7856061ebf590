"""Single pushes or pulls, made in a whole batch of positions at once."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.sokoban.maze import Motion
from arcade.sokoban.solver.swarm.places import Batch, Places
from arcade.sokoban.solver.swarm.planes import Key, Plane, keys_of, members, planes_of

# What the work costs in a budget's steps, so that it weighs as much as that of other searches.
_STEPS_A_PLACE = 10
_PLACES_OF_CHILDREN_A_STEP = 60


class Brood(NamedTuple):
    """The positions that single shifts lead to. Beside each stands the one that it came from."""

    children: Sequence[Key]
    parents: list[Key]
    batch: Batch  # of the children


def brood_of(places: Places, keys: Sequence[Key], motion: Motion) -> Brood:
    boxes, reach, everyone = places.batch(keys)
    free = [everyone ^ plane for plane in boxes]
    numbered = [b"", *keys].__getitem__
    parents: list[Key] = []
    changes, walks = [0] * (8 * places.box_bytes), [0] * places.size
    for box, target, stand, ahead, worker in places.shifts[motion]:
        if able := boxes[box] & reach[stand] & free[ahead]:
            # The children of one shift lie side by side, so a run of bits makes it in them all.
            first = len(parents)
            parents += map(numbered, members(able))
            run = (1 << len(parents)) - (1 << first)
            changes[box] |= run
            changes[target] |= run
            walks[worker] |= run
    places.maze.budget.spend(
        places.size * _STEPS_A_PLACE + places.size * len(parents) // _PLACES_OF_CHILDREN_A_STEP
    )
    if parents:
        before = planes_of(parents, places.box_bytes)
        changes = [plane ^ change for plane, change in zip(before, changes, strict=True)]
    batch = Batch(places.box_planes(changes), walks, (1 << len(parents)) - 1)
    flood(places, walks, [batch.everyone ^ plane for plane in batch.boxes])
    return Brood(keys_of(changes + walks, len(parents)), parents, batch)


def flood(places: Places, reach: list[Plane], free: list[Plane]) -> None:
    """Spreads the reach over the free places, sweeping up the board and down again."""
    stale = [True] * places.size
    order = places.neighbours
    while any(stale):
        for place, neighbours in order:
            if stale[place]:
                stale[place] = False
                grown = reach[place]
                for neighbour in neighbours:
                    grown |= reach[neighbour]
                grown &= free[place]
                if grown != reach[place]:
                    reach[place] = grown
                    for neighbour in neighbours:
                        stale[neighbour] = True
        order = order[::-1]
