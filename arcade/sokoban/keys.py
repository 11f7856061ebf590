"""Sokoban's commands, and the keys that they start with."""

from arcade.kit.keys import Command, Keys
from arcade.sokoban.rules.board import Direction


class EditorKeys(Keys):
    """The commands that only the editor has."""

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
    COLLECTION_TITLE = Command("", "editor")
    COLLECTION_AUTHOR = Command("", "editor")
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


class LibraryKeys(Keys):
    """The commands for finding a level among many."""

    RANDOM_LEVEL = Command("g", "sokoban lists", needed=True)
    LEVELS = Command("tab", "sokoban lists", needed=True)
    NEXT_UNSOLVED = Command("N", "sokoban")
    FILTER = Command("u", "lists")
    SORT = Command("o", "lists")
    RECORDS = Command("b", "lists")
    FIND_LEVEL = Command("tab", "lists")


class ViewKeys(Keys):
    """The commands that change how a level is shown, and nothing about the game."""

    ROTATE = Command("", "sokoban")
    MIRROR = Command("", "sokoban")
    WHOLE_LEVEL = Command("", "sokoban")


class SokobanKeys(EditorKeys, LibraryKeys, ViewKeys):
    RUN_LEFT = Command("shift-left H A", "sokoban editor", needed=True, routine=True)
    RUN_UP = Command("shift-up K W", "sokoban editor", needed=True, routine=True)
    RUN_DOWN = Command("shift-down J S", "sokoban editor", needed=True, routine=True)
    RUN_RIGHT = Command("shift-right L D", "sokoban editor", needed=True, routine=True)
    UNDO = Command("u z backspace", "sokoban editor", needed=True, repeats=True)
    UNDO_PUSH = Command("U", "sokoban", needed=True, repeats=True)
    REDO = Command("y", "sokoban editor", needed=True, repeats=True)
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
    REDO_PUSH = Command("Y", "sokoban replay")
    TEN_PUSHES_BACK = Command("page-up", "sokoban replay")
    TEN_PUSHES_ON = Command("page-down", "sokoban replay")
    TIMELINE = Command("", "sokoban")
    # Not capitals: with Caps Lock on, those stand for their small letters.
    LINES = Command("f6", "sokoban")
    MARK = Command("f5", "sokoban")
    TAKE_ENDING = Command("o", "sokoban")
    REVERSE = Command("f7", "sokoban")
    OPTIMISE = Command("f8", "sokoban")
    OPTIMISE_PUSHES = Command("", "sokoban")
    COPY_MOVES = Command("f9", "sokoban")
    COPY_LEVEL = Command("", "sokoban")
    COPY_POSITION = Command("", "sokoban")
    READ_NOTES = Command("", "sokoban")
    SOLUTIONS = Command("", "sokoban")
    TAKE_SOLUTION = Command("t", "solutions")
    COPY_SOLUTION = Command("c", "solutions")
    OPTIMISE_SOLUTION = Command("o", "solutions")
    DISOWN = Command("D", "solutions")
    KEEP_LEVEL = Command("enter", "pasted")
    TAKE_OVER = Command("enter t", "replay")


WAYS = Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT  # as RUNS and PAD go
RUNS = SokobanKeys.RUN_LEFT, SokobanKeys.RUN_UP, SokobanKeys.RUN_DOWN, SokobanKeys.RUN_RIGHT
PAD = SokobanKeys.PAD_LEFT, SokobanKeys.PAD_UP, SokobanKeys.PAD_DOWN, SokobanKeys.PAD_RIGHT
BY_PUSHES = (
    (SokobanKeys.UNDO_PUSH, -1, "Undo a push"),
    (SokobanKeys.REDO_PUSH, 1, "Redo a push"),
    (SokobanKeys.TEN_PUSHES_BACK, -10, "Ten pushes back"),
    (SokobanKeys.TEN_PUSHES_ON, 10, "Ten pushes on"),
)
