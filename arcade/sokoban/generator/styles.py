"""The two kinds of level that can be made to order."""

from enum import StrEnum

from arcade.sokoban.generator.difficulty import Difficulty, generate_room
from arcade.sokoban.generator.warehouse.grades import generate_warehouse
from arcade.sokoban.rules.level import Level


class LevelStyle(StrEnum):
    ROOMS = "rooms"
    WAREHOUSE = "warehouse"


def describe_kind(difficulty: Difficulty, style: LevelStyle) -> str:
    """Such as "easy" or "easy warehouse". Saved games of Endless are filed under these words."""
    return difficulty if style is LevelStyle.ROOMS else f"{difficulty} {style}"


def generate(difficulty: Difficulty, seed: int, style: LevelStyle = LevelStyle.ROOMS) -> Level:
    """A titled level with a solution. One seed always gives one level."""
    make = generate_room if style is LevelStyle.ROOMS else generate_warehouse
    return make(difficulty, seed)
