"""Rates how hard a level is for a person, from a solution. Its length does not count."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, mask_of
from arcade.sokoban.generator.backwards import Shove, Survey, survey
from arcade.sokoban.generator.room import Room, each
from arcade.sokoban.rules.board import Board

_SURVEY_LIMIT = 300_000
_EFFORT_LIMIT = 50_000


class Rating(NamedTuple):
    changes: int  # times the worker leaves one box for another
    detours: int  # shoves that take a box further from the goals
    traps: int  # moments when a push towards a goal loses the game, and not on a dead square
    effort: int = 0  # positions tried by a search that always prefers boxes near the goals

    @property
    def score(self) -> int:
        """Combines the four counts. Each doubling of the effort adds the same amount."""
        return 2 * self.changes + 2 * self.detours + self.traps + 2 * self.effort.bit_length()


def rate(board: Board, solution: str) -> Rating:
    """Rates any level by moves that win it. Traps are not counted if it is too big to survey."""
    room = Room.of(board)
    rating = rate_shoves(room, _shoves_of(board, room, solution), survey(room, _SURVEY_LIMIT))
    effort = search_effort(room, mask_of(board.start.boxes), 1 << board.start.worker)
    return rating._replace(effort=effort)


def rate_shoves(room: Room, shoves: Sequence[Shove], known: Survey) -> Rating:
    """Works out the parts of a rating that need no further search."""
    distances = room.distances
    return Rating(
        changes=sum(first.target != second.source for first, second in pairwise(shoves)),
        detours=sum(distances[shove.target] > distances[shove.source] for shove in shoves),
        traps=sum(_has_trap(room, shove, known) for shove in shoves) if known.complete else 0,
    )


def _has_trap(room: Room, shove: Shove, known: Survey) -> bool:
    return any(
        room.distances[target] < room.distances[box]
        and not known.winnable.get(shove.boxes ^ box | target, 0) & box
        for box, target in room.pushes(shove.boxes, shove.area)
    )


def search_effort(room: Room, boxes: Mask, worker: Mask) -> int:
    """Counts the positions that a greedy player looks at before the win, up to a limit."""
    distances = room.distances
    queue = [(sum(distances[box] for box in each(boxes)), boxes, worker)]
    seen: dict[Mask, Mask] = {}
    tried = 0
    while queue and tried < _EFFORT_LIMIT:
        distance, boxes, worker = heappop(queue)
        if boxes == room.goals:
            break
        if seen.get(boxes, 0) & worker:
            continue
        tried += 1
        area = room.reach(worker, boxes)
        seen[boxes] = seen.get(boxes, 0) | area
        for box, target in room.pushes(boxes, area):
            gain = distances[box] - distances[target]
            heappush(queue, (distance - gain, boxes ^ box | target, box))
    return tried


def _shoves_of(board: Board, room: Room, solution: str) -> list[Shove]:
    shoves: list[Shove] = []
    position, previous = board.start, ""
    for letter in solution:
        after, move = board.play(position, letter)
        if move.isupper():
            target = 1 << after.worker + board.offsets[move.lower()]
            if move == previous:
                shoves[-1] = shoves[-1]._replace(target=target)
            else:
                boxes = mask_of(position.boxes)
                area = room.reach(1 << position.worker, boxes)
                shoves.append(Shove(boxes, area, 1 << after.worker, target))
        position, previous = after, move
    return shoves
