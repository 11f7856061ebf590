"""Lines of play, marks, the timeline, reverse mode and the clipboard."""

import pytest

from arcade.screen.events import Click, Paste, Wheel
from arcade.sokoban.formats.lurd import expand_moves, without_heading
from arcade.sokoban.formats.sok.reader import parse_sok
from arcade.sokoban.formats.sok.writer import write_sok
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.lines_in_files import claim_lines, lines_as_blocks
from arcade.sokoban.rules.level import Collection
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS, TWO_BOXES
from tests.support.stores import progress_of

LONG = "#" * 36 + "\n#" + " " * 34 + "#\n#@$" + " " * 31 + ".#\n" + "#" * 36


def test_a_line_that_is_left_is_kept_across_a_restart(play):
    play.sokoban(LONG).walk("r" * 20).press(*"uuuuu").walk("u").press("q")
    lines = play.sokoban(LONG).command("lines")
    assert lines.shows("Current line", "16     15    0/1", "Unnamed", "20     20    0/1")
    assert lines.press("down").shows("sharing 15 moves with the current line")
    assert lines.press("enter").shows("Moves 20")


def test_restarting_keeps_the_line(play):
    game = play.sokoban(TWO_BOXES).walk("rrr").command("restart").walk("dr")
    assert game.command("lines").shows("3      3    1/2")


def test_a_line_is_named_and_deleted_after_a_question(play):
    game = play.sokoban(ROOM).walk("rr").press("r").walk("u").command("lines").press("down")
    assert game.press("r").type("Straight on").press("enter", "x", "n").shows("Straight on")
    game.interrupt()
    game = play.sokoban(ROOM).command("lines").press("down")
    assert game.shows("Straight on")
    assert not game.press("x", "y").shows("Straight on")
    assert game.press("q", "u", "u").shows("Moves 0")


def test_a_marked_position_is_returned_to_with_its_line_ahead(play):
    game = play.sokoban(LONG).walk("rrr").command("mark").type("Three").press("enter").walk("rr")
    game.interrupt()
    game = play.sokoban(LONG).command("lines").press("down")
    assert game.shows("● Three", "A marked position")
    assert game.press("enter").shows("Moves 3")
    assert game.press("end").shows("Moves 5")


def test_lines_outlast_a_win_and_the_level_opens_afresh(play):
    play.sokoban(ROOM).walk("rdru").press("r").walk(ROOM_SOLUTION).press("q")
    game = play.sokoban(ROOM)
    assert game.shows("Moves 0", "Best 6 moves, 3 pushes")
    assert game.resize(24, 60).shows("Best 6/3")
    game.resize(24, 80)
    assert game.command("lines").shows("2 lines")


def test_hints_in_a_kept_line_still_count_when_it_is_won_again(play, store):
    solved = f"{TWO_BOXES}\nSolution\nRRRllldrRR\n"
    play.sokoban(solved).walk("u").press("r").press("i", "i").walk("llldrrr").press("q")
    game = play.sokoban(solved).command("lines").press("enter")
    assert game.shows("Congratulations", "1 hint")


@pytest.mark.parametrize("in_a_replay", [False, True])
def test_moving_along_a_line(play, in_a_replay):
    if in_a_replay:
        game = play.sokoban(f"{LONG}\n\nSolution\nud{'R' * 32}").press("v", "enter", "home")
    else:
        game = play.sokoban(LONG).walk("ud" + "r" * 31).press("home")
    assert game.shows("Moves 0 ")
    assert game.press("Y").shows("Moves 3 ")
    assert game.press("page-down", "page-down").shows("Moves 23", "Pushes 21")
    assert game.press("page-up").shows("Moves 13")
    assert game.send(Wheel(3), Wheel(3), Wheel(-3)).shows("Moves 14")
    assert game.command("go to a move").type("99").press("enter").shows("Type a number from 0 to")
    assert game.press("backspace", "backspace").type("7").press("enter").shows("Moves 7 ")
    row, column = game.locate("━")
    assert game.send(Click(row, column)).shows("Moves 0 ")
    assert game.send(Click(row, game.text.splitlines()[row].rindex("─"))).shows("Moves 3")
    assert game.press("home", "end").shows("Moves 3")


def test_a_beginners_screen_has_no_timeline(play):
    assert "─" not in play.sokoban(ROOM).walk("rr").press("u", "r").text


def test_a_new_opening_is_offered_the_old_ending(play):
    game = play.sokoban(TWO_BOXES).walk("udud" + "rrr" + "llldrr").press("r").walk("r")
    assert game.shows("You have reached an old line 4 moves sooner. Press o to take its ending.")
    assert game.walk("u").press("o").shows("Moves 11", "Pushes 4")
    assert game.walk("r").shows("You won in 12 moves", "Saved in the Hall of Fame")


def test_a_key_that_comes_before_the_adviser_has_joined_is_still_offered_the_ending(play):
    play.sokoban(TWO_BOXES).walk("udud" + "rrr" + "llldrr").press("r").walk("r").press("u", "q")
    assert play.sokoban(TWO_BOXES).press("y").shows("You have reached an old line")


