"""Turns what a terminal sends into events: characters, escape sequences, mouse reports, pastes."""

import codecs
from collections.abc import Callable, Mapping

from arcade.screen.events import Button, Click, Event, Key, Notice, Paste, Wheel

_ESCAPE = 0x1B
_ESCAPE_DELAY_MS = 20
# Once it is certain that more must follow, a slow connection is waited for.
_REST_DELAY_MS = 500
_PASTE_START, _PASTE_END = "[200~", b"\x1b[201~"

_CONTROLS: dict[str, Event] = {
    "\n": Key("enter"),
    "\r": Key("enter"),
    "\t": Key("tab"),
    " ": Key("space"),
    "\x08": Key("backspace"),
    "\x7f": Key("backspace"),
    "\x15": Key("ctrl-u"),
    "\x1b": Key("escape"),
    "\x03": Notice.QUIT,
    "\x0c": Notice.REDRAW,
}
_FINALS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_USUAL_KEYS = {
    **{start + final: name for start in "[O" for final, name in _FINALS.items()},
    **{"OP": "f1", "[1~": "home", "[3~": "delete", "[4~": "end"},
    **{"[5~": "page-up", "[6~": "page-down"},
    # The number pad in application mode, where terminals differ.
    **{"Oj": "*", "Ok": "+", "Ol": ",", "Om": "-", "On": ".", "Oo": "/", "OX": "="},
}
# All terminals agree on these pad keys, although terminfo gives them other names, even F5 to F10.
_PAD_KEYS = {"OM": "enter"} | {f"O{letter}": str(n) for n, letter in enumerate("pqrstuvwxy")}

# The parts of a mouse report's first number.
_LEFT, _RIGHT, _ANY_RELEASED, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 3, 64, 65
_SHIFT_ALT_CTRL, _MOVED = 4 | 8 | 16, 32
WHEEL_ROWS = 3


class Decoder:
    """Decodes a terminal's bytes into events.

    `read_more(most, wait_ms)` returns up to `most` bytes, or none if none came in time. `own_keys`
    maps this terminal's sequences, without their Esc, to the names of keys.
    """

    def __init__(self, read_more: Callable[[int, int], bytes], own_keys: Mapping[str, str]) -> None:
        self._read_more = read_more
        self._keys = {**_USUAL_KEYS, **own_keys, **_PAD_KEYS}
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._previous = ""
        self._button_is_down = False
        self.unused: int | None = None  # a byte that was read, and begins the next event

    def for_character(self, character: str) -> Event | None:
        previous, self._previous = self._previous, character
        if (previous, character) == ("\r", "\n"):
            return None
        if character in _CONTROLS:
            return _CONTROLS[character]
        return Key(character) if character >= " " and not "\x80" <= character <= "\x9f" else None

    def starting_with(self, byte: int) -> Event | None:
        """Reads the event that starts with this byte.

        Returns None for part of a character, for Alt with a letter, and for unknown sequences.
        """
        self.unused = None
        if byte != _ESCAPE:
            return self.for_character(self._utf8.decode(bytes([byte])))
        self._previous = ""
        sequence = self._sequence()
        if not sequence:
            return Key("escape")
        if sequence == _PASTE_START:
            return self._paste()
        if sequence == "[M":
            return self._x10_report()
        if sequence.startswith("[<"):
            return self._sgr_report(sequence)
        return self._key(sequence)

    def _next_byte(self, wait_ms: int) -> int | None:
        more = self._read_more(1, wait_ms)
        return more[0] if more else None

    def _sequence(self) -> str:
        sequence = ""
        while _is_unfinished(sequence):
            byte = self._next_byte(_REST_DELAY_MS if len(sequence) > 1 else _ESCAPE_DELAY_MS)
            if byte is None or byte == _ESCAPE:
                self.unused = byte
                break
            sequence += chr(byte)
        return sequence

    def _key(self, sequence: str) -> Key | None:
        if sequence in self._keys:
            return Key(self._keys[sequence])
        if sequence[1:3] == "1;" and (final := sequence[-1]) in _FINALS:
            shifted = sequence[3:-1] == "2" and final in "ABCD"
            return Key(f"shift-{_FINALS[final]}" if shifted else _FINALS[final])
        return None

    def _paste(self) -> Paste:
        pasted = bytearray()
        while not pasted.endswith(_PASTE_END):
            # Read in pieces that are too small to go past the end of the paste.
            may_be_ending = _ESCAPE in pasted[-len(_PASTE_END) :]
            more = self._read_more(1 if may_be_ending else len(_PASTE_END), _REST_DELAY_MS)
            if not more:
                break
            pasted += more
        return Paste(pasted.removesuffix(_PASTE_END).decode(errors="ignore"))

    def _sgr_report(self, sequence: str) -> Event | None:
        try:
            code, column, row = map(int, sequence[2:-1].split(";"))
        except ValueError:
            return None
        ending = sequence[-1]
        return _mouse_event(code, column, row, released=ending == "m") if ending in "Mm" else None

    def _x10_report(self) -> Event | None:
        """Reads an old-style mouse report: three raw bytes, in which a release names no button."""
        numbers = []
        for _ in range(3):
            if (byte := self._next_byte(_REST_DELAY_MS)) is None:
                return None
            numbers.append(byte - 32)
        code, column, row = numbers
        button = code & ~_SHIFT_ALT_CTRL
        if button == _ANY_RELEASED and self._button_is_down:
            self._button_is_down = False
            return _mouse_event(_LEFT, column, row, released=True)
        self._button_is_down |= button in (_LEFT, _RIGHT)
        return _mouse_event(code, column, row, released=False)


def _is_unfinished(sequence: str) -> bool:
    """Returns True if these characters, which came after an Esc, are not yet a whole sequence."""
    if sequence in ("", "[", "O", "[["):  # the last begins the Linux console's F1 to F5
        return True
    # rxvt ends some keys with `$`.
    return sequence[0] in "[O" and " " <= sequence[-1] <= "?" and sequence[-1] != "$"


def _mouse_event(code: int, column: int, row: int, *, released: bool) -> Event | None:
    """Returns the event for a mouse report, whose row and column count from 1.

    Returns None for sideways scrolling, and for buttons other than left and right.
    """
    code &= ~_SHIFT_ALT_CTRL
    if code in (_WHEEL_UP, _WHEEL_DOWN) and not released:
        return Wheel(WHEEL_ROWS if code == _WHEEL_DOWN else -WHEEL_ROWS)
    if code & ~_MOVED not in (_LEFT, _RIGHT):
        return None
    if released or code & _MOVED:  # a drag may leave the window
        return Click(row - 1, column - 1, Button.RELEASE if released else Button.DRAG)
    return Click(row - 1, column - 1, Button.RIGHT if code == _RIGHT else Button.LEFT)
