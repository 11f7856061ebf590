"""What a player's hands expect of every screen: double clicks, Esc, Ctrl-U and copying."""

import pytest

from arcade.screen.copying import Copying
from arcade.screen.events import Button, Click
from arcade.sokoban.editing.document import Document
from arcade.sokoban.screens.navigation import open_editor
from tests.support.levels import CORRIDOR, ROOM

CORNERED = "######\n#$ @ #\n# $..#\n######\n"


def editor(play, path):
    return play.start(lambda app: open_editor(app, Document("Sam", path)))


def cell_of(game, square):
    game.manager.draw()
    cells = ((row, column) for row in range(24) for column in range(80))
    return next(cell for cell in cells if game.scene.view.square_at(*cell) == square)


def test_a_double_click_on_a_mismatch_leaves_both_cards_up(play):
    once, twice = (play.pairs(name=name).turn(1) for name in ("Sam", "Kim"))
    once.manager.draw()
    area = once.manager._canvas.click_targets[1].area
    once.send(Click(area.top, area.left))
    twice.send(Click(area.top, area.left), Click(area.top, area.left, is_repeat=True))
    assert len(twice.scene.game.attempts) == 1
    assert twice.text == once.text


def test_a_double_click_does_not_reach_the_screen_that_it_opens(play):
    game = play.sokoban(ROOM).press("?")
    row, column = game.locate("q close")
    game.send(Click(row, column))
    game.send(Click(*game.locate("q quit"), is_repeat=True))
    assert game.running


def test_a_double_click_shows_a_hint_without_playing_it(play):
    game = play.sokoban(f"{CORRIDOR}\nSolution\nRR\n").double_click("i hint")
    assert game.shows("Moves 0", "Press i to play it")


def test_quick_clicks_on_undo_all_count(play):
    assert play.sokoban(ROOM).walk("urr").double_click("u undo").shows("Moves 1")


def test_a_second_press_may_still_begin_a_drag(play):
    game = play.sokoban(ROOM)
    (box,) = game.scene.game.position.boxes
    start, end = cell_of(game, box), cell_of(game, box + 1)
    game.send(Click(*start), Click(*start, Button.RELEASE), Click(*start, is_repeat=True))
    game.send(Click(*end, Button.DRAG), Click(*end, Button.RELEASE))
    assert game.wait(1).shows("Moves 2")


def test_esc_after_a_box_that_cannot_move_only_cancels(play):
    game = play.sokoban(CORNERED)
    before = game.text
    game.send(Click(*cell_of(game, min(game.scene.game.position.boxes)))).wait(1)
    assert game.press("escape").running
    assert game.text == before
    assert not game.press("escape").running


def test_esc_stops_the_solver_before_it_leaves(play):
    game = play.sokoban(ROOM).press("i")
    assert game.shows("Thinking")
    assert game.press("escape").running
    assert game.jobs[-1].closed


def test_esc_stops_the_longer_search_in_the_editor(play, write):
    edit = editor(play, write("a.sok", ROOM)).wait(3).press("i", "escape")
    assert edit.running
    assert edit.shows("It can be won")


@pytest.mark.parametrize("command", ["paste", "mark this", "go to a move", None])
def test_ctrl_u_clears_a_prompt(play, command):
    game = play.sokoban(ROOM).walk("r")
    game.command(command) if command else game.press(":")
    assert game.type("zzz").shows("zzz")
    assert "zzz" not in game.press("ctrl-u").text


def test_ctrl_u_clears_a_search_a_line_of_notes_and_a_cards_number(play, write):
    levels = play.sokoban(f"{ROOM}\n{CORRIDOR}").command("choose a level").press("/")
    notes = editor(play, write("a.sok", ROOM)).command("notes")
    for session in (levels, notes, play.pairs()):
        assert session.type("777").shows("777")
        assert "777" not in session.press("ctrl-u").text


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (Copying.DONE, "n the clipboard"),
        (Copying.ASKED_THE_TERMINAL, "Sent to the terminal"),
        (Copying.FAILED, "Could not copy"),
    ],
)
def test_a_copy_says_how_it_ended_once_it_has(play, write, state, words):
    for session in (play.sokoban(ROOM), editor(play, write("a.sok", ROOM))):
        clipboard = session.terminal.clipboard
        clipboard.state = Copying.UNDER_WAY
        session.command("copy block" if "Editor" in session.text else "copy position")
        assert clipboard.text == ROOM.strip()
        assert words not in session.text
        clipboard.state = state
        assert session.wait(0.1).shows(words)
