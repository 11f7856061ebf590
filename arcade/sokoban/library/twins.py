"""Boards of one shape share their solutions, wherever each was met."""

from collections.abc import Callable, Iterator

from arcade.sokoban.library.catalogue import catalogue_of
from arcade.sokoban.library.loose_boards import Twin, loose_boards
from arcade.sokoban.progress.solutions import Solution
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level
from arcade.sokoban.rules.shapes import carry_over, shape_of
from arcade.storage.disk import Disk


def twins_of(disk: Disk, level: Level) -> set[Twin]:
    """The other boards of this level's shape."""
    if level.fault:
        return set()
    shape, key = shape_of(level.rows).key, level.key
    every = [*catalogue_of(disk).twins(shape), *loose_boards(disk, shape).read()]
    return {twin for twin in every if twin.key != key}


def solutions_of_twins(
    disk: Disk, level: Level, read: Callable[[str], list[Solution]]
) -> Iterator[Solution]:
    """Those that `read` has under the other boards' keys, turned to fit this level."""
    for twin in sorted(twins_of(disk, level)):
        yield from fitted(read(twin.key), twin.orientation, level)


def fitted(solutions: list[Solution], orientation: int, level: Level) -> Iterator[Solution]:
    """Those solutions of a twin in that orientation which, once turned, do win this level."""
    if solutions:
        board, own = Board(level.rows), shape_of(level.rows).orientation
        for each in solutions:
            if moves := board.solution(carry_over(each.moves, orientation, own)):
                yield each._replace(moves=moves)


def note_board(disk: Disk, level: Level) -> None:
    """Lets the level's twins find what is saved under its key."""
    shape, catalogue = shape_of(level.rows), catalogue_of(disk)
    board, file = Twin(level.key, shape.orientation), loose_boards(disk, shape.key)
    in_library = catalogue.twins(shape.key)
    if board not in in_library and board not in file.read():
        file.add(board)
        if in_library:
            catalogue.regroup()
