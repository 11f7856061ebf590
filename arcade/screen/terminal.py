"""The real terminal. Only this module imports curses, so its platforms' differences end here."""

import codecs
import curses
import locale
import os
import re
import sys
import time
from binascii import b2a_base64
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import compress, count, groupby, islice
from operator import ne

from arcade.errors import ArcadeError
from arcade.screen import escapes
from arcade.screen.canvas import Canvas, Style
from arcade.screen.charset import single_cells
from arcade.screen.events import Button, Click, Event, Key, Notice, Paste, Wheel
from arcade.screen.signals import Signals
from arcade.screen.theme import Abilities, Colours

_WINDOWS = sys.platform == "win32"
_ESCAPE_DELAY_MS = 20
_PASTE_DELAY_MS = 500
# A signal may not interrupt a read: on Windows never, elsewhere not if it came just before.
_LONGEST_READ_MS = 250
# Bracketed paste, and mouse reports while a button is held.
_PASTE_MODE, _DRAG_MODE = "\x1b[?2004", "\x1b[?1002"
_MOST_PAIRS = 256  # what fits in a curses attribute
_MOUSE_QUEUE = 8  # the most events that ncurses keeps


def _key_names() -> dict[int, str]:
    names = {
        **{"UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right"},
        **{"SR": "shift-up", "SF": "shift-down", "SUP": "shift-up", "SDOWN": "shift-down"},
        **{"SLEFT": "shift-left", "SRIGHT": "shift-right", "HOME": "home", "END": "end"},
        **{"PPAGE": "page-up", "NPAGE": "page-down", "DC": "delete"},
        **{"ENTER": "enter", "BACKSPACE": "backspace"},
        **{f"F{number}": f"f{number}" for number in range(1, 13)},
    }
    keys = {getattr(curses, f"KEY_{code}", -1): name for code, name in names.items()}
    if _WINDOWS:  # the number pad's codes, which some consoles send for the ordinary keys too
        keys |= {450: "up", 456: "down", 452: "left", 454: "right", 449: "home", 455: "end"}
        keys |= {451: "page-up", 457: "page-down", 462: "delete", 459: "enter"}
    return keys


