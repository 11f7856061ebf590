"""Catches signals and notes them, so that they are acted on between events and never mid-save."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

_STOPPING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_PROCESS_GROUP = 0


@contextmanager
def even_from_the_background() -> Iterator[None]:
    """Lets a background process change the terminal's modes, which would otherwise stop it."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTTOU})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield


class Signals:
    def __init__(self) -> None:
        self.stopped_by = 0
        self.resized = False
        self.suspend_asked = False
        self.held = False  # while true, the keys that suspend and quit do nothing
        self.while_suspended: Callable[[], AbstractContextManager[None]] = nullcontext
        self.wakeup_fd = -1  # outside Windows, a descriptor that can be read after a signal
        self._stops_the_job = False
        self._undo = ExitStack()

    def __enter__(self) -> "Signals":
        # Set before curses starts, they also keep ncurses from installing handlers of its own.
        for name in (*_STOPPING, "SIGWINCH", "SIGTSTP"):
            if number := getattr(signal, name, None):
                previous = signal.signal(number, self._note) or signal.SIG_DFL
                self._undo.callback(signal.signal, number, previous)
        if sys.platform != "win32":
            self.wakeup_fd, write_fd = os.pipe()
            self._undo.callback(os.close, self.wakeup_fd)
            self._undo.callback(os.close, write_fd)
            os.set_blocking(write_fd, False)
            previous_fd = signal.set_wakeup_fd(write_fd, warn_on_full_buffer=False)
            self._undo.callback(signal.set_wakeup_fd, previous_fd)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def suspend_the_job(self) -> None:
        """Asks to suspend the whole process group, as Ctrl-Z does.

        A wrapper such as uvx must stop too, or the shell would go on waiting for it.
        """
        self.suspend_asked = self._stops_the_job = not self.held

    def suspend(self) -> None:
        """Stops the process as Ctrl-Z would have, and returns after `fg`."""
        whom = _PROCESS_GROUP if self._stops_the_job else os.getpid()
        self.suspend_asked = self._stops_the_job = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            with self.while_suspended():
                os.kill(whom, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)

    def _note(self, number: int, _frame: object) -> None:
        match signal.Signals(number).name:
            case "SIGWINCH":
                self.resized = True
            case "SIGQUIT" if self.held:
                pass
            case "SIGTSTP":
                self.suspend_asked = True
            case _:
                self.stopped_by = number
