"""Each lesson of the Loading Bay is forced: a search of every position finds no way round it."""

from itertools import permutations

import pytest

from arcade.sokoban.generator.backwards import shortest_solution
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.rules.board import Board

LEVELS = built_in("loading-bay").levels
FAR_END, DOOR, PARKING = (level.rows for level in LEVELS)
WAYS = (1, -1, 1j, -1j)


def squares(rows, glyphs):
    return frozenset(
        complex(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each in glyphs
    )


def pushes(walls, boxes, worker):
    reached = [worker]
    for square in reached:
        for way in WAYS:
            ahead = square + way
            if ahead in boxes:
                if ahead + way not in walls and ahead + way not in boxes:
                    yield ahead, ahead + way
            elif ahead not in walls and ahead not in reached:
                reached.append(ahead)


def can_win(rows, *, settled=None, before=None, may_park=True):
    """With a box on `settled` for good while `before` is empty; or leaving boxes only on goals."""
    walls, goals, (worker,) = squares(rows, "#"), squares(rows, ".*+"), squares(rows, "@+")
    start = squares(rows, "$*"), worker, None, settled is None
    seen, waiting = {start}, [start]
    while waiting:
        boxes, worker, in_hand, has_settled = waiting.pop()
        if boxes == goals and has_settled:
            return True
        following = set()
        if settled in boxes and before not in boxes:
            following.add((boxes, worker, in_hand, True))
        for box, target in pushes(walls, boxes, worker):
            if in_hand in (None, box) and not (has_settled and box == settled):
                held = None if may_park or target in goals else target
                following.add((boxes - {box} | {target}, box, held, has_settled))
        waiting += following - seen
        seen |= following
    return False


def goals_from_the_left(rows):
    return sorted(squares(rows, ".*+"), key=lambda goal: goal.real)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.title)
def test_a_lesson_is_short_has_a_tip_and_its_par_cannot_be_beaten(level):
    board, moves = Board(level.rows), level.move_blocks[0].moves
    assert board.is_solved(board.play(board.start, moves)[0])
    assert len(moves) == len(shortest_solution(board)) < 80
    assert 0 < len(level.note("Tip")) <= 70


def test_the_shelf_can_only_be_filled_from_its_far_end():
    for one, other in permutations(goals_from_the_left(FAR_END), 2):
        assert can_win(FAR_END, settled=one, before=other) == (one.real > other.real)


def test_the_goal_in_the_doorway_must_be_filled_last():
    door, *store = goals_from_the_left(DOOR)
    assert [goal for goal in store if can_win(DOOR, settled=door, before=goal)] == []
    assert can_win(DOOR, settled=store[0], before=door)


def test_only_the_last_lesson_needs_a_box_to_be_parked():
    assert [can_win(level.rows, may_park=False) for level in LEVELS] == [True, True, False]
    assert can_win(PARKING)
