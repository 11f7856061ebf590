import pytest

from arcade.screen.events import Button, Click, Paste
from arcade.sokoban.formats import parse_sok
from tests.support.levels import CORRIDOR, ROOM, ROOM_SOLUTION, THREE_LEVELS, TWO_BOXES
from tests.support.stores import progress_of, tables


def test_undo_takes_back_a_push(play):
    game = play.sokoban("#@$ .#")
    game.press("right", "u")
    assert game.shows("#@= .#", "Moves 0", "Pushes 0")


@pytest.mark.parametrize("keys", ["right up left down", "l k h j", "d w a s", "6 8 4 2"])
def test_every_set_of_keys_moves(play, keys):
    right, up, left, down = keys.split()
    game = play.sokoban(ROOM).press(right, up)
    assert game.shows("# @   #", "Moves 2")
    assert game.press(left, down).shows("#@ =  #", "Moves 4")


def test_a_blocked_step_is_not_counted(play):
    assert play.sokoban(CORRIDOR).press("left", "up").shows("Moves 0")


def test_restart_can_be_undone_and_redone(play):
    game = play.sokoban(ROOM).walk("rr").press("r")
    assert game.shows("#@ =  #", "Moves 0")
    assert game.press("z").shows("#  @= #", "Moves 2", "Pushes 1")
    assert game.press("y").shows("Moves 0")


def test_shift_runs_up_to_a_box_as_one_undo_step(play):
    game = play.sokoban("#@   $ .#").press("shift-right")
    assert game.shows("#   @= .#", "Moves 3")
    assert game.press("backspace").shows("Moves 0")


def test_undo_to_before_the_last_push(play):
    assert play.sokoban(ROOM).walk("rrul").press("U").shows("# @=  #", "Moves 1")


def test_a_win_is_stored_shown_and_leads_on(play, store):
    game = play.sokoban(THREE_LEVELS).walk("rr")
    assert [entry.moves for entry in store.hall.entries()] == ["RR"]
    assert game.shows(
        "Congratulations! You won in 2 moves!", "★★★", "Saved in the Hall of Fame", "#  @*#"
    )
    assert game.wait(0.5).press("enter").shows("Level 2 does not contain any boxes.")
    assert game.press("n").shows("Level 3: Three")


def test_the_win_stands_when_there_is_no_level_to_go_to(play):
    assert play.sokoban(THREE_LEVELS).walk("rr").press("p", "right").shows("Congratulations!")


def test_the_picker_can_be_opened_from_the_win_and_left_again(play):
    game = play.sokoban(THREE_LEVELS).walk("rr").press("tab", "q")
    assert game.shows("Congratulations!")
    assert game.press("tab", "end", "enter").shows("Level 3", "Moves 0")
    assert not game.press("q").running


def test_a_level_that_starts_solved_needs_a_push(play):
    game = play.sokoban("#######\n#     #\n#@ *  #\n#     #\n#######").walk("r")
    assert not game.shows("Congratulations")
    assert game.walk("rurrdl").shows("You won in 7 moves!")


def test_par_is_found_after_a_win_and_earns_the_stars(play, store):
    game = play.sokoban(CORRIDOR).walk("rr")
    assert game.shows("★☆☆")
    assert game.wait(1).shows("★★★", "par 2")
    assert store.hall.entries()[0].stars == 3


def test_leaving_keeps_the_position_and_the_history(play):
    play.sokoban(ROOM).walk("rru").press("u", "q")
    game = play.sokoban(ROOM)
    assert game.shows("#  @= #", "Moves 2")
    assert game.press("y").shows("Moves 3")
    assert game.press("u", "u", "u").shows("#@ =  #")


def test_progress_belongs_to_a_name_and_a_board(play):
    play.sokoban(ROOM).walk("rr").interrupt()
    assert play.sokoban(ROOM, name="Ann").shows("Moves 0")
    assert play.sokoban(f"Another title\n\n{ROOM}").shows("Moves 2")


def test_a_won_level_opens_afresh_with_its_best(play):
    play.sokoban(CORRIDOR).walk("r").press("q")
    play.sokoban(CORRIDOR).walk("r").press("q")
    assert play.sokoban(CORRIDOR).shows("Moves 0", "Best 2")


def test_a_random_level_is_another_playable_one(play):
    assert play.sokoban(THREE_LEVELS).press("g").shows("Level 3")


