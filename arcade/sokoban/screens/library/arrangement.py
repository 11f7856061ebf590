"""Decides which of a collection's levels the picker lists, and in what order."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property

from arcade.sokoban.library.level_set import LevelSet

# A board is small or medium if its width times its height is at most this.
_SMALL, _MEDIUM = 100, 300


class Filter(StrEnum):
    ALL = "all"
    UNSOLVED = "unsolved"
    BEGUN = "begun"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Order(StrEnum):
    NUMBER = "by number"
    UNSOLVED = "unsolved first"
    BEGUN = "begun first"
    SIZE = "by size"


class Arrangement:
    def __init__(self, levels: LevelSet) -> None:
        self._levels = levels
        self.filter = Filter.ALL
        self.order = Order.NUMBER

    @property
    def description(self) -> str:
        """Names the filter and the order. It is empty while every level is listed by number."""
        if (self.filter, self.order) == (Filter.ALL, Order.NUMBER):
            return ""
        return f"{self.filter.capitalize()} levels, {self.order}"

    def indexes(self, solved: set[str], begun: set[str]) -> list[int]:
        keys = self._levels.keys

        def is_unsolved(index: int) -> bool:
            return bool(keys[index]) and keys[index] not in solved

        tests: dict[Filter, Callable[[int], bool]] = {
            Filter.ALL: lambda _: True,
            Filter.UNSOLVED: is_unsolved,
            Filter.BEGUN: lambda index: keys[index] in begun,
            Filter.SMALL: lambda index: 0 < self._sizes[index] <= _SMALL,
            Filter.MEDIUM: lambda index: _SMALL < self._sizes[index] <= _MEDIUM,
            Filter.LARGE: lambda index: self._sizes[index] > _MEDIUM,
        }
        ranks: dict[Order, Callable[[int], int]] = {
            Order.NUMBER: lambda index: index,
            Order.UNSOLVED: lambda index: not is_unsolved(index),
            Order.BEGUN: lambda index: keys[index] not in begun,
            Order.SIZE: lambda index: self._sizes[index],
        }
        return sorted(filter(tests[self.filter], range(len(keys))), key=ranks[self.order])

    @cached_property
    def _sizes(self) -> list[int]:
        """Measures the boards only when needed, since that reads every level."""
        return [
            len(each.rows) * max(map(len, each.rows), default=0) for each in self._levels.levels
        ]
