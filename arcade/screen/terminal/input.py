"""Reads the real terminal's keyboard and mouse.

Curses decodes input only on Windows. Elsewhere, ncurses would give the number pad codes that differ
by terminal, and would lose or reorder mouse reports that arrive together.
"""

import curses
import os
from contextlib import suppress

from arcade.screen.events import Button, Click, Event, Key, Notice, Wheel
from arcade.screen.terminal.driver import claim_keys, read_first, read_more
from arcade.screen.terminal.escapes import WHEEL_ROWS, Decoder
from arcade.screen.terminal.signals import Signals

_PASTE_MODES = (2004,)
_MOUSE_MODES = (1000, 1002, 1006)  # buttons, motion while one is held, and the SGR form
_APPLICATION_PAD = b"\x1b="
# Waits are short because a signal may not end one. On Windows it never does.
_LONGEST_WAIT_IN_CURSES_MS = 250

# Each key's name, its capability in terminfo, and its `KEY_` constant on Windows.
_KEYS = (
    ("up", "kcuu1", "UP"),
    ("down", "kcud1", "DOWN"),
    ("left", "kcub1", "LEFT"),
    ("right", "kcuf1", "RIGHT"),
    ("shift-up", "kri", "SR"),
    ("shift-up", "kUP", "SUP"),
    ("shift-down", "kind", "SF"),
    ("shift-down", "kDN", "SDOWN"),
    ("shift-left", "kLFT", "SLEFT"),
    ("shift-right", "kRIT", "SRIGHT"),
    ("home", "khome", "HOME"),
    ("end", "kend", "END"),
    ("page-up", "kpp", "PPAGE"),
    ("page-down", "knp", "NPAGE"),
    ("delete", "kdch1", "DC"),
    ("enter", "kent", "ENTER"),
    ("backspace", "kbs", "BACKSPACE"),
    *((f"f{number}", f"kf{number}", f"F{number}") for number in range(1, 13)),
)
_PAD_CAPABILITIES = {"kpADD": "+", "kpSUB": "-", "kpMUL": "*", "kpDIV": "/"}
# Some consoles send these for the ordinary keys too. With Num Lock on, digits come as characters.
_WINDOWS_PAD = {
    **{450: "up", 456: "down", 452: "left", 454: "right", 449: "home", 455: "end"},
    **{451: "page-up", 457: "page-down", 462: "delete", 459: "enter"},
    **{458: "/", 463: "*", 464: "-", 465: "+"},
}


class TerminalInput:
    def __init__(self, window: "curses.window", signals: Signals, *, on_windows: bool) -> None:
        self._window = window
        self._on_windows = on_windows
        # A console's mouse sends no bytes, so there only curses can wait for it.
        self._is_console = on_windows or os.environ.get("TERM", "").startswith("linux")
        self._signals = signals
        self._suspend_key: int | None = None
        self._decoder = Decoder(read_more, {} if on_windows else _terminfo_keys())
        self._key_codes = _windows_keys() if on_windows else {}
        self._modes_on = self._modes_off = b""

    def set_up(self) -> None:
        curses.noecho()
        curses.cbreak()
        curses.nonl()
        self._window.keypad(self._on_windows)
        if self._is_console:
            with suppress(curses.error):
                curses.mouseinterval(0)  # report a press at once, without waiting for a second
                curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
        if self._on_windows:
            return
        self._suspend_key = claim_keys()
        curses.def_prog_mode()  # so that it holds after Ctrl-Z too
        curses.typeahead(-1)  # or ncurses polls for input between the rows of a frame
        has_mouse = bool(_capability("kmous")) or "xterm" in os.environ.get("TERM", "")
        modes = _PASTE_MODES + _MOUSE_MODES if has_mouse else _PASTE_MODES
        # The pad is left to type its own characters: in application mode PuTTY's `/` is xterm's F2.
        self._modes_on = _capability("smkx").replace(_APPLICATION_PAD, b"")
        self._modes_on += b"".join(b"\x1b[?%dh" % mode for mode in modes)
        self._modes_off = b"".join(b"\x1b[?%dl" % mode for mode in modes) + _capability("rmkx")

    def switch_modes(self, *, on: bool) -> None:
        with suppress(OSError):
            os.write(1, self._modes_on if on else self._modes_off)

    def read(self, wait_ms: int) -> Event | None:
        """Returns the next event, or None if none is waiting. Unknown input is skipped."""
        while (typed := self._next(wait_ms)) is not None:
            if typed == self._suspend_key:
                self._signals.suspend_the_job()
                return None
            if event := self._event_for(typed):
                return event
            wait_ms = 0
        return None

    def _next(self, wait_ms: int) -> str | int | None:
        """Returns a byte (on Windows, a character), a special key's code, or None."""
        if self._decoder.unused is not None:
            return self._decoder.unused
        if self._is_console:
            return self._from_curses(wait_ms)
        return read_first(self._signals.wakeup_fd, wait_ms)

    def _from_curses(self, wait_ms: int) -> str | int | None:
        self._window.timeout(min(wait_ms, _LONGEST_WAIT_IN_CURSES_MS))
        if not self._on_windows:
            return code if (code := self._window.getch()) >= 0 else None
        try:
            return self._window.get_wch()  # `getch` gives some letters the codes of keys
        except curses.error:
            return None

    def _event_for(self, typed: str | int) -> Event | None:
        if isinstance(typed, str):
            return self._decoder.for_character(typed)
        if typed <= 255 and not self._on_windows:
            return self._decoder.starting_with(typed)
        if typed == curses.KEY_RESIZE:
            return Notice.REDRAW
        if typed == curses.KEY_MOUSE:
            return _console_mouse_event()
        return Key(self._key_codes[typed]) if typed in self._key_codes else None


def _capability(name: str) -> bytes:
    return (curses.tigetstr(name) or b"").partition(b"$<")[0]  # this drops any request for a delay


def _terminfo_keys() -> dict[str, str]:
    names = {capability: name for name, capability, _ in _KEYS} | _PAD_CAPABILITIES
    sent = ((_capability(capability).decode("latin-1"), name) for capability, name in names.items())
    return {sequence[1:]: name for sequence, name in sent if sequence.startswith("\x1b")}


def _windows_keys() -> dict[int, str]:
    return {getattr(curses, f"KEY_{code}", -1): name for name, _, code in _KEYS} | _WINDOWS_PAD


def _console_mouse_event() -> Event | None:
    try:
        _, column, row, _, state = curses.getmouse()
    except curses.error:
        return None
    # On Windows a quick second click arrives as a double click.
    if state & (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED | curses.BUTTON1_DOUBLE_CLICKED):
        return Click(row, column)
    if state & (curses.BUTTON3_PRESSED | curses.BUTTON3_CLICKED):
        return Click(row, column, Button.RIGHT)
    if state & curses.BUTTON4_PRESSED:
        return Wheel(-WHEEL_ROWS)
    if state & getattr(curses, "BUTTON5_PRESSED", 0):  # missing from older libraries
        return Wheel(WHEEL_ROWS)
    if state & (curses.BUTTON1_RELEASED | curses.BUTTON3_RELEASED):
        return Click(row, column, Button.RELEASE)
    middle = state & (curses.BUTTON2_PRESSED | curses.BUTTON2_CLICKED | curses.BUTTON2_RELEASED)
    # A sideways scroll is reported with a negative row.
    return None if middle or row < 0 else Click(row, column, Button.DRAG)