def test_a_click_walks_there(play):
    game = play.sokoban(ROOM).click("#@", right_by=5)
    assert game.shows("#  = @#", "Moves 6", "Pushes 0")


def test_clicks_push_a_box_as_one_undo_step(play):
    game = play.sokoban(ROOM).click("=")
    assert game.shows("where the box should go", "#xxxxx#", "#xoo")
    assert game.click("#@", right_by=5, down_by=-1).shows("Pushes 3")
    assert game.press("u").shows("#@ =  #", "Moves 0")


def test_a_place_out_of_reach_is_refused(play):
    game = play.sokoban(CORRIDOR)
    assert game.click("#@", right_by=3).shows("There is no way there.", "Moves 0")
    assert game.click("=").click("#@").shows("The box cannot go there.")
    assert not game.click("=").click("#@", button=Button.RIGHT).shows("should go")


def test_the_cursor_does_what_the_mouse_does(play):
    game = play.sokoban(ROOM).press("c").walk("rr").press("enter").walk("rrd").press("space")
    assert game.shows("You won in 6 moves!")


def test_escape_leaves_the_cursor_before_it_leaves_the_level(play):
    game = play.sokoban(ROOM).press("c", "escape", "right")
    assert game.shows("Moves 1")
    assert not game.press("escape").running


def test_a_big_level_scrolls_and_marks_the_hidden_edges(play):
    rows = ["#" * 60, "#@$." + " " * 55 + "#", *["#" + " " * 58 + "#"] * 40, "#" * 60]
    game = play.sokoban("\n".join(rows), theme="default")
    assert game.shows("▼", "►", "••")
    assert not game.shows("▲")
    game.press("shift-down", "shift-right")
    assert game.shows("▲", "◄", "••")
    assert not game.shows("▼")


def test_a_deadlock_is_flagged_at_once_and_one_key_goes_back(play):
    game = play.sokoban(ROOM).walk("rdru")
    assert game.shows("Stuck: that box can never reach a goal. Press b")
    assert game.walk("rul").press("b").shows("Pushes 0", "Moves 3")
    assert not game.shows("Stuck")


def test_with_warnings_off_only_a_hint_tells(play):
    game = play.sokoban(ROOM).press("!").walk("rdru")
    assert not game.shows("Stuck")
    assert game.press("i").shows("Stuck", "Press b")


def test_dead_squares_can_be_shaded(play):
    assert play.sokoban(ROOM).press("x").shows("#,,,,,#")


def test_a_hint_on_a_known_solution_needs_no_solver(play):
    game = play.sokoban(THREE_LEVELS).press("i")
    assert game.shows("A win with this hint earns no stars. Press i to play it", "Hints 1")
    assert game.press("i").shows("You won in 2 moves", "Not ranked: more than half")
    assert game.jobs == []


def test_only_the_hint_that_would_cost_the_stars_says_so(play):
    game = play.sokoban(f"{TWO_BOXES}\nSolution\nRRRllldrRR\n").press("i")
    assert game.shows("earns no stars")  # three pushes of five
    game.press("escape").walk("rrr").press("i")
    assert game.shows("Hint: push the marked box")
    assert game.press("i").shows("Saved in the Hall of Fame")


def test_escape_puts_a_hint_away_and_then_leaves(play):
    game = play.sokoban(THREE_LEVELS).press("i", "escape")
    assert not game.shows("this hint")
    assert game.shows("Hints 1")
    assert not game.press("escape").running


def test_successive_hints_follow_one_plan_to_the_win(play):
    game = play.sokoban(TWO_BOXES).walk("u").press("i")
    assert game.shows("Thinking, for up to 30 seconds")
    game.wait(1)
    for _ in range(12):
        game.press("i")
    assert game.shows("Congratulations!")
    assert game.jobs[0].closed
    assert len(game.jobs) <= 2  # the second looks for par


def test_a_move_cancels_the_solver(play):
    game = play.sokoban(TWO_BOXES).press("i").walk("u")
    assert game.jobs[0].closed
    assert not game.wait(1).shows("Press i to play it")


def test_quitting_ends_the_solver(play):
    assert play.sokoban(TWO_BOXES).press("i").interrupt().jobs[0].closed


def test_following_a_hint_by_hand_counts_as_taking_it(play):
    assert play.sokoban(THREE_LEVELS).press("i").walk("rr").shows("Not ranked")


