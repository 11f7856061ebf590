"""Copies to the system's clipboard, or else asks the terminal to, by OSC 52."""

import os
import sys
import time
from binascii import b2a_base64
from collections.abc import Mapping
from contextlib import suppress
from subprocess import Popen

from arcade.screen.copying import Copying
from arcade.screen.terminal.system_clipboard import start_copying

_TIMEOUT_SECONDS = 5
_LONGEST_IN_GNU_SCREEN = 240  # it prints whatever of a sequence does not fit its buffer


class TerminalClipboard:
    def __init__(self) -> None:
        self._text = ""
        self._process: Popen[bytes] | None = None
        self._deadline = 0.0
        self._state = Copying.FAILED

    def copy(self, text: str) -> None:
        self._stop()  # or an earlier text might arrive last
        self._text, self._state = text, Copying.UNDER_WAY
        self._process = start_copying(text)
        self._deadline = time.monotonic() + _TIMEOUT_SECONDS

    def poll(self) -> Copying:
        if self._state is Copying.UNDER_WAY:
            status = self._process.poll() if self._process else 1
            if status is not None or time.monotonic() >= self._deadline:
                self._stop()
                self._state = Copying.DONE if status == 0 else _ask_the_terminal(self._text)
        return self._state

    def _stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            self._process = None


def request_for(text: str, environment: Mapping[str, str]) -> bytes:
    """Returns the OSC 52 sequence that copies the text, or b"" if this terminal would print it."""
    name = environment.get("TERM", "")
    if name.removeprefix("screen.").startswith(("linux", "vt")):
        return b""
    request = b"\x1b]52;c;" + b2a_base64(text.encode(errors="replace"), newline=False) + b"\x07"
    surely_screen = "STY" in environment and not name.startswith("tmux")
    if not (surely_screen or (name.startswith("screen") and "TMUX" not in environment)):
        return request
    # GNU screen passes on what is wrapped like this, so the terminal gets the whole.
    size = _LONGEST_IN_GNU_SCREEN
    pieces = (request[start : start + size] for start in range(0, len(request), size))
    wrapped = b"".join(b"\x1bP" + piece + b"\x1b\\" for piece in pieces)
    # Over ssh, tmux may also call itself screen, and it accepts only the unwrapped form.
    return wrapped if surely_screen or len(request) > size else request + wrapped


def _ask_the_terminal(text: str) -> Copying:
    is_old_console = sys.platform == "win32" and not os.environ.get("WT_SESSION")
    if not is_old_console and (request := request_for(text, os.environ)):
        with suppress(OSError), open(1, "wb", closefd=False) as screen:
            screen.write(request)
            return Copying.ASKED_THE_TERMINAL
    return Copying.FAILED