@contextmanager
def open_terminal() -> Iterator["CursesTerminal"]:
    """The terminal is restored on every way out."""
    # Exported sizes would override the real one for good.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    os.environ["ESCDELAY"] = str(_ESCAPE_DELAY_MS)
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
        self._window = window
        self._keys = _key_names()
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._put_back: str | int | None = None
        self._from_the_mouse: list[Event] = []
        self._modes: list[str] = []
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._on_screen: Canvas | None = None
        self._time_suspended = 0.0

    def set_up(self) -> None:
        curses.noecho()
        curses.cbreak()
        curses.nonl()
        self._window.keypad(True)
        self._window.leaveok(True)
        with suppress(curses.error):
            curses.curs_set(0)
        if not _WINDOWS:
            curses.typeahead(-1)  # or ncurses polls for input between the rows of a frame
            self._modes.append(_PASTE_MODE)
        with suppress(curses.error):
            curses.mouseinterval(0)  # report a press at once, without waiting for a second
            reported, _ = curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
            self._modes += [_DRAG_MODE] if reported and not _WINDOWS else []
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()
            # Windows claims hundreds of colours on consoles that garble them, unlike its Terminal.
            in_its_terminal = bool(os.environ.get("WT_SESSION")) and curses.COLORS >= 256
            full = in_its_terminal if _WINDOWS else curses.COLORS == 256
            self.abilities = self.abilities._replace(
                colours=Colours.FULL if full else Colours.EIGHT
            )
        self._window.refresh()
        self._switch_modes("h")

    def restore(self) -> None:
        self._switch_modes("l")
        with suppress(curses.error):  # there may be no terminal left
            curses.endwin()

    def size(self) -> tuple[int, int]:
        return self._window.getmaxyx()

    def now(self) -> float:
        return time.monotonic() - self._time_suspended

    def copy(self, text: str) -> None:
        """OSC 52, which reaches the player's own clipboard even over ssh."""
        if _WINDOWS and not os.environ.get("WT_SESSION"):
            return  # the old console would print it
        if os.environ.get("TERM", "").startswith(("linux", "vt")):
            return  # and so would these
        with suppress(OSError), open(1, "wb", closefd=False) as screen:
            screen.write(b"\x1b]52;c;" + b2a_base64(text.encode(), newline=False) + b"\x07")

    def ring(self) -> None:
        with suppress(curses.error):
            curses.beep()

    def show(self, canvas: Canvas) -> None:
        old = self._on_screen
        if len(self._pairs) > min(_MOST_PAIRS, getattr(curses, "COLOR_PAIRS", 1)) * 3 // 4:
            # Start afresh before the pairs run out; one frame needs far fewer.
            self._pairs, self._attributes, old = {}, {}, None
        if old and (old.height, old.width) != (canvas.height, canvas.width):
            old = None
        for row, (characters, styles) in enumerate(
            zip(canvas.characters, canvas.styles, strict=True)
        ):
            if old is None:
                self._draw_cells(row, 0, canvas.width, characters, styles)
            elif characters != old.characters[row] or styles != old.styles[row]:
                changed = [
                    *compress(count(), map(ne, characters, old.characters[row])),
                    *compress(count(), map(ne, styles, old.styles[row])),
                ]
                self._draw_cells(row, min(changed), max(changed) + 1, characters, styles)
        self._on_screen = canvas
        with suppress(curses.error):
            self._window.refresh()

    def read(self, timeout: float | None) -> Event | None:
        deadline = None if timeout is None else self.now() + timeout
        while True:
            if notice := self._answer_signals():
                return notice
            if self._from_the_mouse:
                return self._from_the_mouse.pop(0)
            wait = _LONGEST_READ_MS
            if deadline is not None:
                wait = min(wait, max(0, int((deadline - self.now()) * 1000 + 0.999)))
            typed = self._next(wait)
            if typed is not None:
                if event := self._event_for(typed):
                    return event
            elif wait and not os.isatty(0):  # after a hang-up every read fails at once
                return Notice.QUIT
            elif deadline is not None and self.now() >= deadline:
                return None

    def _draw_cells(
        self, row: int, start: int, end: int, characters: list[str], styles: list[Style]
    ) -> None:
        if _WINDOWS:
            characters = single_cells(characters)
        start -= not characters[start]  # the second half of a wide character
        for style, run in groupby(styles[start:end]):
            end = start + len(list(run))
            attribute = self._attributes.get(style)
            if attribute is None:
                attribute = self._attributes[style] = self._attribute_for(style)
            try:  # noqa: SIM105 - `suppress` is slow, and this runs thousands of times a frame
                self._window.addstr(row, start, "".join(characters[start:end]), attribute)
            except curses.error:
                pass  # the bottom-right cell is drawn and then complained of
            start = end

    def _attribute_for(self, style: Style) -> int:
        attribute = curses.A_BOLD * style.bold | curses.A_REVERSE * style.reverse
        attribute |= curses.A_UNDERLINE * style.underline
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

    def _switch_modes(self, ending: str) -> None:
        with suppress(OSError):
            os.write(1, "".join(mode + ending for mode in self._modes).encode())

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
            self._switch_modes("h")
        elif not signals.resized:
            return None
        signals.resized = False
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(1)
            curses.resize_term(rows, columns)
        return self._redraw()

    def _redraw(self) -> Notice:
        self._on_screen = None
        self._window.clear()
        return Notice.REDRAW

    def _next(self, wait_ms: int) -> str | int | None:
        """A character, the code of a special key, or None."""
        if self._put_back is not None:
            typed, self._put_back = self._put_back, None
            return typed
        self._window.timeout(wait_ms)
        if _WINDOWS:  # there `getch` gives some letters the codes of keys
            try:
                return self._window.get_wch()
            except curses.error:
                return None
        while 0 <= (code := self._window.getch()) <= 255:  # `get_wch` is missing on some Macs
            if character := self._decoder.decode(bytes([code])):
                return character
        return None if code < 0 else code

    def _event_for(self, typed: str | int) -> Event | None:
        if typed == "\x1b" and not _WINDOWS:
            return self._after_escape()
        if typed == "\x03":
            return Notice.QUIT
        if isinstance(typed, str):
            return escapes.key_for_character(typed)
        if typed == curses.KEY_RESIZE:
            return self._redraw()
        if typed == curses.KEY_MOUSE:
            self._from_the_mouse = _mouse_events()
            return None
        return Key(self._keys[typed]) if typed in self._keys else None

    def _after_escape(self) -> Event | None:
        sequence = self._next(0)
        if not isinstance(sequence, str) or sequence == "\x1b":
            self._put_back = sequence
            return Key("escape")
        while escapes.is_unfinished(sequence) and isinstance(
            more := self._next(_ESCAPE_DELAY_MS), str
        ):
            sequence += more
        if sequence != escapes.PASTE_START:
            return escapes.key_for_sequence(sequence)
        pasted: list[str] = []
        end = list(escapes.PASTE_END)
        while pasted[-len(end) :] != end and (typed := self._next(_PASTE_DELAY_MS)) is not None:
            pasted += typed if isinstance(typed, str) else ""
        return Paste("".join(pasted).removesuffix(escapes.PASTE_END))


def _mouse_events() -> list[Event]:
    """Oldest first. A quick drag's press and first motion arrive as one `KEY_MOUSE`."""
    version = getattr(curses, "ncurses_version", (0,))
    # Other libraries never say that there are no more.
    most = _MOUSE_QUEUE if version >= (6,) else 1
    events = list(islice(iter(_mouse_event, None), most))
    return events if version >= (6, 6) else events[::-1]


def _mouse_event() -> Event | None:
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
        return Wheel(-3)
    if state & getattr(curses, "BUTTON5_PRESSED", 0):  # missing on macOS
        return Wheel(3)
    if state & (curses.BUTTON1_RELEASED | curses.BUTTON3_RELEASED):
        return Click(row, column, Button.RELEASE)
    return Click(row, column, Button.DRAG)
