"""Generates a level in either of the two styles."""

from arcade.sokoban.generator.difficulty import generate_room
from arcade.sokoban.generator.warehouse.grades import generate_warehouse
from arcade.sokoban.rules.kinds import Difficulty, LevelStyle
from arcade.sokoban.rules.level import Level


def generate(difficulty: Difficulty, seed: int, style: LevelStyle = LevelStyle.ROOMS) -> Level:
    """Returns a titled level with a solution. The same seed always gives the same level."""
    make = generate_room if style is LevelStyle.ROOMS else generate_warehouse
    return make(difficulty, seed)
