"""What the campaign and the daily pool promise."""

from itertools import groupby, pairwise
from pathlib import Path
from statistics import median

import pytest

from arcade.resources import ASSETS
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.generator import rate
from arcade.sokoban.generator.backwards import fewest_pushes, shortest_solution
from arcade.sokoban.rules.board import Board

CAMPAIGN = read_collection(Path(ASSETS, "levels", "campaign.sok")).levels
DAILY = read_collection(Path(ASSETS, "levels", "daily.sok")).levels
BUILT_IN = CAMPAIGN + DAILY
CHAPTERS = [list(levels) for _, levels in groupby(CAMPAIGN, lambda level: level.note("Chapter"))]


def orientations(rows):
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield tuple(rows)
        yield tuple(reversed(rows))


def score(level):
    return rate(Board(level.rows), solutions_of(level)[0]).score


def test_there_is_a_long_campaign_and_a_level_for_every_day_of_a_leap_year():
    assert len(CAMPAIGN) >= 100
    assert len(DAILY) == 366


def test_every_stored_solution_wins():
    assert [level.title for level in BUILT_IN if not solutions_of(level)] == []


def test_a_sample_of_the_pars_cannot_be_beaten():
    for level in BUILT_IN[::25]:
        assert len(solutions_of(level)[0]) == len(shortest_solution(Board(level.rows)))


def test_no_two_levels_are_the_same_turned_or_mirrored():
    assert len({min(orientations(level.rows)) for level in BUILT_IN}) == len(BUILT_IN)


def test_every_level_has_a_short_title_of_its_own():
    titles = {level.title for level in BUILT_IN}
    assert len(titles) == len(BUILT_IN)
    assert [title for title in titles if not (title.isascii() and 0 < len(title) <= 24)] == []


def test_every_level_fits_80_by_24_with_large_tiles():
    boards = {level.title: Board(level.rows) for level in BUILT_IN}
    assert [title for title, board in boards.items() if board.height > 10 or board.width > 19] == []


def test_each_chapter_is_named_and_in_one_piece():
    names = [chapter[0].note("Chapter") for chapter in CHAPTERS]
    assert all(names)
    assert len(set(names)) == len(names) > 1


def test_every_level_of_the_first_chapter_has_a_tip_that_fits_on_a_line():
    for level in CHAPTERS[0]:
        assert level.note("Tip").isascii()
        assert 0 < len(level.note("Tip")) <= 70


@pytest.mark.parametrize(("side", "goals", "ragged"), [(3, 1, False), (6, 2, False), (9, 3, True)])
def test_the_first_chapter_has_a_small_a_middling_and_a_ragged_level(side, goals, ragged):
    assert any(
        min(board.height, board.width) >= side
        and len(board.goals) == goals
        and (not ragged or len(set(map(len, board.rows))) > 1)
        for board in (Board(level.rows) for level in CHAPTERS[0])
    )


def test_the_middle_of_each_chapter_is_harder_than_that_of_the_last():
    scores = [score(chapter[len(chapter) // 2]) for chapter in CHAPTERS]
    assert all(earlier < later for earlier, later in pairwise(scores))


def test_the_last_twenty_levels_need_forty_pushes_at_the_median():
    pushes = [fewest_pushes(Board(level.rows), limit=200_000) for level in CAMPAIGN[-20:]]
    assert median(pushes) >= 40


@pytest.mark.parametrize("level", DAILY[::40], ids=lambda level: level.title)
def test_a_daily_level_says_how_hard_it_is(level):
    score = rate(Board(level.rows), level.move_blocks[0].moves).score
    assert level.note("Difficulty") == ("Gentle", "Middling", "Tough")[(score > 46) + (score > 51)]
