"""Starts curses, draws frames with it, and restores the terminal afterwards."""

import curses
import locale
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import compress, count
from operator import is_not

from arcade.errors import ArcadeError
from arcade.screen import copying
from arcade.screen.canvas import Canvas, Style
from arcade.screen.charset import single_cells
from arcade.screen.events import Event, Notice
from arcade.screen.terminal.clipboard import TerminalClipboard
from arcade.screen.terminal.double_clicks import DoubleClicks
from arcade.screen.terminal.input import TerminalInput
from arcade.screen.terminal.signals import Signals, even_from_the_background
from arcade.screen.theme import Abilities, Colours

_WINDOWS = sys.platform == "win32"
_LONGEST_READ_MS = 60_000  # any length would do, since a signal ends the wait
_MOST_PAIRS = 256  # what fits in a curses attribute


@contextmanager
def open_terminal() -> Iterator["CursesTerminal"]:
    """Opens the terminal, and restores it however the program ends."""
    # Exported sizes would override the real one for good.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    with Signals() as signals:
        terminal = CursesTerminal(_start_curses(), signals)
        try:
            terminal.set_up()
            yield terminal
        finally:
            terminal.restore()


def _start_curses() -> "curses.window":
    # A terminal too new for this machine's terminfo almost always speaks xterm.
    # One that takes colours as red, green and blue, such as xterm-direct, knows the 256 too.
    given = re.sub(r"-direct\d*$", "-256color", os.environ.get("TERM", ""))
    for name in (given, "xterm-256color", "xterm"):
        with suppress(curses.error):
            if not _WINDOWS:
                os.environ["TERM"] = name
                curses.setupterm(name)
                if not curses.tigetstr("cup"):
                    break
            return curses.initscr()
    raise ArcadeError("This terminal cannot show the full-screen game; try --plain.")


class CursesTerminal:
    def __init__(self, window: "curses.window", signals: Signals) -> None:
        self.abilities = Abilities(Colours.NONE, _WINDOWS or "utf" in locale.getencoding().lower())
        self.signals = signals
        self.clipboard: copying.Clipboard = TerminalClipboard()
        self._double_clicks = DoubleClicks()
        self._window = window
        self._input = TerminalInput(window, signals, on_windows=_WINDOWS)
        self._attribute_for = cache(self._make_attribute)
        self._pairs: dict[tuple[int, int], int] = {}
        self._on_screen: Canvas | None = None
        self._time_suspended = 0.0

    def set_up(self) -> None:
        self._input.set_up()
        self._window.leaveok(True)
        with suppress(curses.error):
            curses.curs_set(0)
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()
            # Windows claims hundreds of colours on consoles that garble them, unlike its Terminal.
            in_its_terminal = bool(os.environ.get("WT_SESSION")) and curses.COLORS >= 256
            full = in_its_terminal if _WINDOWS else curses.COLORS == 256
            self.abilities = replace(
                self.abilities, colours=Colours.FULL if full else Colours.EIGHT
            )
        if not _WINDOWS:
            # Until it has been left once, ncurses sends a frame in pieces, one for each jump of
            # its cursor.
            with suppress(curses.error):
                curses.endwin()
        self._window.refresh()
        self._input.switch_modes(on=True)

    def restore(self) -> None:
        with even_from_the_background():
            self._input.switch_modes(on=False)
            with suppress(curses.error):  # there may be no terminal left
                curses.endwin()

    def size(self) -> tuple[int, int]:
        return self._window.getmaxyx()

    def now(self) -> float:
        return time.monotonic() - self._time_suspended

    def hold(self, *, held: bool) -> None:
        self.signals.held = held

    def ring(self) -> None:
        with suppress(curses.error):
            curses.beep()

    def show(self, canvas: Canvas) -> None:
        old = self._on_screen
        if len(self._pairs) > min(_MOST_PAIRS, getattr(curses, "COLOR_PAIRS", 1)) * 3 // 4:
            # Start afresh before the pairs run out; one frame needs far fewer.
            self._pairs, old = {}, None
            self._attribute_for.cache_clear()
        for row, start, end in canvas.changes_since(old):
            self._draw_cells(row, start, end, *canvas.line(row))
        self._on_screen = canvas
        with suppress(curses.error):
            self._window.refresh()

    def read(self, timeout: float | None) -> Event | None:
        deadline = None if timeout is None else self.now() + timeout
        self._double_clicks.listening(self.now())
        while True:
            if notice := self._answer_signals():
                return notice
            wait = _LONGEST_READ_MS
            if deadline is not None:
                wait = min(wait, max(0, int((deadline - self.now()) * 1000 + 0.999)))
            if event := self._input.read(wait):
                event = self._double_clicks.mark(event, self.now())
                return self._redraw() if event is Notice.REDRAW else event
            if wait and not os.isatty(0):  # after a hang-up every read fails at once
                return Notice.QUIT
            if deadline is not None and self.now() >= deadline:
                return None

    def _draw_cells(
        self, row: int, start: int, end: int, characters: list[str], styles: list[Style]
    ) -> None:
        if _WINDOWS:
            characters = single_cells(characters)
        if not characters[start]:  # the second half of a wide character
            start -= 1
        changes = map(is_not, styles[start:end], styles[start + 1 : end])
        write, attribute_for, join = self._window.addstr, self._attribute_for, "".join
        for stop in [*compress(count(start + 1), changes), end]:
            try:  # noqa: SIM105 - `suppress` is slow, and this runs thousands of times a frame
                write(row, start, join(characters[start:stop]), attribute_for(styles[start]))
            except curses.error:
                pass  # curses draws the bottom-right cell, and then raises an error
            start = stop

    def _make_attribute(self, style: Style) -> int:
        attribute = curses.A_BOLD if style.bold else 0
        if style.reverse:
            attribute |= curses.A_REVERSE
        if style.underline:
            attribute |= curses.A_UNDERLINE
        colours = style.foreground, style.background
        if max(colours) < 0:
            return attribute
        if colours not in self._pairs:
            basic = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
            # Windows numbers the basic colours in another order.
            ink, paper = (
                getattr(curses, f"COLOR_{basic[n]}") if 0 <= n < 8 else n for n in colours
            )
            try:
                curses.init_pair(len(self._pairs) + 1, ink, paper)
            except (curses.error, ValueError):
                return attribute
            self._pairs[colours] = len(self._pairs) + 1
        return attribute | curses.color_pair(self._pairs[colours])

    def _answer_signals(self) -> Notice | None:
        signals = self.signals
        if signals.stopped_by:
            return Notice.QUIT
        if signals.suspend_asked:
            began = time.monotonic()
            self.restore()
            signals.suspend()
            self._time_suspended += time.monotonic() - began
            with suppress(curses.error):
                self._window.refresh()
        elif not signals.resized:
            return None
        signals.resized = False
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(1)
            curses.resize_term(rows, columns)
        return self._redraw()

    def _redraw(self) -> Notice:
        """Resets the terminal's modes and clears it, since another program may have used it."""
        self._input.switch_modes(on=True)
        self._on_screen = None
        self._window.clear()
        return Notice.REDRAW
