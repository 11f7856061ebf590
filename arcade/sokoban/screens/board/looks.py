"""Works out which layers are drawn on each square of a board."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle, starmap

from arcade.sokoban.rules.board import Board, Square
from arcade.sokoban.screens.board.tiles import Layer, Look

Marks = Mapping[Square, Layer]

NO_MARKS: Marks = {}
NO_SQUARES: frozenset[Square] = frozenset()
_ON_BOXES = (Layer.STUCK, Layer.CHOSEN, Layer.LANDED)
_ON_THE_FLOOR = (Layer.REACH, Layer.REACH_DEAD)


def trail_marks(trail: Sequence[Square]) -> Marks:
    """Returns the marks for a hint: the box, and the squares that it is to be pushed along."""
    if not trail:
        return NO_MARKS
    return dict.fromkeys(trail, Layer.TRAIL) | {trail[-1]: Layer.TARGET, trail[0]: Layer.CHOSEN}


class Looks:
    """Gives the layers of each square, except the worker and the cursor, which are drawn later."""

    def __init__(self, board: Board, step_down: int, *, all_floor: bool) -> None:
        self.boxes = board.start.boxes
        self.marks = NO_MARKS
        self.dead: frozenset[Square] = frozenset()
        self._board = board
        self._step_down = step_down  # Adding this gives the square below on the screen.
        self._drawn_floor = board.floor if all_floor else board.inside

    def at(self, square: Square) -> Look:
        return next(self.along(range(square, square + 1)))

    def along(self, squares: range) -> Iterator[Look]:
        """Returns the looks of a row of squares.

        Scrolling asks for thousands at once, so this uses `map` and `zip` rather than a loop.
        """
        board, down = self._board, self._step_down
        below = range(squares.start + down, squares.stop + down, squares.step)
        is_odd = sum(divmod(squares.start, board.stride)) % 2 == 1
        facts = zip(
            map(board.walls.__contains__, squares),
            map(board.walls.__contains__, below),
            map(self._drawn_floor.__contains__, squares),
            cycle((is_odd, not is_odd)),
            map(board.goals.__contains__, squares),
            map(self.dead.__contains__, squares),
            map(self.boxes.__contains__, squares),
            map(self.marks.get, squares),
        )
        return starmap(_layers_for, facts)


@cache
def _layers_for(
    is_wall: bool,
    is_above_wall: bool,
    has_floor: bool,
    is_odd: bool,
    is_goal: bool,
    is_dead: bool,
    has_box: bool,
    mark: Layer | None,
) -> Look:
    if is_wall:
        return (Layer.WALL if is_above_wall else Layer.WALL_FRONT,)
    if not (has_floor or is_goal or has_box):
        return ()
    if mark and mark in _ON_THE_FLOOR:
        return (mark, Layer.GOAL) if is_goal else (mark,)
    look: Look = (Layer.OTHER_FLOOR if is_odd else Layer.FLOOR,)
    if is_goal or is_dead:
        look += (Layer.GOAL if is_goal else Layer.DEAD,)
    if mark and (mark in _ON_BOXES) == has_box:
        return (*look, mark)
    return (*look, Layer.PLACED if is_goal else Layer.BOX) if has_box else look
