"""Takes back the keys that the system's terminal driver would keep for itself."""

import os
import sys
from contextlib import suppress
from select import select

if sys.platform != "win32":
    import termios

_TERMINAL = 0
_MOST_RINGS = 4096
_INPUT_FLAGS, _LOCAL_FLAGS, _SPECIAL_KEYS = 0, 3, 6


def claim_keys() -> int | None:
    """Returns the byte that asks to suspend, if any does. Curses undoes all this as it ends."""
    if sys.platform != "win32":
        with suppress(termios.error, OSError):
            modes = termios.tcgetattr(_TERMINAL)
            modes[_INPUT_FLAGS] &= ~termios.IXON  # Ctrl-S would freeze the screen
            modes[_LOCAL_FLAGS] &= ~termios.IEXTEN  # on macOS Ctrl-Y would suspend
            # Left to the driver, Ctrl-Z stops a wrapper such as uvx at once, and the shell takes
            # the terminal back before it has been restored.
            no_key = os.fpathconf(_TERMINAL, "PC_VDISABLE")
            suspend_key = ord(modes[_SPECIAL_KEYS][termios.VSUSP])
            modes[_SPECIAL_KEYS][termios.VSUSP] = no_key
            termios.tcsetattr(_TERMINAL, termios.TCSANOW, modes)
            return None if suspend_key == no_key else suspend_key
    return None


def read_first(doorbell: int, wait_ms: int) -> int | None:
    """The next event's first byte. A signal, which rings the doorbell, ends the wait."""
    ready, _, _ = select([_TERMINAL, doorbell], [], [], wait_ms / 1000)
    if doorbell in ready:
        os.read(doorbell, _MOST_RINGS)
    elif ready and (first := _read(1)):
        return first[0]
    return None


def read_more(most: int, wait_ms: int) -> bytes:
    """For the rest of a sequence, which no signal may cut short."""
    ready, _, _ = select([_TERMINAL], [], [], wait_ms / 1000)
    return _read(most) if ready else b""


def _read(most: int) -> bytes:
    try:
        return os.read(_TERMINAL, most)
    except OSError:
        return b""  # a hang-up, which the terminal notices
