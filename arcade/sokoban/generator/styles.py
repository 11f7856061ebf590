"""The two kinds of level that can be made to order."""

from arcade.sokoban.generator.difficulty import generate_room
from arcade.sokoban.generator.warehouse.grades import generate_warehouse
from arcade.sokoban.rules.kinds import Difficulty, LevelStyle
from arcade.sokoban.rules.level import Level


def generate(difficulty: Difficulty, seed: int, style: LevelStyle = LevelStyle.ROOMS) -> Level:
    """A titled level with a solution. One seed always gives one level."""
    make = generate_room if style is LevelStyle.ROOMS else generate_warehouse
    return make(difficulty, seed)