def test_a_hint_survives_a_restart_and_ranks_below_no_hint(play, store):
    solved = f"{TWO_BOXES}\nSolution\nRRRllldrRR\n"
    game = play.sokoban(solved).press("i").walk("drr").press("r")
    assert game.shows("Hints 1")
    game.walk("drrrlllurrr")
    play.sokoban(solved, name="Ann").walk("ududdrrrlllurrr")
    assert [row.name for row in tables(store)[1].rows] == ["Ann", "Sam"]


def test_pasted_moves_are_played_and_not_ranked(play, store):
    game = play.sokoban(ROOM).press("m").type("3r u r d").press("enter")
    assert game.shows("You won in 6 moves", "Not ranked: it used pasted or watched moves.")
    assert store.hall.entries() == []
    [kept] = progress_of(store).solutions_for(parse_sok(ROOM).levels[0])
    assert (kept.moves, kept.with_help) == (ROOM_SOLUTION, True)


def test_a_paste_on_the_board_opens_the_prompt_and_runs_no_command(play):
    game = play.sokoban(ROOM).walk("u").send(Paste("rrr\r\nurd\n"))
    assert game.shows("Paste moves", "rrr urd")
    assert game.press("enter").shows("You won in 6 moves")


@pytest.mark.parametrize(
    ("typed", "words"),
    [("rrx", "contains 'x'"), ("rrrrrr", "Move 4 (r) is blocked"), ("2000000r", "1,000,000")],
)
def test_bad_pasted_moves_are_refused_whole(play, typed, words):
    game = play.sokoban(ROOM).press("m").type(typed).press("enter")
    assert game.shows(words, "Moves 0")


def test_undoing_pasted_moves_makes_the_win_the_players_own(play):
    game = play.sokoban(ROOM).press("m").type("r").press("enter", "u").walk(ROOM_SOLUTION)
    assert game.shows("Saved in the Hall of Fame")


def test_a_watched_solution_can_be_taken_over(play):
    game = play.sokoban(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n").press("v")
    assert game.shows("Known solution", "6      3", "Supplied")
    assert game.press("enter").wait(0.65).shows("Moves 3", "Playing")
    assert game.press("enter").walk("urd").shows("You won in 6 moves", "Not ranked")


def test_the_solver_can_be_watched_from_the_players_position(play):
    game = play.sokoban(ROOM).walk("u").press("v", "enter").wait(10)
    assert game.shows("The end", "*")


def test_a_loss_is_remembered_when_a_later_push_hides_its_pattern(play, mocker):
    game = play.sokoban(ROOM).walk("rdru")
    mocker.patch("arcade.sokoban.analysis.deadlocks.Detector.check", return_value=None)
    assert game.walk("lur").shows("Stuck", "Pushes 2")
    assert game.press("b").shows("Pushes 0")


def test_a_proof_is_remembered_when_its_position_comes_again(play, mocker):
    mocker.patch("arcade.sokoban.analysis.deadlocks.Detector.check", return_value=None)
    game = play.sokoban(TWO_BOXES).walk("dru").press("i").wait(1).press("u")
    assert not game.shows("Stuck")
    assert game.walk("lru").shows("Stuck")
    assert len(game.jobs) == 1


def test_watching_counts_as_a_hint_unless_the_solution_is_the_players_own(play):
    assert play.sokoban(THREE_LEVELS).press("v", "enter", "q").shows("Hints 1")
    play.sokoban(ROOM).walk(ROOM_SOLUTION)
    assert not play.sokoban(ROOM).press("v", "enter", "q").shows("Hints")


def test_the_clock_stops_under_a_dialog(play):
    game = play.sokoban(CORRIDOR).walk("r").wait(5).press("m").wait(60).press("escape")
    assert game.walk("r").shows("0:05")


def test_an_overlay_blocks_clicks_on_what_lies_beneath(play):
    game = play.pairs(size=(48, 160))
    first_card = Click(*game.locate(" 1 "))
    assert not game.press("?").send(first_card).press("q").shows("Card 1")
    assert game.send(first_card).shows("Card 1")


def test_a_level_that_starts_solved_says_so(play):
    assert play.sokoban("######\n#    #\n#@*  #\n#    #\n######").shows("It starts solved!")
    assert not play.sokoban(ROOM).shows("It starts solved!")
