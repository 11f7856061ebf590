"""What a hint offers when there is no way on."""

import pytest

from arcade.sokoban.solver import Result, Status, advice
from tests.sokoban.solver.test_advice import stumped as no_way_on
from tests.support.levels import ROOM, ROOM_SOLUTION, TWO_BOXES


@pytest.fixture
def stumped(mocker):
    """The solver finds nothing from where the player stands."""
    mocker.patch.object(advice.Inquiry, "look_ahead", no_way_on)
    mocker.patch.object(advice.Inquiry, "look_again", return_value="")


@pytest.fixture
def no_warnings(mocker):
    """So that only the solver can tell that a level is lost."""
    mocker.patch("arcade.sokoban.analysis.deadlocks.Detector.check", return_value=None)


def test_the_push_that_lost_the_level_is_named_and_then_shown(play, no_warnings):
    game = play.sokoban(TWO_BOXES).walk("drudr").press("i").wait(1)
    assert game.shows("Stuck: push 1 lost the level. Press b to go back 2 pushes and see it.")
    assert game.press("b").shows("Pushing the marked box that way lost", "Pushes 0", "# o    #")
    assert not game.shows("Hints")
    assert game.press("i").shows("Hint: push the marked box", "Hints 1")


def test_a_warning_keeps_its_cause_when_the_last_push_is_at_fault(play):
    game = play.sokoban(TWO_BOXES).walk("dru").press("i")
    assert game.shows("Stuck: that box", "Press b to go back.")
    assert game.wait(1).shows("Stuck: that box can never reach a goal. Press b to go back 1 push.")
    assert len(game.press("i").jobs) == 1


def test_a_later_loss_goes_back_no_further_than_it_must(play):
    game = play.sokoban(TWO_BOXES).walk("dru").press("i").wait(1).press("b")
    assert game.walk("rrdru").shows("Pushes 3")
    assert game.walk("u").shows("Stuck", "Press b to go back.")
    assert game.press("b").shows("Pushes 3")


def test_out_of_time_the_last_winnable_position_is_offered(play, stumped):
    game = play.sokoban(TWO_BOXES).walk("rr").press("i").wait(1)
    assert game.shows("The solver ran out of time. Press b to go back 1 push, to a sure win.")
    assert game.press("b", "i").shows("Pushes 1", "Hint: push the marked box")


def test_the_offer_lapses_when_the_player_plays_on(play, stumped):
    game = play.sokoban(TWO_BOXES).walk("rr").press("i").wait(1).walk("r")
    assert game.press("b").shows("Nothing looks stuck", "Pushes 3")


def test_no_answer_at_all_is_not_called_a_loss(play, stumped, mocker):
    mocker.patch.object(advice.Inquiry, "glance", return_value=Result(Status.TIMEOUT))
    mocker.patch.object(advice, "_LOOKING_BACK_SECONDS", 0)
    assert play.sokoban(TWO_BOXES).walk("r").press("i").wait(1).shows("may still be winnable")


@pytest.mark.parametrize(
    ("level", "moves", "answer"),
    [(TWO_BOXES, "dru", "Stuck: that box"), ("#####\n#$@.#\n#####", "", "cannot be won")],
)
def test_with_warnings_off_asking_for_the_solvers_way_tells_of_a_loss(play, level, moves, answer):
    game = play.sokoban(level).walk(moves).command("warnings")
    assert game.shows("Warnings: off")
    assert game.press("v", "enter").wait(1).shows(answer)


def test_spoken_play_names_the_push_too(replies, write, no_warnings):
    typed = ["down", "right", "up", "down", "right", "hint", "rescue"]
    *_, hint, rescue = replies(typed, "sokoban", write("two.sok", TWO_BOXES))
    assert hint.endswith(
        "Push 1, from C3 to C2, lost the level. Type rescue to go back 2 pushes, to a sure win."
    )
    assert "You are at C4." in rescue


def test_going_back_is_offered_while_the_search_goes_on(play, mocker):
    mocker.patch.object(advice.Inquiry, "glance", return_value=Result(Status.TIMEOUT))
    game = play.sokoban(f"{ROOM}\nSolution\n{ROOM_SOLUTION}\n").walk("urrrdL").press("i")
    while game.scene.play.tracker.refuge is None:
        game.wait(0.01)
    assert game.shows("Still thinking. Press b to go back 1 push, to a sure win.")
    assert game.press("b").shows("Pushes 0")
