"""The installed command in a real pseudo-terminal, read back through a terminal emulator."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pexpect
import pyte

COMMAND = str(Path(sys.executable).with_name("arcade"))
KEYS = {"up": "\x1bOA", "down": "\x1bOB", "right": "\x1bOC", "left": "\x1bOD", "enter": "\r"}
_PATIENCE = 20
# pyte does not know "repeat the last character", which ncurses uses on xterm.
_REPEAT = re.compile(rb"([ -~])\x1b\[(\d+)b")


class RealTerminal:
    def __init__(self, *arguments, command=COMMAND, size=(24, 80), **environment):
        defaults = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": ""}
        self.screen = pyte.Screen(size[1], size[0])
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = pexpect.spawn(
            command,
            list(map(str, arguments)),
            env=os.environ | defaults | environment,
            dimensions=size,
            # Tests that a script starts with `&` would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.process.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, *keys):
        for key in keys:
            self.process.send(KEYS.get(key, key))
        return self

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)
        return self

    def await_text(self, text):
        deadline = time.monotonic() + _PATIENCE
        while text not in self.text:
            alive = self.read()
            assert text in self.text or (alive and time.monotonic() < deadline), self.text
        return self

    def await_exit(self):
        deadline = time.monotonic() + _PATIENCE
        while self.read():
            assert time.monotonic() < deadline, self.text
        return self.process.wait()

    def read(self):
        """Takes in what output there is, and says whether more can come."""
        try:
            data = self.process.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self.stream.feed(_REPEAT.sub(lambda found: found[1] * (int(found[2]) + 1), data))
        return True
