"""Batches of positions, against the same work done one position at a time."""

from collections import Counter
from random import Random

import pytest

from arcade.sokoban.analysis.bits import mask_of
from arcade.sokoban.analysis.corrals import single_pushes
from arcade.sokoban.analysis.maze import Motion
from arcade.sokoban.analysis.pushes import spell
from arcade.sokoban.solver.puzzle import Puzzle
from arcade.sokoban.solver.swarm.planes import BitCounter, codes_of, flags_of, members, planes_of
from arcade.sokoban.solver.swarm.search import swarm_search
from arcade.sokoban.solver.swarm.sieve import Sieve
from arcade.sokoban.solver.swarm.slots import Slots
from arcade.sokoban.solver.swarm.stepping import brood_of
from tests.sokoban.solver.exhaustive import board_of, moves_to_win, random_board


def code_of(slots, position):
    maze, boxes = slots.maze, mask_of(position.boxes) & slots.maze.floor
    return slots.code(boxes, maze.flood(1 << position.worker, maze.floor ^ boxes))


def is_lost(board, groups=0):
    puzzle = Puzzle.of(board, board.start)
    slots = Slots(puzzle.maze, puzzle.live)
    sieve = Sieve(slots, puzzle)
    for _ in range(groups):
        list(sieve.learn_larger_groups())
    return sieve.lost(slots.batch([code_of(slots, board.start)])) == 1


@pytest.mark.parametrize("count", [1, 8, 9, 100])
def test_planes_hold_the_bits_of_codes(count):
    random = Random(count)
    codes = [random.randbytes(3) for _ in range(count)]
    planes = planes_of(codes, 3)
    for bit, plane in enumerate(planes):
        flags = [int.from_bytes(code, "little") >> bit & 1 for code in codes]
        assert list(flags_of(plane).ljust(count, b"\0")) == flags
        assert list(members(plane)) == [number for number, flag in enumerate(flags, 1) if flag]
    assert list(codes_of(planes, count)) == codes
    counts = BitCounter(b"\xff\0\x0f").count(b"".join(codes))
    assert list(counts) == [code[0].bit_count() + (code[2] & 15).bit_count() for code in codes]


def test_a_brood_is_every_single_push_and_pulls_undo_them():
    children = 0
    for seed in range(25):
        board = random_board(seed)
        puzzle = Puzzle.of(board, board.start)
        maze, slots = puzzle.maze, Slots(puzzle.maze, puzzle.maze.floor)
        expected, codes = set(), set()
        for position in list(moves_to_win(board))[:200]:
            boxes = mask_of(position.boxes) & maze.floor
            reach = maze.flood(1 << position.worker, maze.floor ^ boxes)
            codes.add(code := slots.code(boxes, reach))
            for box, target in single_pushes(maze, boxes, reach, maze.floor):
                after = boxes ^ box ^ target
                expected.add((code, slots.code(after, maze.flood(box, maze.floor ^ after))))
        brood = brood_of(slots, sorted(codes), Motion.PUSH)
        assert set(zip(brood.parents, brood.children, strict=True)) == expected
        if expected:
            back = brood_of(slots, brood.children, Motion.PULL)
            assert expected <= set(zip(back.children, back.parents, strict=True))
        children += len(expected)
    assert children > 500


def test_the_sieve_passes_whatever_can_be_won_and_with_all_boxes_nothing_else():
    lost = 0
    for seed in range(25):
        board = random_board(seed)
        puzzle = Puzzle.of(board, board.start)
        if (board.start.boxes | board.goals) - board.inside or puzzle.boxes == puzzle.goals:
            continue
        slots, truth = Slots(puzzle.maze, puzzle.maze.floor), moves_to_win(board)
        batch = slots.batch([code_of(slots, position) for position in truth])
        hopeless = sum(1 << number for number, moves in enumerate(truth.values()) if moves is None)
        sieve = Sieve(slots, puzzle)
        for _ in board.goals:
            assert not sieve.lost(batch) & ~hopeless
            list(sieve.learn_larger_groups())
        assert sieve.lost(batch) == hopeless
        lost += hopeless.bit_count()
    assert lost > 1000


def test_boxes_that_hold_each_other_still_are_lost_without_any_learning():
    assert is_lost(board_of("@    | $$ .| $$ .|   .."))
    assert not is_lost(board_of("@    | $$ .| $  .|    ."))


def test_a_box_that_is_home_for_good_must_not_bar_another_goal():
    assert is_lost(board_of("####   |.** $ @|####   "), groups=0)
    assert not is_lost(board_of("####   |**. $ @|####   "), groups=2)


def test_a_swarm_finds_a_solution_exactly_where_there_is_one():
    answers = Counter()
    for seed in range(50):
        board = random_board(seed)
        truth = moves_to_win(board)
        if (board.start.boxes | board.goals) - board.inside:
            continue
        for position in Random(seed).sample(list(truth), min(len(truth), 8)):
            if board.is_solved(position):
                continue
            puzzle = Puzzle.of(board, position)
            pushes = next(filter(None, swarm_search(puzzle, puzzle.live)), None)
            assert (pushes is None) == (truth[position] is None)
            if pushes:
                moves = spell(puzzle.maze, puzzle.boxes, puzzle.worker, pushes)
                assert board.solution(moves, position)
            answers[pushes is None] += 1
    assert min(answers[True], answers[False]) > 10
