"""Sokoban's commands, and the keys that they start with."""

from arcade.kit.keys import Command
from arcade.sokoban.keys.editor import EditorKeys
from arcade.sokoban.keys.library import LibraryKeys
from arcade.sokoban.keys.view import ViewKeys


class SokobanKeys(EditorKeys, LibraryKeys, ViewKeys):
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


RUNS = SokobanKeys.RUN_LEFT, SokobanKeys.RUN_UP, SokobanKeys.RUN_DOWN, SokobanKeys.RUN_RIGHT
PAD = SokobanKeys.PAD_LEFT, SokobanKeys.PAD_UP, SokobanKeys.PAD_DOWN, SokobanKeys.PAD_RIGHT
