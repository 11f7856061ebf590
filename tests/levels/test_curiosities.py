"""What the Curiosities promise, and that the proofs behind their afterwords can say no."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import pytest

from arcade.sokoban.editing.block import Block
from arcade.sokoban.editing.draft import is_open
from arcade.sokoban.formats import read_collection
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.rules.board import Board, count_pushes
from benchmarks.making.curiosities import COLLECTION, SKETCHES, fewest_moves, make
from benchmarks.making.ideas import LOOKS, MUSTS, holds
from benchmarks.making.sketch import read_sketches
from tests.support.boards import floor_in_each_orientation, tracks_of

LEVELS = {level.title: level for level in built_in("curiosities").levels}
SKETCHED = {sketch.title: sketch for sketch in read_sketches(SKETCHES)}
OTHERS = [*built_in("campaign").levels, *built_in("daily").levels]
TURNS = {
    "mirror": Block.mirrored,
    "flip": Block.flipped,
    "diagonal": lambda block: block.rotated().mirrored(),
    "half turn": lambda block: block.rotated().rotated(),
    "quarter turn": Block.rotated,
}

# What a player who follows one box sees of each idea, written apart from the proofs.
SEEN_OF_A_BOX = {
    "every finished box moves": lambda board, track: track[0] not in board.goals or track[1:],
    "every finished box ends where it began": lambda board, track: (
        track[0] not in board.goals or track[-1] == track[0]
    ),
    "no box ends where it began": lambda _, track: track[-1] != track[0],
    "no box ends on the goal beside it": lambda board, track: (
        track[-1] - track[0] not in board.offsets.values()
    ),
    "every box is pushed all four ways": lambda _, track: (
        len({after - before for before, after in pairwise(track)}) == 4
    ),
    "every box leaves a goal": lambda board, track: board.goals.intersection(track[:-1]),
    "every box comes back to its start": lambda _, track: track[0] in track[1:],
}


def asked(field):
    return [(title, each) for title, sketch in SKETCHED.items() for each in getattr(sketch, field)]


def par(level):
    return solutions_of(level)[0]


def test_the_file_has_the_strict_layout():
    whole = read_collection(COLLECTION)
    assert (whole.title, whole.author) == ("Curiosities", "curses-arcade")
    assert whole.levels == tuple(LEVELS.values())
    assert len(LEVELS) >= 44


def test_the_file_says_what_the_sketches_say():
    assert [
        (title, level.note("Chapter"), level.note("Afterword")) for title, level in LEVELS.items()
    ] == [(title, sketch.chapter, sketch.afterword) for title, sketch in SKETCHED.items()]


@pytest.mark.parametrize("title", LEVELS)
def test_a_level_is_sound_fits_the_screen_and_is_won_by_its_solution(title):
    level = LEVELS[title]
    board, moves = Board(level.rows), level.move_blocks[0].moves
    assert not level.fault
    assert not is_open(level)
    assert board.height <= 10
    assert board.width <= 19
    assert board.solution(moves) == moves
    assert count_pushes(moves) >= 5


def test_titles_and_afterwords_are_short_plain_and_all_different():
    afterwords = {level.note("Afterword") for level in LEVELS.values()}
    assert len(afterwords) == len(LEVELS)
    assert not LEVELS.keys() & {level.title for level in OTHERS}
    for texts, most in (LEVELS, 24), (afterwords, 60):
        assert [text for text in texts if not (text.isascii() and 0 < len(text) <= most)] == []


def test_no_level_has_the_room_of_another_built_in_one_turned_or_mirrored():
    titles = defaultdict(list)
    for level in (*LEVELS.values(), *OTHERS):
        floors = floor_in_each_orientation(Board(level.rows))
        titles[frozenset(map(frozenset, floors))].append(level.title)
    assert [each for each in titles.values() if len(each) > 1 and each[0] in LEVELS] == []


def test_a_sample_of_the_pars_cannot_be_beaten():
    for level in list(LEVELS.values())[:12:2]:
        assert len(par(level)) == len(fewest_moves(Board(level.rows)))


def test_the_chapters_are_in_one_piece_and_the_last_is_longer_work_than_the_first():
    grouped = groupby(LEVELS.values(), lambda level: level.note("Chapter"))
    chapters = [(name, median(len(par(level)) for level in levels)) for name, levels in grouped]
    assert len(dict(chapters)) == len(chapters) > 1
    assert chapters[0][1] < chapters[-1][1]


@pytest.mark.parametrize(("title", "idea"), asked("ideas"))
def test_a_level_is_true_to_its_idea(title, idea):
    board = Board(LEVELS[title].rows)
    assert holds(idea, board, SKETCHED[title].marks(board))


@pytest.mark.parametrize(("title", "idea"), [p for p in asked("ideas") if p[1] in SEEN_OF_A_BOX])
def test_the_stored_solution_does_what_the_afterword_says(title, idea):
    board = Board(LEVELS[title].rows)
    tracks = tracks_of(board, par(LEVELS[title]))
    assert [track for track in tracks if not SEEN_OF_A_BOX[idea](board, track)] == []


@pytest.mark.parametrize(("title", "symmetry"), asked("symmetry"))
def test_a_symmetry_is_perfect(title, symmetry):
    rows = LEVELS[title].rows
    block = Block(tuple(row.ljust(max(map(len, rows))) for row in rows))
    assert TURNS[symmetry](block).rows == block.rows


@pytest.mark.parametrize("idea", [*LOOKS, *MUSTS])
def test_every_idea_is_used_and_is_false_of_some_plain_level(idea):
    plain = (
        ("#######", "#     #", "#@$.  #", "# *   #", "#     #", "#######"),
        ("########", "#      #", "#@$  . #", "# $  . #", "#      #", "########"),
        ("#######", "#@  $.#", "# $.  #", "#######"),
        ("########", "#      #", "#  *   #", "# *$ . #", "#@     #", "########"),
    )
    boards = [Board(rows) for rows in plain]
    assert idea in {used for _, used in asked("ideas")}
    assert all(map(fewest_moves, boards))
    assert not all(holds(idea, board, (1 << board.square(1, 1),)) for board in boards)


def test_a_finished_box_that_is_not_in_the_way_need_not_move():
    in_the_way = "######", "###  #", "#@$* #", "#  . #", "#   ##", "#####"
    aside = "#######", "#@$ . #", "#  *  #", "#     #", "#######"
    assert holds("every finished box moves", Board(in_the_way))
    assert not holds("every finished box moves", Board(aside))


def test_a_level_that_starts_solved_takes_the_quickest_push_and_return():
    assert fewest_moves(Board(("######", "#    #", "#@*  #", "######"))) == "RurrdL"


def test_a_sketch_gives_its_stored_level_again():
    level = LEVELS["Run-Up"]
    assert make(SKETCHED[level.title]) == (level.rows, par(level))


def test_a_sketch_that_cannot_be_met_is_refused():
    with pytest.raises(ValueError, match="nothing fits"):
        make(replace(SKETCHED["So Near"], drawing="???\n", steps=1000))
