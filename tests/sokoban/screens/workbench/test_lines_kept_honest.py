"""However a line is kept and opened again, it is whole and counts as what it was."""

import pytest

LANE = "#########\n#       #\n#@ $   .#\n#       #\n#########\n"
SOLVED = f"{LANE}\nSolution\nrRRRR\n"


def test_an_ending_is_not_offered_once_its_line_is_deleted(play):
    game = play.sokoban(LANE).walk("rrrr").press("r").walk("udrr")
    assert game.shows("take its ending")
    assert not game.command("lines").press("x", "y", "q").shows("take its ending")
    assert game.press("o").shows("Moves 0")


def test_what_is_done_from_the_win_is_saved(play):
    play.sokoban(LANE).walk("rrrrr").command("reverse").press("enter").walk("u").interrupt()
    assert play.sokoban(LANE).command("lines").shows("◄ Reverse")


def test_taking_over_ones_hinted_win_counts_a_hint(play, store):
    play.sokoban(SOLVED).walk("rrrr").press("i", "i")
    assert play.sokoban(LANE).press("v", "enter", "end", "enter").shows("You won", "1 hint")
    assert {entry.hints for entry in store.hall.entries()} == {1}


def test_a_line_that_was_typed_from_a_hint_remembers_it(play):
    play.sokoban(SOLVED).walk("u").press("r", "i").walk("rrrrr").interrupt()
    assert play.sokoban(SOLVED).command("lines").press("enter").shows("You won", "1 hint")


def test_an_imported_solution_is_ones_own_but_never_ranked(play, arcade):
    arcade("import", "-", "--mine", "--name", "Sam", typed=SOLVED)
    game = play.sokoban(LANE).press("v", "enter", "end", "enter")
    assert game.shows("Not ranked", "imported moves")
    assert play.sokoban(LANE).shows("Best 5 moves, 4 pushes")


@pytest.mark.parametrize(("moves", "at"), [("u*drRRRR", 1), ("udrRRRR", 0)])
def test_a_saved_game_that_ends_in_a_win_comes_in_as_a_line(play, arcade, moves, at):
    exported = f"{LANE}\nSaved game (with help)\n{moves}\n"
    assert "solved 0 levels" in arcade("import", "-", "--mine", "--name", "Sam", typed=exported)[1]
    game = play.sokoban(LANE)
    assert game.shows(f"Moves {at}")
    assert game.press("end").shows("You won in 7 moves", "Not ranked")


def test_a_reverse_line_opens_without_losing_a_game_that_went_on_elsewhere(play):
    game = play.sokoban(LANE).command("reverse").press("enter").walk("u").press("q")
    game.wait(5)
    play.sokoban(LANE).walk("d").interrupt()
    assert game.command("lines").press("enter").shows("Pulls")
    assert game.press("q").scene.game.recording == "d"


def test_a_mark_never_replaces_one_elsewhere(play):
    game = play.sokoban(LANE).walk("rr").command("mark").press("enter", "r")
    assert game.walk("ur").command("mark").press("enter").shows("Move 2 (2)")
    assert game.command("lines").text.count("● Move 2") >= 2
