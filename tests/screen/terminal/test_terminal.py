"""Curses failures, injected. tests/terminal has the real thing."""

import curses
import sys

import pytest

from arcade.screen.canvas import Canvas, Style
from arcade.screen.events import Button, Click, Key, Notice
from arcade.screen.terminal import curses_terminal as terminal
from arcade.screen.terminal import input as terminal_input
from arcade.screen.theme import Colours


@pytest.fixture
def fake(mocker):
    fake = mocker.patch.object(terminal, "curses", mocker.MagicMock(error=curses.error))
    fake.configure_mock(COLORS=256, COLOR_PAIRS=256, A_BOLD=1, A_REVERSE=2, A_UNDERLINE=4)
    mocker.patch.object(terminal_input, "curses", fake)
    fake.tigetstr.side_effect = {"cup": b"yes"}.get
    mocker.patch.dict("os.environ", {"TERM": "linux", "NO_COLOR": "", "WT_SESSION": ""})
    mocker.patch("os.write")
    mocker.patch.object(terminal_input, "claim_keys", return_value=None)
    return fake


def test_a_terminal_without_the_extras_still_draws(fake):
    for extra in (fake.curs_set, fake.use_default_colors, fake.mousemask, fake.endwin):
        extra.side_effect = curses.error
    fake.init_pair.side_effect = ValueError
    window = fake.initscr.return_value
    window.addstr.side_effect = curses.error
    with terminal.open_terminal() as screen:
        screen.show(Canvas(2, 3, Style(200, 100)))
    assert [call.args for call in window.addstr.call_args_list] == [
        (0, 0, "   ", 0),
        (1, 0, "   ", 0),
    ]


def test_the_terminal_is_restored_exactly_once_after_an_error(fake):
    def fail():
        fake.endwin.reset_mock()  # setting up leaves the screen once
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError), terminal.open_terminal():
        fail()
    fake.endwin.assert_called_once_with()


@pytest.mark.skipif(sys.platform == "win32", reason="ncurses only")
def test_a_hang_up_without_a_signal_quits_rather_than_spins(fake, mocker):
    fake.initscr.return_value.getch.return_value = -1
    mocker.patch("os.isatty", return_value=False)
    with terminal.open_terminal() as screen:
        assert screen.read(None) is Notice.QUIT


def test_curses_never_waits_long_because_a_signal_may_not_end_its_wait(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    window = fake.initscr.return_value
    window.get_wch.return_value = "a"
    with terminal.open_terminal() as screen:
        screen.read(None)
    window.timeout.assert_called_once_with(250)


def test_windows_keys_and_colours(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    fake.KEY_UP = 259
    fake.initscr.return_value.get_wch.side_effect = [450, 259, "ă", 459, "\x08", "\x1b", "\x03"]
    with terminal.open_terminal() as screen:
        events = [screen.read(None) for _ in range(7)]
    assert events == [*map(Key, ["up", "up", "ă", "enter", "backspace", "escape"]), Notice.QUIT]
    assert screen.abilities.colours is Colours.EIGHT


def test_the_windows_number_pad_and_ctrl_l(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    fake.initscr.return_value.get_wch.side_effect = [458, 463, 464, 465, "\x0c"]
    with terminal.open_terminal() as screen:
        assert [screen.read(None) for _ in range(5)] == [*map(Key, "/*-+"), Notice.REDRAW]


def test_on_windows_the_middle_button_and_a_sideways_scroll_do_nothing(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    fake.configure_mock(**{name: getattr(curses, name) for name in dir(curses) if "BUTTON" in name})
    fake.BUTTON5_PRESSED, fake.KEY_MOUSE = 0, 539
    fake.initscr.return_value.get_wch.return_value = 539
    reports = [(1, 1, curses.BUTTON2_PRESSED), (-1, -1, 0), (5, 2, 0)]
    fake.getmouse.side_effect = [(0, column, row, 0, state) for column, row, state in reports]
    with terminal.open_terminal() as screen:
        assert screen.read(None) == Click(2, 5, Button.DRAG)


def test_windows_terminal_gets_256_colours(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    mocker.patch.dict("os.environ", {"WT_SESSION": "1"})
    fake.COLORS = 768
    with terminal.open_terminal() as screen:
        assert screen.abilities.colours is Colours.FULL
