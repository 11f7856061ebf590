"""The commands for finding a level among many."""

from arcade.kit.keys import Command, Keys


class LibraryKeys(Keys):
    RANDOM_LEVEL = Command("g", "sokoban lists", needed=True)
    LEVELS = Command("tab", "sokoban lists", needed=True)
    NEXT_UNSOLVED = Command("N", "sokoban")
    FILTER = Command("u", "lists")
    SORT = Command("o", "lists")