def test_an_offer_whose_key_was_given_away_says_what_to_type(play):
    game = play.sokoban(TWO_BOXES, keys={"undo": ["o"]})
    game.walk("udud" + "rrr" + "llldrr").press("r").walk("r")
    assert game.shows("You have reached an old line 4 moves sooner. Type :take ending.")
    assert game.command("take ending").shows("Pushes 4")


def test_the_offer_names_its_line_and_prefers_pushes_to_walking(play):
    game = play.sokoban(LONG).walk("ud" + "r" * 9).command("lines").press("r").type("Main")
    game.press("enter", "q").press(*"uuuu").walk("u" + "r" * 12).press("home").walk("r")
    assert game.shows("You have reached Main 2 moves sooner")


def test_the_offer_of_a_borrowed_ending_says_what_it_costs(play):
    game = play.sokoban(LONG).send(Paste("udrrrr")).press("enter", "home").walk("r")
    assert game.shows("Its ending (o) is not ranked")


def test_a_dead_end_is_not_offered(play):
    assert not play.sokoban(ROOM).walk("udrrdru").press("r").walk("rr").shows("ending")


def test_a_shorter_opening_is_offered_the_rest_of_ones_solution(play):
    play.sokoban(ROOM).walk("ud" + ROOM_SOLUTION)
    assert not play.sokoban(ROOM).walk("ududrr").shows("ending")
    game = play.sokoban(ROOM).walk("rr")
    assert game.shows("an old solution 2 moves sooner")
    assert game.press("o").shows("You won in 6 moves", "a new best!", "Number 1")


def test_taking_over_a_replay_keeps_its_rest_as_redo(play):
    game = play.sokoban(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n").press(
        "v", "enter", "right", "enter"
    )
    assert game.shows("Moves 1")
    assert game.press("end").shows("You won in 6 moves", "Not ranked")


def test_taking_over_ones_own_solution_is_not_borrowing(play):
    play.sokoban(ROOM).walk(ROOM_SOLUTION)
    game = play.sokoban(ROOM).press("v", "enter", "right", "right", "enter")
    assert game.walk("udrurd").shows("Number 2")


def test_a_warning_stays_with_its_line(play):
    game = play.sokoban(ROOM).walk("rdru").send(Paste(ROOM_SOLUTION)).press("enter", "u")
    assert game.shows("Moves 5")
    assert not game.shows("Stuck")
    assert game.command("lines").press("down", "enter").shows("Stuck")


def test_a_files_saved_games_are_lines_forwards_and_in_reverse(play):
    text = f"{CORRIDOR}\nSaved game\nR*l\n\nBackwards\n[rr]L\n\nSolution\nRR\n"
    game = play.sokoban(text).command("lines")
    assert game.shows("2 lines", "◄ Backwards", "A saved game in the level's file")
    assert game.press("down", "enter").shows("Reverse", "Pulls 1")
    game.press("q").command("lines").click("Saved game").press("enter")
    assert game.shows("Moves 1")
    assert game.walk("r").shows("Not ranked")


def reverse_mode(play, level=ROOM, moves=""):
    return play.sokoban(level).walk(moves).command("reverse")


def test_pulling_back_to_the_start_is_an_ordinary_ranked_solution(play, store):
    game = reverse_mode(play)
    assert game.shows("Where does the worker finish?", "#@ .  #", "#    =#")
    game.walk("rrrr").press("enter").walk("u")
    assert game.shows("#    @#", "#  . =#", "Pulls 1")
    assert game.walk("ldll").shows("You won in 6 moves", "Saved in the Hall of Fame")
    assert [entry.moves for entry in store.hall.entries()] == [ROOM_SOLUTION]


def test_time_in_reverse_counts(play):
    game = reverse_mode(play).walk("rrrr").press("enter")
    game.wait(65)
    assert game.walk("uldll").shows("1:05")


def test_pulling_back_to_a_forward_line_joins_the_two(play, store):
    game = play.sokoban(ROOM).walk("udrrr").press("r").walk("d").command("reverse")
    assert (
        game.walk("rrrr")
        .press("enter")
        .walk("u")
        .shows("You won in 8 moves", "Saved in the Hall of Fame")
    )
    assert store.hall.entries()[0].moves == "udrRRurD"


def test_a_borrowed_forward_line_is_not_joined(play):
    game = play.sokoban(ROOM).send(Paste("rrr")).press("enter").command("reverse")
    assert game.walk("rrrr").press("enter").walk("u").shows("Pulls 1")
    assert game.walk("ldll").shows("Saved in the Hall of Fame")


def test_the_boxes_alone_are_not_enough_if_the_worker_is_on_the_wrong_side(play):
    game = reverse_mode(play, "########\n#@ .$  #\n########").walk("rrr").press("enter").walk("r")
    assert game.shows("Pulls 1", "*@")


