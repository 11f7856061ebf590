"""Sokoban's commands, and the keys that they start with."""

from arcade.kit.keys import Command, Keys


class SokobanKeys(Keys):
    RUN_LEFT = Command("shift-left H A", "sokoban editor", needed=True)
    RUN_UP = Command("shift-up K W", "sokoban editor", needed=True)
    RUN_DOWN = Command("shift-down J S", "sokoban editor", needed=True)
    RUN_RIGHT = Command("shift-right L D", "sokoban editor", needed=True)
    UNDO = Command("u z backspace", "sokoban editor", needed=True)
    UNDO_PUSH = Command("U", "sokoban", needed=True)
    REDO = Command("y", "sokoban editor", needed=True)
    RESTART = Command("r", "sokoban", needed=True)
    NEXT_LEVEL = Command("n", "sokoban editor", needed=True)
    PREVIOUS_LEVEL = Command("p", "sokoban editor", needed=True)
    RANDOM_LEVEL = Command("g", "sokoban lists", needed=True)
    LEVELS = Command("tab", "sokoban lists", needed=True)
    HINT = Command("i", "sokoban editor", needed=True)
    GO_BACK = Command("b", "sokoban", needed=True)
    CURSOR = Command("c", "sokoban", needed=True)
    PASTE = Command("m", "sokoban", needed=True)
    EDIT = Command("e", "sokoban", needed=True)
    DEAD_SQUARES = Command("x", "sokoban", needed=True)
    WARNINGS = Command("!", "sokoban", needed=True)
    PAD_LEFT = Command("4", "sokoban")
    PAD_UP = Command("8", "sokoban")
    PAD_DOWN = Command("2", "sokoban")
    PAD_RIGHT = Command("6", "sokoban")
    TAKE_OVER = Command("enter t", "replay")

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


RUNS = SokobanKeys.RUN_LEFT, SokobanKeys.RUN_UP, SokobanKeys.RUN_DOWN, SokobanKeys.RUN_RIGHT
PAD = SokobanKeys.PAD_LEFT, SokobanKeys.PAD_UP, SokobanKeys.PAD_DOWN, SokobanKeys.PAD_RIGHT
