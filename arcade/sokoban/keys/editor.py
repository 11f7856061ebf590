"""The commands that only the editor has."""

from arcade.kit.keys import Command, Keys


class EditorKeys(Keys):
    WALL = Command("# 1", "editor")
    BOX = Command("$ 2 =", "editor")
    GOAL = Command(". 3", "editor")
    WORKER = Command("@ 4", "editor")
    FLOOR = Command("- 5 space delete backspace", "editor")
    BOX_ON_GOAL = Command("*", "editor")
    WORKER_ON_GOAL = Command("+", "editor")
    DRAW = Command("enter", "editor")
    TEST = Command("t", "editor")
    SAVE = Command("s f2", "editor questions")
    TITLE = Command("T", "editor")
    AUTHOR = Command("a", "editor")
    DISCARD = Command("d", "questions")
    KEEP_EDITING = Command("k", "questions")
