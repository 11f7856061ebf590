import pytest

from arcade.screen.bindings import Binding
from arcade.screen.events import Key, Paste, Wheel
from arcade.screen.scene import Scene
from arcade.screen.theme import THEMES, Abilities, Colours, Theme
from tests.support.cells import styles_of
from tests.support.levels import ROOM, THREE_LEVELS


class Faulty(Scene):
    bindings = (Binding(("x",), lambda: 1 / 0),)

    def draw(self, canvas):
        pass

    def close(self):
        raise OSError


def test_held_keys_are_all_handled_before_the_next_frame(play):
    game = play.sokoban(ROOM)
    game.terminal.events += [Key("up"), Key("down")] * 50
    game.manager.step()
    assert game.terminal.frames == 0
    assert game.shows("Moves 100")


def test_a_window_that_is_too_small_takes_no_moves(play):
    game = play.sokoban(ROOM).walk("r").resize(8, 30).walk("r")
    assert game.shows("Window too small")
    assert game.resize(24, 80).shows("Moves 1")


def test_an_error_in_one_scene_still_lets_the_others_save(play):
    game = play.sokoban(ROOM).walk("r")
    game.manager.push(Faulty())
    game.terminal.events.append(Key("x"))
    with pytest.raises(OSError):  # noqa: PT011
        game.manager.run()
    assert play.sokoban(ROOM).shows("Moves 1")


@pytest.mark.parametrize("name", THEMES)
def test_themes_keep_to_the_colours_that_the_terminal_has(play, name):
    for colours, highest in ((Colours.EIGHT, 7), (Colours.NONE, -1)):
        theme = Theme(name, Abilities(colours))
        styles = {
            style
            for row in styles_of(play.menu(theme=name, abilities=Abilities(colours)).manager.draw())
            for style in row
        }
        assert max(max(style[:2]) for style in styles) <= highest
        assert max(theme.palette.values(), default=-1) <= highest


def test_several_timers_wait_at_once_even_under_other_scenes(play):
    session, rung = play.menu(), []
    for seconds in (3, 1, 2):
        session.scene.timer(lambda: rung.append(session.terminal.time)).start(seconds)
    session.press("?").wait(5)
    assert rung == [1, 2, 3]


def test_a_timer_stops_when_its_scene_closes(play):
    session, rung = play.menu().click("Settings"), []
    session.scene.timer(lambda: rung.append(True)).start(1)
    session.press("q").wait(5)
    assert rung == []


def test_at_rest_nothing_is_drawn(play):
    game = play.sokoban(ROOM).walk("r").wait(5)
    frames = game.terminal.frames
    assert game.wait(60).terminal.frames == frames + 1


def test_events_of_different_kinds_are_never_equal():
    assert Key("q") == Key("q") != Paste("q")
    assert Wheel(3) != (3,)
    assert len({Key("q"), Key("q"), Paste("q")}) == 2


def test_a_capital_with_no_meaning_of_its_own_acts_as_its_small_letter(play):
    game = play.sokoban(ROOM).walk("rrd").press("Z")
    assert game.shows("Moves 2")
    assert game.walk("d").press("U").shows("Moves 1")  # back to before the push
    assert game.press("R").shows("Moves 0")
    assert not game.resize(8, 30).press("Q").running


def test_typed_text_keeps_its_capitals(play):
    assert play.menu().press("N").type("QUINN").press("enter").shows("Playing as QUINN")
    assert play.sokoban(THREE_LEVELS).press("tab", "/").type("THRee").shows("Search THRee")
    assert play.sokoban(ROOM).press("E", "N").type("QED").shows("QED")
