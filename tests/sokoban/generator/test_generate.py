import pickle
from functools import cache

import pytest

from arcade.sokoban.generator import Difficulty, generate, rate
from arcade.sokoban.generator.architect import dead_ends, has_open_space
from arcade.sokoban.generator.difficulty import GRADES, Grade
from arcade.sokoban.generator.room import Room
from arcade.sokoban.rules.board import Board
from tests.sokoban.generator.helpers import least

level_of = cache(generate)

SAMPLES = [(Difficulty.EASY, seed) for seed in (0, 1, -1, 2**80)]
SAMPLES += [(Difficulty.MEDIUM, 0), (Difficulty.HARD, 0)]


@pytest.mark.parametrize(("difficulty", "seed"), SAMPLES)
def test_a_level_comes_with_a_title_and_a_solution(difficulty, seed):
    level = level_of(difficulty, seed)
    (block,) = level.move_blocks
    assert level.title
    assert level.fault is None
    assert Board(level.rows).solution(block.moves) == block.moves


@pytest.mark.parametrize(("difficulty", "seed"), SAMPLES)
def test_a_level_is_as_hard_as_was_asked(difficulty, seed):
    level = level_of(difficulty, seed)
    score = rate(Board(level.rows), level.move_blocks[0].moves).score
    assert GRADES[difficulty].lowest <= score <= GRADES[difficulty].highest


@pytest.mark.parametrize(("difficulty", "seed"), SAMPLES)
def test_a_room_has_no_plain_and_no_idle_dead_end(difficulty, seed):
    room = Room.of(Board(level_of(difficulty, seed).rows))
    assert not has_open_space(room)
    assert not dead_ends(room) & ~room.goals


def test_the_solution_has_the_fewest_moves():
    level = level_of(Difficulty.EASY, 0)
    assert len(level.move_blocks[0].moves) == least(Board(level.rows), cost=lambda move: 1)


def test_different_seeds_give_different_levels():
    assert len({level_of(*sample).key for sample in SAMPLES}) == len(SAMPLES)


def test_a_seed_gives_the_same_level_everywhere():
    # Tuning the generator changes these. A new platform or Python version must not.
    keys = [level_of(difficulty, 0).key for difficulty in Difficulty]
    assert keys == ["cfbc710a9caafbfd", "babd01aaf25c0121", "d6335f73eee6a0d1"]


def test_a_level_can_be_made_in_another_process():
    job, arguments = pickle.loads(pickle.dumps((generate, (Difficulty.EASY, 0))))
    assert pickle.loads(pickle.dumps(job(*arguments))) == level_of(Difficulty.EASY, 0)


def test_when_no_attempt_is_in_range_the_nearest_is_given(mocker):
    def score_aiming_at(target):
        recipe = GRADES[Difficulty.EASY].recipes[0]._replace(steps=5_000)
        mocker.patch.dict(GRADES, {Difficulty.EASY: Grade(target, target, (recipe,))})
        level = generate(Difficulty.EASY, 0)
        return rate(Board(level.rows), level.move_blocks[0].moves).score

    assert score_aiming_at(0) < score_aiming_at(1000)