def test_a_step_with_shift_or_after_letting_go_does_not_pull(play):
    game = reverse_mode(play).walk("rrrr").press("enter", "shift-up")
    assert game.shows("Moves 1", "Pulls 0")
    assert game.walk("d").press("space").walk("u").shows("Moves 3", "Pulls 0")


def test_the_game_in_reverse_is_saved_and_undone_back_to_the_placing(play):
    reverse_mode(play).walk("rrrr").press("enter").walk("ul").interrupt()
    game = reverse_mode(play)
    assert game.shows("Moves 2", "Pulls 1")
    assert game.send(Wheel(-3), Wheel(-3), Wheel(-3)).shows("Moves 0", " 0/2")
    assert game.press("u").shows("Where does the worker finish?")
    assert game.send(Wheel(3)).shows("Moves 1", "Pulls 1", " 1/2")


def test_a_box_is_pulled_by_pointing_at_it(play):
    game = reverse_mode(play).walk("rrrr").press("enter", "c", "down", "enter")
    assert game.shows("Now choose where the box should go.")
    assert game.press("up", "enter").shows("Moves 1", "Pulls 1")


def test_the_replay_and_reverse_mode_are_turned_as_the_level_is(play):
    game = play.sokoban(f"{CORRIDOR}\nSolution\nRR\n").command("rotate")
    assert game.press("v", "enter", "home").shows("#@#", "#=#", "#.#")
    assert not game.press("q").command("reverse").shows("######")


def test_lines_and_marks_go_to_a_new_machine_in_an_export(play, store):
    game = play.sokoban(LONG).walk("rrr").command("mark").type("Three").press("enter")
    game.walk("rrrr").press("u", "u").walk("ur").press("u").command("reverse")
    game.press("enter").walk("u").interrupt()
    level = parse_sok(LONG).levels[0]
    blocks = lines_as_blocks(store.profile("Sam"), level)
    assert [block.moves for block in blocks[:3]] == ["RRRRRu*r", "RRRRRRR", "RRR"]
    exported = parse_sok(write_sok(Collection((level._replace(move_blocks=tuple(blocks)),))))
    assert lines_as_blocks(store.profile("Sam"), exported.levels[0]) == []
    for _ in range(2):
        claim_lines(store.profile("Bo"), exported)
        assert lines_as_blocks(store.profile("Bo"), level) == blocks
    assert play.sokoban(LONG, name="Bo").shows("Moves 6", "Pushes 5")


def test_the_worker_cannot_be_placed_on_a_box(play):
    assert reverse_mode(play).walk("drrrr").press("enter").shows("cannot stand there")


@pytest.mark.parametrize(
    ("what", "text"),
    [
        ("moves", "R"),
        ("level", "######\n#@$ .#\n######\nTitle: One\nAuthor: Kim"),
        ("position", "######\n# @$.#\n######"),
    ],
)
def test_copying_sends_the_text_and_shows_it(play, what, text):
    game = play.sokoban(THREE_LEVELS).walk("r").command(f"copy {what}")
    assert game.terminal.clipboard.text == text
    assert f"\n{text}\n" in game.text


def test_the_moves_can_be_copied_from_the_win(play):
    assert play.sokoban(CORRIDOR).walk("rr").command("copy moves").terminal.clipboard.text == "RR"


def test_the_days_level_cannot_be_copied_before_it_is_finished(play):
    assert play.daily().press("enter").command("copy level").shows("once you have finished it")


def test_a_pasted_board_is_played_at_once_and_can_be_kept(play, store):
    game = play.sokoban(ROOM).walk("r").send(Paste(f"Tiny\r\r{CORRIDOR}".replace("\n", "\r")))
    assert game.shows("Tiny", "#@= .#", "Press Enter to keep it")
    assert game.walk("r").press("enter").shows("Moves 1")
    assert not game.shows("keep it")
    assert [level.title for level in Library(store).named("pasted").levels] == ["Tiny"]
    assert game.press("q").shows("Tests", "Moves 1")


def test_a_pasted_board_that_is_not_kept_can_still_be_continued(play):
    play.sokoban(ROOM).send(Paste(CORRIDOR)).walk("r").interrupt()
    assert play.menu().click("Continue Sokoban").shows("# @=.#")


@pytest.mark.parametrize(
    "text",
    [
        "Solution 230/97\nrr\nUL",
        "Solution 230/97 rrUL",
        "Solution (230/97): 2r UL",
        "; Best Solution 230/97 (Lud)\r\n\r\nrr\r\nUL\r\nDate: today",
        "Solution/Moves\nrrUL",
        "Solution: rrUL",
        "Solution rrUL",
        "2r\nUL",
    ],
)
def test_pasted_moves_may_have_a_heading(text):
    assert expand_moves(without_heading(text)) == "rrUL"


def test_a_pasted_level_with_its_solution_plays_the_solution(play):
    game = play.sokoban(ROOM).send(Paste(f"{ROOM}\nSolution 6/3\n{ROOM_SOLUTION}")).press("enter")
    assert game.shows("You won in 6 moves")
    assert progress_of(game.app.store).count_won() == 1
