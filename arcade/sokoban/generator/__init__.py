"""Makes levels that can be won and are worth winning. docs/maintainers/generator.md says how."""

from arcade.sokoban.generator.rating import Rating, rate
from arcade.sokoban.generator.styles import generate
from arcade.sokoban.rules.kinds import Difficulty, LevelStyle, describe_kind

__all__ = ["Difficulty", "LevelStyle", "Rating", "describe_kind", "generate", "rate"]
