"""Levels that are read only when they are asked for, so that start-up does not grow with them."""

from collections.abc import Sequence

from arcade.sokoban.rules.level import Level
from arcade.storage.lazy_list import LazyList


class LazyLevels(LazyList[Level]):
    title: str
    author: str
    notes: tuple[str, ...]
    keys: Sequence[str]

    def __len__(self) -> int:
        return len(self.keys)
