import pytest

from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.level import Level, tidy_rows


@pytest.mark.parametrize(
    ("rows", "moves", "taken", "after"),
    [
        (["#@$ .#"], "rrr", "RR", ["#  @*#"]),
        (["#@$$..#"], "r", "", ["#@$$..#"]),
        (["#$@ .#"], "Rl", "rl", ["#$@ .#"]),
        (["#+$ #"], "r", "R", ["#.@$#"]),
        (["@$."], "l", "", ["@$."]),
        (["@$."], "rr", "R", [" @*"]),
        (["#$ @", "#."], "d", "", ["#$ @", "#."]),
    ],
)
def test_steps(rows, moves, taken, after):
    board = Board(rows)
    position, really = board.play(board.start, moves)
    assert (really, list(board.tiles(position))) == (taken, after)


@pytest.mark.parametrize(
    ("row", "moves", "solution"),
    [("#@$ .#", "rr", "RR"), ("#@$ .#", "r", None), ("#@$ .#", "rrr", None), ("# @*#", "l", None)],
)
def test_what_counts_as_a_solution(row, moves, solution):
    assert Board([row]).solution(moves) == solution


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("# . #", "Level 7 does not contain any boxes."),
        ("#$$.#", "Level 7 does not have the same number of boxes as goals."),
        ("#$.#", "Level 7 has 0 or more than 1 worker(s)."),
        ("#@$+#", "Level 7 has 0 or more than 1 worker(s)."),
        ("#@$.x#", "Level 7 contains the unknown character 'x'."),
        ("#+$*#", None),
    ],
)
def test_the_checks_and_their_order(row, problem):
    assert Level((row,)).problem(7) == problem


def test_indent_trailing_floor_and_spelling_do_not_make_another_board():
    plain = Level(tidy_rows([" ####", "#@$ *.#"]), "One")
    assert Level(tidy_rows(["", "__-####__", "  #p=-B.#  "]), "Other").key == plain.key
    assert Level(tidy_rows(["####", "#@$ *.#"])).key != plain.key
