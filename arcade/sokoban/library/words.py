"""The words by which a search finds a level."""

from arcade.sokoban.formats.sok.titles import is_quoted
from arcade.sokoban.rules.level import Level
from arcade.text import folded


def words_of(level: Level) -> str:
    """Returns the text in which a search looks for a level.

    It includes a first note in quotes, since some files put the level's name there and use a number
    as its title.
    """
    name = filter(is_quoted, level.notes[:1])
    return folded(" ".join([level.title, level.author, *name]))
