"""The commands that change how a level is shown, and nothing about the game."""

from arcade.kit.keys import Command, Keys


class ViewKeys(Keys):
    ROTATE = Command("", "sokoban")
    MIRROR = Command("", "sokoban")
    WHOLE_LEVEL = Command("", "sokoban")
