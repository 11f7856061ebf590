"""Counts what has been read so far, so that the limits hold for a whole file or a whole zip."""

from arcade.errors import LimitError
from arcade.sokoban.rules import limits
from arcade.sokoban.rules.level import Level


class TotalError(LimitError):
    """The whole file or zip is past a limit, so no more of it is read."""


class _Total:
    def __init__(self, limit: int, too_much: str) -> None:
        self._room = limit
        self._too_much = too_much

    def add(self, count: int = 1) -> None:
        self.expect(count)
        self._room -= count

    def expect(self, count: int) -> None:
        if count > self._room:
            raise TotalError(self._too_much)


class Tally:
    def __init__(self) -> None:
        self.bytes = _Total(limits.MAX_TEXT, limits.TOO_MUCH_TEXT)
        self.lines = _Total(limits.MAX_LINES, limits.TOO_MANY_LINES)
        self.move_blocks = _Total(limits.MAX_MOVE_BLOCKS, limits.TOO_MANY_MOVE_BLOCKS)
        self.levels = _Total(limits.MAX_LEVELS, limits.TOO_MANY_LEVELS)
        # Run-length boards could otherwise fill the memory from a small file.
        self._squares = _Total(limits.MAX_TEXT, limits.TOO_MUCH_TEXT)

    def add_level(self, level: Level) -> None:
        self.levels.add()
        self._squares.add(limits.MAX_SIDE**2 if level.refusal else sum(map(len, level.rows)))
