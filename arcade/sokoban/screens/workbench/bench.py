"""What the level's scene lends to the workbench, and to watching and pasting."""

from collections.abc import Callable

from arcade.bundle import Bundle
from arcade.screen.scene import Scene
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.history import History
from arcade.sokoban.rules.level import Collection
from arcade.sokoban.rules.line import Source
from arcade.sokoban.screens.board.view import BoardView


class Bench(Bundle):
    collection: str  # its title
    label: str
    new_view: Callable[[Board], BoardView]  # turned as the level's own is
    become: Callable[[History], bool]  # back at the level; False if it was opened afresh instead
    play: Callable[[str, Source], object]
    take_over: Callable[[str, int | None], object]  # moves from the start, joined after so many
    open_pasted: Callable[[Collection], object]
    show: Callable[[Scene], object]  # it waits while the player is at something else
    keep: Callable[[], object]  # something else has changed that is to be saved
    start_clock: Callable[[], object]
    say: Callable[[str], object]
    is_secret: Callable[[], bool]
    is_trial: bool  # a test from the editor, of which nothing is kept
