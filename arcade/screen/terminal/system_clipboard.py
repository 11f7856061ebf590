"""Copies to this machine's clipboard from a separate process.

That way, the tools that pyperclip runs cannot delay a key or write on the screen. It also lets
xclip, which keeps running to serve the text, outlive the game.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from tempfile import TemporaryFile

from arcade.lazy import Lazy

_COPY: Lazy[Callable[[str], None]] = Lazy("pyperclip:copy")
_PASTE: Lazy[Callable[[], str]] = Lazy("pyperclip:paste")
_SIGNS_OF_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_PAUSES_BEFORE_CHECKING = (0, 0.05, 0.2)


def start_copying(text: str) -> "subprocess.Popen[bytes] | None":
    """Starts a process that exits with 0 only if the text reached the clipboard.

    Returns None if it cannot start, or over ssh, where the player's clipboard is elsewhere.
    """
    if any(map(os.environ.get, _SIGNS_OF_SSH)):
        return None
    try:
        with TemporaryFile() as source:  # a pipe would fill, and wait for the process to start
            source.write(text.encode(errors="replace"))
            source.seek(0)
            return subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],  # -P: no imports from the current folder
                stdin=source,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
    except OSError:
        return None


def _is_tmux_attached_over_ssh() -> bool:
    """Asks tmux itself, because a pane's environment does not change when the player reattaches."""
    if not os.environ.get("TMUX"):
        return False
    asked = subprocess.run(["tmux", "show-environment", "SSH_CONNECTION"], capture_output=True)
    return asked.stdout.startswith(b"SSH_CONNECTION=")


def _copy_and_check(text: str) -> bool:
    """pyperclip does not notice when its tool fails, so the text is read back."""
    _COPY.load()(text)
    for pause in _PAUSES_BEFORE_CHECKING:
        time.sleep(pause)
        if _PASTE.load()().splitlines() == text.splitlines():
            return True
    return False


if __name__ == "__main__":
    sys.exit(_is_tmux_attached_over_ssh() or not _copy_and_check(sys.stdin.buffer.read().decode()))
