"""Curses failures, injected. tests/terminal has the real thing."""

import curses
import sys

import pytest

from arcade.screen import terminal
from arcade.screen.canvas import Canvas, Style
from arcade.screen.events import Key, Notice
from arcade.screen.theme import Colours


@pytest.fixture
def fake(mocker):
    fake = mocker.patch.object(terminal, "curses", mocker.MagicMock(error=curses.error))
    fake.configure_mock(COLORS=256, COLOR_PAIRS=256, A_BOLD=1, A_REVERSE=2, A_UNDERLINE=4)
    fake.mousemask.return_value = 0, 0
    mocker.patch.dict("os.environ", {"TERM": "xterm", "NO_COLOR": "", "WT_SESSION": ""})
    mocker.patch("os.write")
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
    with pytest.raises(ZeroDivisionError), terminal.open_terminal():
        raise ZeroDivisionError
    fake.endwin.assert_called_once_with()


@pytest.mark.skipif(sys.platform == "win32", reason="ncurses only")
def test_a_hang_up_without_a_signal_quits_rather_than_spins(fake, mocker):
    fake.initscr.return_value.getch.return_value = -1
    mocker.patch("os.isatty", return_value=False)
    with terminal.open_terminal() as screen:
        assert screen.read(None) is Notice.QUIT


def test_windows_keys_and_colours(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    fake.KEY_UP = 259
    fake.initscr.return_value.get_wch.side_effect = [450, 259, "ă", 459, "\x08", "\x1b", "\x03"]
    with terminal.open_terminal() as screen:
        events = [screen.read(None) for _ in range(7)]
    assert events == [*map(Key, ["up", "up", "ă", "enter", "backspace", "escape"]), Notice.QUIT]
    assert screen.abilities.colours is Colours.EIGHT


def test_windows_terminal_gets_256_colours(fake, mocker):
    mocker.patch.object(terminal, "_WINDOWS", True)
    mocker.patch.dict("os.environ", {"WT_SESSION": "1"})
    fake.COLORS = 768
    with terminal.open_terminal() as screen:
        assert screen.abilities.colours is Colours.FULL
