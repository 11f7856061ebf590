from collections import Counter
from random import Random

from arcade.sokoban.analysis.deadlocks import Cause, Detector
from arcade.sokoban.rules.board import Board
from tests.sokoban.solver.exhaustive import board_of, moves_to_win, random_board


def verdict(text):
    """The cause of the deadlock at the start of a level, and the rows and columns at fault."""
    board = board_of(text)
    deadlock = Detector(board).check(board.start)
    return deadlock and (deadlock.cause, sorted(map(board.locate, deadlock.boxes)))


def test_dead_squares_are_those_from_which_no_goal_can_be_reached():
    board = board_of("    | $. |@   ")
    live = set(map(board.locate, board.inside - Detector(board).dead_squares))
    assert live == {(1, 1), (1, 2)}


def test_a_square_is_dead_if_the_worker_cannot_get_round_the_box_to_turn_it():
    board = board_of("##.##|@$  #|## ##")
    assert board.square(1, 1) in Detector(board).dead_squares


def test_a_box_in_a_corner():
    assert verdict("$ .|@$.") == (Cause.DEAD_SQUARE, [(0, 0)])


def test_a_walled_off_box_that_is_not_on_a_goal():
    assert verdict("@ $..#$") == (Cause.DEAD_SQUARE, [(0, 6)])


def test_a_walled_off_box_on_a_goal_is_only_decoration():
    assert verdict("@$.#*") is None


def test_two_boxes_side_by_side_along_a_wall():
    assert verdict(" $$ ..|@     ") == (Cause.FROZEN, [(0, 1), (0, 2)])


def test_a_square_of_four_blames_those_on_goals_too():
    blamed = [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert verdict("     | **  | *$ .|@    ") == (Cause.FROZEN, blamed)


def test_boxes_frozen_on_goals_are_no_fault():
    assert verdict(" **  |@ $ .") is None


def test_two_boxes_that_can_only_reach_the_same_goal():
    assert verdict(" $ $ .|      |   .  |@     ") == (Cause.UNMATCHED, [(0, 1), (0, 3)])


def test_a_goal_sealed_off_by_frozen_boxes():
    assert verdict(".**   |###$  |###  @")[0] is Cause.UNMATCHED


def test_a_corral_that_can_only_be_pushed_shut():
    assert verdict(" $ .|$   |    |.  @") == (Cause.CORRAL, [(0, 1), (1, 0)])


def test_a_corral_that_can_be_opened():
    assert verdict("   |.  |   |#$#|#@#") is None


def test_a_huge_level_is_checked_as_far_as_the_steps_allow():
    rows = ["@" + " " * 199, *([" $." * 66, " # " * 66] * 99), " " * 200]
    board = Board(rows)
    detector = Detector(board)
    assert detector.check(board.start) is None
    corner = board.square(0, 199)
    cornered = board.start.boxes - {board.square(1, 1)} | {corner}
    assert detector.check(board.start._replace(boxes=cornered)).boxes == {corner}


def test_no_position_that_can_be_won_is_ever_flagged():
    causes = Counter()
    for seed in range(120):
        board = random_board(seed)
        detector, truth = Detector(board), moves_to_win(board)
        winnable = [position for position, moves in truth.items() if moves is not None]
        for position in Random(seed).sample(winnable, min(len(winnable), 60)):
            assert detector.check(position) is None, board.tiles(position)
            causes[None] += 1
        for position in Random(seed).sample(list(truth), min(len(truth), 60)):
            if deadlock := detector.check(position):
                assert truth[position] is None, board.tiles(position)
                assert deadlock.boxes
                assert deadlock.boxes <= position.boxes
                causes[deadlock.cause] += 1
    assert set(causes) == {None, *Cause}
