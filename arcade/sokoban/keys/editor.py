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
    NOTES = Command("N", "editor")
    SELECT_BLOCK = Command("b", "editor")
    SELECT_ALL = Command("", "editor")
    COPY_BLOCK = Command("c", "editor")
    CUT_BLOCK = Command("x", "editor")
    PASTE_BLOCK = Command("v", "editor")
    ROTATE_BLOCK = Command("r", "editor")
    MIRROR_BLOCK = Command("m", "editor")
    FLIP_BLOCK = Command("", "editor")
    FILE_LEVELS = Command("tab", "editor")
    MOVE_EARLIER = Command("[ shift-up", "file")
    MOVE_LATER = Command("] shift-down", "file")
    MOVE_TO_PLACE = Command("m", "file")
    DISCARD = Command("d", "questions")
    KEEP_EDITING = Command("k", "questions")
