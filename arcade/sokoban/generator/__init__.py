"""Makes levels that can be won and are worth winning. docs/maintainers/generator.md says how."""

from arcade.sokoban.generator.difficulty import Difficulty
from arcade.sokoban.generator.rating import Rating, rate
from arcade.sokoban.generator.styles import LevelStyle, describe_kind, generate

__all__ = ["Difficulty", "LevelStyle", "Rating", "describe_kind", "generate", "rate"]
