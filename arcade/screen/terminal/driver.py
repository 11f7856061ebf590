"""Talks to the system's terminal driver directly, on every platform but Windows.

Input is never read ahead, so that what is typed after `q` is left for the shell.
"""

import os
import sys
from contextlib import suppress
from select import select

if sys.platform != "win32":
    import termios

_TERMINAL = 0
_MOST_WAKEUP_BYTES = 4096
_INPUT_FLAGS, _LOCAL_FLAGS, _SPECIAL_KEYS = 0, 3, 6


def claim_keys() -> int | None:
    """Stops the driver from acting on Ctrl-S, Ctrl-Y and Ctrl-Z. Curses undoes this as it ends.

    Returns the byte of the suspend key, or None if there is no such key.
    """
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


def read_first(wakeup_fd: int, wait_ms: int) -> int | None:
    """Returns the next event's first byte, or None if the time runs out or a signal arrives."""
    ready, _, _ = select([_TERMINAL, wakeup_fd], [], [], wait_ms / 1000)
    if wakeup_fd in ready:
        os.read(wakeup_fd, _MOST_WAKEUP_BYTES)
    elif ready and (first := _read(1)):
        return first[0]
    return None


def read_more(most: int, wait_ms: int) -> bytes:
    """Reads up to `most` more bytes of a sequence. A signal does not end this wait."""
    ready, _, _ = select([_TERMINAL], [], [], wait_ms / 1000)
    return _read(most) if ready else b""


def _read(most: int) -> bytes:
    try:
        return os.read(_TERMINAL, most)
    except OSError:
        return b""  # the terminal has closed, which `CursesTerminal.read` notices
