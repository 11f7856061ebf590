import pytest

from tests.support.levels import ROOM, ROOM_SOLUTION


def test_it_lists_the_actions_with_their_keys_and_typing_narrows_it(play):
    game = play.sokoban(ROOM).press(":")
    assert game.shows("Restart", "u z Bksp", "Mark this position", "F5", "Reverse mode")
    assert game.type("push").shows("Undo a push")
    assert not game.shows("Restart")


@pytest.mark.parametrize(
    ("typed", "moves"), [("restart", 0), ("RES", 0), ("undo", 2), ("undo_push", 1), ("mo le", 4)]
)
def test_enter_runs_the_best_match(play, typed, moves):
    assert play.sokoban(ROOM).walk("rru").command(typed).shows(f"Moves {moves}")


def test_a_click_runs_one(play):
    assert play.sokoban(ROOM).walk("rr").press(":").click("Restart").shows("Moves 0")


def test_letters_are_typed_and_run_nothing(play):
    game = play.sokoban(ROOM).walk("r").command("qur?")
    assert game.shows("Nothing matches.")
    assert game.press("escape").shows("Moves 1")


def test_an_action_that_cannot_be_done_now_says_so(play):
    assert play.sokoban(ROOM).command("redo").shows("That cannot be done just now.")


def test_it_shows_the_keys_that_would_act_now(play):
    game = play.sokoban(ROOM).press("c", ":").type("left")
    lines = {
        line.split("left")[0].split()[-1]: line for line in game.text.split("\n") if "left" in line
    }
    assert "← h a" in lines["Aim"]
    assert "←" not in lines["Move"]


def test_a_command_is_found_by_its_name_where_a_screen_words_it_otherwise(play):
    assert play.sokoban(ROOM).walk(ROOM_SOLUTION).command("restart").shows("Moves 0")


def test_it_does_not_hurry_a_computer(play):
    game = play.pairs(players=("cpu:easy", "Sam")).command("pause").wait(9)
    assert game.shows("Paused", "Attempts 0")


def test_pause_does_not_resume(play):
    assert play.pairs().turn(1).press("p").command("pause").shows("cannot be done just now")


def test_the_menus_items_are_commands(play):
    assert play.menu().command("daily").shows("Streak")


def test_moves_come_last(play):
    game = play.sokoban(ROOM).press(":")
    assert not game.shows("Move left")
    assert game.press("end").shows("Move left", "← h a 4", "Run right")


def test_digits_come_last(play):
    text = play.pairs().press(":").text
    assert text.index("Hall of Fame") < text.index("Move left") < text.index("Digit 0")
