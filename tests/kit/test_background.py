from functools import partial

from arcade.errors import ArcadeError
from tests.support.levels import ROOM, TWO_BOXES


def count_down(start):
    yield from range(start, 0, -1)
    return "lift-off"


def fail():
    raise ArcadeError("No fuel.")


def test_a_job_reports_its_progress_and_then_its_answer(play):
    session, heard = play.menu(), []
    session.scene.job().start(partial(count_down, 3), heard.append, progress=heard.append)
    session.wait(1)
    assert heard == [3, 2, 1, "lift-off"]
    assert session.jobs[0].closed


def test_a_failure_is_shown(play):
    session, heard = play.menu(), []
    session.scene.job().start(fail, heard.append, failed=lambda: heard.append("failed"))
    assert session.wait(1).shows("No fuel.")
    assert heard == ["failed"]


def test_a_job_goes_on_while_its_scene_is_covered(play):
    game = play.sokoban(TWO_BOXES).press("i", "?").wait(1)
    assert game.jobs[0].closed
    assert game.press("q").shows("Press i to play it")


def test_a_replay_that_the_solver_finds_waits_until_the_player_is_back(play):
    game = play.sokoban(ROOM).press("v", "enter", "?").wait(1)
    assert game.shows("Help: Sokoban")
    assert game.press("q").shows("Playing")
