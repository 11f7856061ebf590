"""Declares Sokoban's commands and their default keys."""

from arcade.kit.keys import Command, Keys
from arcade.sokoban.rules.board import Direction


class EditorKeys(Keys):
    """These commands exist only in the editor."""

    WALL = Command("# 1", "editor")
    BOX = Command("$ 2 =", "editor")
    GOAL = Command(". 3", "editor")
    WORKER = Command("@ 4", "editor")
    FLOOR = Command("- 5 space delete backspace", "editor")
    BOX_ON_GOAL = Command("*", "editor")
    WORKER_ON_GOAL = Command("+", "editor")
    DRAW = Command("enter", "editor", help="Draw with the brush")
    TEST = Command("t", "editor", help="Test-play")
    SAVE = Command("s f2", "editor questions", help="Save")
    TITLE = Command("T", "editor", help="Change the title")
    AUTHOR = Command("a", "editor", help="Change the author")
    NOTES = Command("N", "editor", help="Edit the notes")
    COLLECTION_TITLE = Command("", "editor", help="Change the collection's title")
    COLLECTION_AUTHOR = Command("", "editor", help="Change the collection's author")
    SELECT_BLOCK = Command("b", "editor", help="Select a block")
    SELECT_ALL = Command("", "editor", help="Select all")
    COPY_BLOCK = Command("c", "editor", help="Copy block or level")
    CUT_BLOCK = Command("x", "editor", help="Cut the block")
    PASTE_BLOCK = Command("v", "editor", help="Paste the block")
    ROTATE_BLOCK = Command("r", "editor")
    MIRROR_BLOCK = Command("m", "editor")
    FLIP_BLOCK = Command("", "editor")
    FILE_LEVELS = Command("tab", "editor", help="Reorder or delete levels")
    MOVE_EARLIER = Command("[ shift-up", "file", help="Move it earlier")
    MOVE_LATER = Command("] shift-down", "file", help="Move it later")
    MOVE_TO_PLACE = Command("m", "file", help="Move it to a number")
    DISCARD = Command("d", "questions")
    KEEP_EDITING = Command("k", "questions")


class LibraryKeys(Keys):
    """These commands find a level among many."""

    RANDOM_LEVEL = Command("g", "sokoban lists", help="A random level", needed=True)
    LEVELS = Command("tab", "sokoban lists", help="Choose a level", needed=True)
    NEXT_UNSOLVED = Command("N", "sokoban", label="Next unsolved level")
    FILTER = Command("u", "lists", help="Filter the levels")
    SORT = Command("o", "lists")
    RECORDS = Command("b", "lists", help="Records")
    FIND_LEVEL = Command("tab", "lists", help="Find a level anywhere")


class ViewKeys(Keys):
    """These commands change how a level is shown, and nothing about the game."""

    ROTATE = Command("", "sokoban", help="Rotate the view")
    MIRROR = Command("", "sokoban", help="Mirror the view")
    WHOLE_LEVEL = Command("", "sokoban", help="Whole level on or off")


class SokobanKeys(EditorKeys, LibraryKeys, ViewKeys):
    RUN_LEFT = Command("shift-left H A", "sokoban editor", needed=True, routine=True)
    RUN_UP = Command("shift-up K W", "sokoban editor", needed=True, routine=True)
    RUN_DOWN = Command("shift-down J S", "sokoban editor", needed=True, routine=True)
    RUN_RIGHT = Command("shift-right L D", "sokoban editor", needed=True, routine=True)
    UNDO = Command("u z backspace", "sokoban editor", help="Undo", needed=True, repeats=True)
    UNDO_PUSH = Command("U", "sokoban", help="Undo a push", needed=True, repeats=True)
    REDO = Command("y", "sokoban editor", help="Redo", needed=True, repeats=True)
    RESTART = Command("r", "sokoban", help="Restart", needed=True)
    NEXT_LEVEL = Command("n", "sokoban editor", help="Next level", needed=True)
    PREVIOUS_LEVEL = Command("p", "sokoban editor", help="Previous level", needed=True)
    HINT = Command("i", "sokoban editor", help="Hint; again to play it", needed=True)
    GO_BACK = Command("b", "sokoban", needed=True)
    CURSOR = Command("c", "sokoban", help="Point with a cursor", needed=True)
    PASTE = Command("m", "sokoban", help="Paste moves", needed=True)
    EDIT = Command("e", "sokoban", help="Edit a copy", needed=True)
    DEAD_SQUARES = Command("x", "sokoban", help="Shade dead squares", needed=True)
    WARNINGS = Command("!", "sokoban", help="Warnings on or off", needed=True)
    PAD_LEFT = Command("4", "sokoban")
    PAD_UP = Command("8", "sokoban")
    PAD_DOWN = Command("2", "sokoban")
    PAD_RIGHT = Command("6", "sokoban")
    REDO_PUSH = Command("Y", "sokoban replay")
    TEN_PUSHES_BACK = Command("page-up", "sokoban replay")
    TEN_PUSHES_ON = Command("page-down", "sokoban replay")
    TIMELINE = Command("", "sokoban", label="Timeline on or off")
    # These avoid capitals, which must act as their small letters when Caps Lock is on.
    LINES = Command("f6", "sokoban", help="Lines")
    MARK = Command("f5", "sokoban", help="Mark this position")
    TAKE_ENDING = Command("o", "sokoban", label="Take the ending")
    REVERSE = Command("f7", "sokoban", help="Reverse mode")
    OPTIMISE = Command("f8", "sokoban", help="Optimise")
    OPTIMISE_PUSHES = Command("", "sokoban", help="Optimise pushes")
    COPY_MOVES = Command("f9", "sokoban", label="Copy moves")
    COPY_LEVEL = Command("", "sokoban", label="Copy level")
    COPY_POSITION = Command("", "sokoban", label="Copy position")
    READ_NOTES = Command("", "sokoban", label="Notes")
    SOLUTIONS = Command("", "sokoban", label="Solutions")
    TAKE_SOLUTION = Command("t", "solutions", help="Take over")
    COPY_SOLUTION = Command("c", "solutions", help="Copy moves")
    OPTIMISE_SOLUTION = Command("o", "solutions", help="Optimise")
    DISOWN = Command("D", "solutions", help="Disown: keep it, but not as yours")
    KEEP_LEVEL = Command("enter", "pasted")
    TAKE_OVER = Command("enter t", "replay", help="Play on from here")


# These three are in the same order.
DIRECTIONS = Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT
RUNS = SokobanKeys.RUN_LEFT, SokobanKeys.RUN_UP, SokobanKeys.RUN_DOWN, SokobanKeys.RUN_RIGHT
PAD = SokobanKeys.PAD_LEFT, SokobanKeys.PAD_UP, SokobanKeys.PAD_DOWN, SokobanKeys.PAD_RIGHT
BY_PUSHES = (
    (SokobanKeys.UNDO_PUSH, -1, "Undo a push"),
    (SokobanKeys.REDO_PUSH, 1, "Redo a push"),
    (SokobanKeys.TEN_PUSHES_BACK, -10, "Ten pushes back"),
    (SokobanKeys.TEN_PUSHES_ON, 10, "Ten pushes on"),
)
