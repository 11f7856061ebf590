"""What the Warehouses collection promises."""

from itertools import combinations, groupby, pairwise
from pathlib import Path
from statistics import mean, median

from arcade.resources import ASSETS
from arcade.sokoban.formats import read_collection
from arcade.sokoban.generator.room import Room
from arcade.sokoban.generator.warehouse.greedy import greedy_win
from arcade.sokoban.generator.warehouse.measures import demands_of
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.shapes import shape_of
from tests.support.boards import floor_in_each_orientation

COLLECTION = read_collection(Path(ASSETS, "levels", "warehouses.sok"))
LEVELS = COLLECTION.levels
BOARDS = {level.title: Board(level.rows) for level in LEVELS}
MOVES = {level.title: level.move_blocks[0].moves for level in LEVELS}
CHAPTERS = [list(levels) for _, levels in groupby(LEVELS, lambda level: level.note("Chapter"))]


def least_pushes(board):
    """No solution has fewer than it takes to bring each box to its nearest goal."""
    room = Room.of(board)
    return sum(room.distances[1 << box] for box in board.start.boxes)


def test_the_file_keeps_to_the_strict_layout():
    assert (COLLECTION.title, COLLECTION.author) == ("Warehouses", "curses-arcade")
    assert list(built_in("warehouses").levels) == list(LEVELS)


def test_fifty_levels_or_more_rise_from_seven_boxes_to_twenty():
    boxes = [len(board.goals) for board in BOARDS.values()]
    assert len(boxes) >= 50
    assert boxes == sorted(boxes)
    assert (boxes[0], boxes[-1]) == (7, 20)
    assert median(boxes) >= 10


def test_every_stored_solution_wins():
    assert [title for title, moves in MOVES.items() if BOARDS[title].solution(moves) != moves] == []


def test_the_median_level_cannot_be_won_in_under_a_hundred_pushes():
    assert median(map(least_pushes, BOARDS.values())) >= 100


def test_no_level_falls_to_the_greedy_player():
    assert [title for title, board in BOARDS.items() if greedy_win(board) is not None] == []


def test_every_level_forces_parking_and_an_order_and_later_chapters_park_more():
    demands = {title: demands_of(BOARDS[title], moves) for title, moves in MOVES.items()}
    assert [title for title, each in demands.items() if each.forced < 3 or each.layers < 3] == []
    parked = [mean(demands[level.title].parked for level in chapter) for chapter in CHAPTERS]
    assert all(earlier < later for earlier, later in pairwise(parked))


def test_every_level_fits_80_by_24():
    assert [title for title, board in BOARDS.items() if board.height > 20 or board.width > 39] == []


def test_no_level_repeats_a_board_or_a_title_of_any_built_in_level():
    levels = [*LEVELS, *built_in("campaign").levels, *built_in("daily").levels]
    assert len({shape_of(level.rows).key for level in levels}) == len(levels)
    assert len({level.title for level in levels}) == len(levels)
    assert [title for title in BOARDS if not (title.isascii() and 0 < len(title) <= 24)] == []


def test_no_two_levels_have_much_the_same_floor_turned_or_mirrored():
    floors = {title: list(floor_in_each_orientation(board)) for title, board in BOARDS.items()}
    alike = [
        (first, second)
        for first, second in combinations(floors, 2)
        for floor in floors[second]
        if len(floors[first][0] & floor) > 0.75 * len(floors[first][0] | floor)
    ]
    assert alike == []


def test_each_chapter_is_named_and_in_one_piece():
    names = [chapter[0].note("Chapter") for chapter in CHAPTERS]
    assert all(names)
    assert len(set(names)) == len(names) > 1
