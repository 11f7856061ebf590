"""The kinds of level that a player can ask the generator for."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class LevelStyle(StrEnum):
    ROOMS = "rooms"
    WAREHOUSE = "warehouse"


def describe_kind(difficulty: Difficulty, style: LevelStyle) -> str:
    """Returns words such as "easy warehouse". Saved games of Endless are filed under them."""
    return difficulty if style is LevelStyle.ROOMS else f"{difficulty} {style}"
