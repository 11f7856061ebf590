"""Finds the worker's shortest way to a square."""

from collections import deque
from collections.abc import Container, Generator
from typing import TypeVar

from arcade.sokoban.rules.board import Board, Position, Square

_Result = TypeVar("_Result")
# Such work yields after every small step, so that a huge board can be searched between keys.
Work = Generator[None, None, _Result]


def finish(work: Work[_Result]) -> _Result:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _Result = end.value
        return result


def walk(board: Board, position: Position, target: Square) -> str | None:
    """Returns the fewest steps that take the worker to the target without a push."""
    return finish(walking(board, *position, target))


def walking(
    board: Board, worker: Square, boxes: Container[Square], target: Square
) -> Work[str | None]:
    if target != worker and target not in board.floor:
        return None
    came_by = {worker: ""}
    queue = deque(came_by)
    while queue and target not in came_by:
        square = queue.popleft()
        for letter, offset in board.offsets.items():
            ahead = square + offset
            if ahead not in came_by and ahead in board.floor and ahead not in boxes:
                came_by[ahead] = letter
                queue.append(ahead)
        yield
    if target not in came_by:
        return None
    steps = []
    while target != worker:
        steps.append(came_by[target])
        target -= board.offsets[came_by[target]]
        yield
    return "".join(reversed(steps))
