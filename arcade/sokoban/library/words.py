"""The words by which a search finds a level."""

from arcade.sokoban.formats.sok.titles import is_quoted
from arcade.sokoban.rules.level import Level
from arcade.text import folded


def words_of(level: Level) -> str:
    """Some files give a number as the title, and the level's name in quotes as the first note."""
    name = filter(is_quoted, level.notes[:1])
    return folded(" ".join([level.title, level.author, *name]))
