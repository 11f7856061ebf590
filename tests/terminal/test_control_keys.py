import termios

import pytest

from tests.support.levels import ROOM
from tests.support.pty import COMMAND
from tests.terminal.test_ways_out import LEAVE_FULL_SCREEN, modes_left_on


def test_ctrl_s_and_ctrl_y_are_not_left_to_the_driver(launch, write):
    game = launch("sokoban", write("a.sok", ROOM)).await_text("Moves 0")
    assert game.press("\x13\x19l").await_text("Moves 1")
    assert not termios.tcgetattr(game.process.child_fd)[3] & termios.IEXTEN
    game.press("q").await_exit()
    modes = termios.tcgetattr(game.process.child_fd)
    assert modes[0] & termios.IXON
    assert modes[3] & termios.IEXTEN
    assert modes[6][termios.VSUSP] == b"\x1a"


@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_under_a_wrapper_ctrl_z_restores_the_terminal_before_the_shell_has_it(launch, write, term):
    write("a.sok", ROOM)
    shell = launch("--norc", "-i", command="bash", PS1="ready> ", TERM=term).await_text("ready>")
    shell.press(f"sh -c '{COMMAND} sokoban a.sok; true'\r").await_text("Moves 0")
    for moves, key in enumerate("lhl", 1):
        shell.output = b""
        before = shell.press("\x1a").await_text("Stopped").output.partition(b"Stopped")[0]
        assert LEAVE_FULL_SCREEN in before or term == "linux"
        assert not modes_left_on(before)
        shell.screen.reset()
        shell.press("fg\r").await_text(f"Moves {moves - 1}")
        shell.press("\x13", key).await_text(f"Moves {moves}")


def test_ctrl_u_clears_a_prompt(launch, write):
    game = launch("sokoban", write("a.sok", ROOM)).await_text("Moves 0")
    game.press(":zzz").await_text("Nothing matches")
    assert game.press("\x15").await_text("Undo")


def test_a_double_click_leaves_a_box_chosen(launch, write):
    game = launch("sokoban", write("a.sok", "#####\n#@$.#\n#####\n")).await_text("Moves 0")
    click = "\x1b[<0;41;12M\x1b[<0;41;12m"
    assert game.press(click * 2).await_text("Now choose where")
