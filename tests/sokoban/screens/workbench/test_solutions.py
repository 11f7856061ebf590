"""The list of a level's solutions, its notes, and the workbench in reverse."""

import pytest

from arcade.sokoban.formats import parse_sok
from arcade.sokoban.rules import reverse
from arcade.sokoban.rules.board import Board
from arcade.sokoban.rules.box_counts import box_counts
from tests.support.levels import ROOM, ROOM_SOLUTION

LONG_WAY = "udududrRRurD"
WITH_SOLUTION = f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n"
MIRRORED = "\n".join(row[::-1] for row in ROOM.splitlines())


def solutions(play, *wins, level=ROOM):
    for moves in wins:
        play.sokoban(level).walk(moves)
    return play.sokoban(level).command("solutions")


def stars(game):
    return game.app.profile.count_stars()


@pytest.fixture
def imported(arcade, write):
    arcade("import", write("par.sok", WITH_SOLUTION))
    arcade("import", write("best.sok", WITH_SOLUTION), "--mine", "--name", "Sam")


@pytest.mark.parametrize(
    ("moves", "counts"),
    [("", (0, 0)), ("rRRurD", (2, 1)), ("RRRllldrRR", (2, 2)), ("RlrR", (2, 1))],
)
def test_box_lines_and_changes(moves, counts):
    assert box_counts(moves) == counts


def test_every_solution_is_listed_with_its_figures(play):
    game = solutions(play, LONG_WAY, "ud" + ROOM_SOLUTION, level=WITH_SOLUTION)
    rows = [" ".join(row.split()) for row in game.text.splitlines()[4:7]]
    assert rows == [
        "Your fewest moves 8 3 2 1 2030-03-14 Played",
        "Your solution 12 3 2 1 2030-03-14 Played",
        "Known solution 6 3 2 1 Supplied",
    ]


def test_deleting_a_win_keeps_its_stars_and_can_be_undone(play):
    game = solutions(play, ROOM_SOLUTION, LONG_WAY, level=WITH_SOLUTION).press("x")
    assert (game.shows("Deleted"), stars(game)) == (True, 3)
    assert game.press("q").shows("Best 12 moves, 3 pushes")
    assert game.press("v", "u", "q").shows("Best 6 moves, 3 pushes")


def test_a_files_solution_stays(play):
    game = solutions(play, level=WITH_SOLUTION)
    assert game.press("x").shows("cannot be deleted", "Known solution")
    assert game.press("r").shows("cannot be renamed")


def test_a_disowned_solution_is_nobodys_and_borrowed(play):
    game = solutions(play, ROOM_SOLUTION).press("D")
    assert game.shows("Supplied")
    assert not game.press("u").shows("Supplied")
    assert game.press("D", "t", "end").shows("You won", "Not ranked")


@pytest.mark.usefixtures("imported")
def test_disowning_an_import_takes_back_its_stars(play):
    game = solutions(play)
    assert stars(game) == 1
    assert stars(game.press("D")) == 0
    assert stars(game.press("u")) == 1


def test_disowning_an_import_leaves_the_stars_of_a_deleted_win(play, arcade, write):
    play.sokoban(WITH_SOLUTION).walk(ROOM_SOLUTION)
    arcade("import", write("mine.sok", f"{ROOM}\n{LONG_WAY}\n"), "--mine", "--name", "Sam")
    game = solutions(play).press("x", "home")
    assert game.shows("Imported")
    assert stars(game.press("D")) == 3


def test_a_twins_solution_is_renamed_copied_and_deleted(play):
    play.sokoban(ROOM).walk(ROOM_SOLUTION)
    game = solutions(play, level=MIRRORED).press("r").type("Neat").press("enter", "c")
    assert game.terminal.clipboard.text == "lLLulD"
    assert solutions(play).shows("Neat")
    game.press("q", "x")
    assert not solutions(play).shows("Neat")


def test_any_solution_can_be_optimised(play):
    game = solutions(play, LONG_WAY).press("o").wait(2)
    assert game.press("q").shows("Solutions", "Optimised from 12")


def test_copying_a_solution_of_anothers_counts_as_a_hint(play):
    assert solutions(play, level=WITH_SOLUTION).press("c", "q", "q").shows("Hints 1")


def test_copy_moves_takes_the_best_unless_a_game_is_under_way(play):
    game = solutions(play, ROOM_SOLUTION, LONG_WAY).press("q").command("copy moves")
    assert game.terminal.clipboard.text == ROOM_SOLUTION
    assert game.press("q").walk("u").command("copy moves").terminal.clipboard.text == "u"


def test_long_notes_scroll(play):
    notes = "".join(f"Remark number {number}.\n" for number in range(40))
    game = play.sokoban(ROOM + notes).command("notes")
    assert game.shows("Remark number 0.", "more")
    assert game.press("end").shows("Remark number 39.")
    assert play.sokoban(ROOM).command("notes").shows("no notes")


def test_a_position_in_reverse_is_marked_and_copied(play):
    game = play.sokoban(ROOM).command("reverse").press("enter").walk("u").command("mark")
    assert game.press("enter").shows("Marked as Move 1")
    game.walk("rr").command("lines").press("down")
    assert game.shows("Pulls", "A marked position in reverse")
    assert game.press("enter").command("copy moves").terminal.clipboard.text == "[]u"
    assert "#@    #" in game.press("q").command("copy position").terminal.clipboard.text


def test_reverse_mode_speaks_of_pulls(play):
    game = play.sokoban(ROOM).command("reverse").press("enter", ":").type("ten p")
    assert game.shows("Ten pulls back")


def test_squares_that_no_pull_leads_home_from_are_shaded(play):
    board = Board(parse_sok("#######\n#@$ .##\n#### ##\n#######").levels[0].rows)
    assert reverse.dead_squares(board) == {board.square(2, 4)}
    game = play.sokoban("\n".join(board.rows)).command("reverse")
    assert game.press("x").shows("Shade dead squares: on")


@pytest.mark.parametrize("command", ["solutions", "notes"])
def test_the_daily_keeps_its_secrets(play, command):
    assert play.daily().press("enter").wait(1).command(command).shows("once you have finished it")
