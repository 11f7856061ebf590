"""A line of play as its pushes, and the shortest walks between them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcade.sokoban.analysis.bits import Mask, OverBudgetError
from arcade.sokoban.analysis.maze import Headings, Maze, Motion
from arcade.sokoban.rules.board import Square

_LETTERS = "lurd"  # in the order of headings


class Push(NamedTuple):
    box: Square
    target: Square

    @property
    def stand(self) -> Square:
        return 2 * self.box - self.target


def route(
    maze: Maze, boxes: Mask, worker: Square, move: tuple[Square, Square, Square]
) -> list[Push]:
    """The fewest pushes that take a box to a target and leave the worker on a square, or none."""
    origin, box, stand = move
    if not boxes >> origin & 1:
        return []
    others = boxes ^ 1 << origin
    reach = maze.flood(1 << worker, maze.floor ^ boxes)
    trail: list[Headings] = []
    start = maze.headings(1 << origin, reach, Motion.PUSH)
    maze.travel(start, maze.turns_among(others, Motion.PUSH), maze.floor, trail)
    heading = maze.offsets.index(box - stand)
    length = next((count for count, layer in enumerate(trail) if layer[heading] >> box & 1), 0)
    pushes = []
    for layer in reversed(trail[:length]):
        # Straight on first, since it needs no walk.
        ways = [
            way
            for way in sorted(range(4), key=heading.__ne__)
            if layer[way] >> box - maze.offsets[way] & 1
        ]
        if ways[0] != heading:
            reach = maze.flood(1 << stand, maze.floor ^ others ^ 1 << box)
            ways = [way for way in ways if reach >> box - maze.offsets[way] & 1]
        heading = ways[0]
        pushes.append(Push(box - maze.offsets[heading], box))
        box, stand = pushes[-1].box, pushes[-1].stand
    return pushes[::-1]


def ripples(maze: Maze, origin: Square, free: Mask) -> Iterator[Mask]:
    """The squares at each walking distance from the origin, nearest first."""
    ripple, stride = 1 << origin, maze.stride
    free &= ~ripple
    for _ in maze.budget.steps:
        if not ripple:
            return
        yield ripple
        ripple = (ripple << 1 | ripple >> 1 | ripple << stride | ripple >> stride) & free
        free ^= ripple
    raise OverBudgetError


def _walk(maze: Maze, free: Mask, worker: Square, target: Square) -> str:
    # Neighbours are never the same distance away, so distances modulo 3 tell the way.
    thirds, distance = [0, 0, 0], 0
    for distance, ripple in enumerate(ripples(maze, target, free)):
        thirds[distance % 3] |= ripple
        if ripple >> worker & 1:
            break
    letters = []
    for left in reversed(range(distance)):
        heading = next(
            way for way in range(4) if thirds[left % 3] >> worker + maze.offsets[way] & 1
        )
        letters.append(_LETTERS[heading])
        worker += maze.offsets[heading]
    return "".join(letters)


def count_steps(maze: Maze, boxes: Mask, worker: Square, pushes: list[Push]) -> int:
    """Counts the moves that `spell` would write, without writing them."""
    steps = len(pushes)
    for push in pushes:
        if worker != push.stand:
            stand = 1 << push.stand
            for ripple in ripples(maze, worker, maze.floor ^ boxes):
                if ripple & stand:
                    break
                steps += 1
        boxes ^= 1 << push.box | 1 << push.target
        worker = push.box
    return steps


def spell(maze: Maze, boxes: Mask, worker: Square, pushes: Iterable[Push]) -> str:
    """The pushes in LURD, with the shortest walks between them."""
    letters = []
    for push in pushes:
        if worker != push.stand:
            letters.append(_walk(maze, maze.floor ^ boxes, worker, push.stand))
        letters.append(_LETTERS[maze.offsets.index(push.target - push.box)].upper())
        boxes ^= 1 << push.box | 1 << push.target
        worker = push.box
    return "".join(letters)


def pushes_of_letters(maze: Maze, worker: Square, letters: str) -> list[Push]:
    """Picks the pushes out of LURD moves, in which they must be capitals."""
    pushes = []
    for letter in letters:
        offset = maze.offsets[_LETTERS.index(letter.lower())]
        worker += offset
        if letter.isupper():
            pushes.append(Push(worker, worker + offset))
    return pushes
