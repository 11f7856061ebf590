"""With a stand-in for pyperclip, so that no real clipboard is touched."""

import re
import sys
import time

import pytest

from arcade.screen.copying import Copying
from arcade.screen.terminal import clipboard as module
from arcade.screen.terminal.clipboard import TerminalClipboard, request_for

WORKING = """
from pathlib import Path
def copy(text): Path("copied").write_text(text, "utf-8")
def paste(): return Path("copied").read_text("utf-8")
"""
SILENTLY_FAILING = "copy = print\ndef paste(): return ''"
HANGING = "import time; time.sleep(600)"
REQUEST = "\x1b]52;c;clI=\x07"


@pytest.fixture
def install(write, monkeypatch):
    def stand_in(source):
        monkeypatch.setenv("PYTHONPATH", str(write("fake/pyperclip.py", source).parent))
        for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"):
            monkeypatch.delenv(name, raising=False)

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")
    monkeypatch.setattr(module, "_TIMEOUT_SECONDS", 60)
    return stand_in


def copy(text):
    clipboard = TerminalClipboard()
    clipboard.copy(text)
    while (state := clipboard.poll()) is Copying.UNDER_WAY:
        time.sleep(0.01)
    return state


def test_the_systems_clipboard_comes_first(install, tmp_path, capfd):
    install(WORKING)
    assert copy("Entrepôt\n#@$.#") is Copying.DONE
    assert (tmp_path / "copied").read_text("utf-8") == "Entrepôt\n#@$.#"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("source", [SILENTLY_FAILING, "raise RuntimeError", HANGING])
def test_the_terminal_is_asked_when_that_fails(install, monkeypatch, capfd, source):
    install(source)
    if source == HANGING:
        monkeypatch.setattr(module, "_TIMEOUT_SECONDS", 0)
    assert copy("rR") is Copying.ASKED_THE_TERMINAL
    assert capfd.readouterr() == (REQUEST, "")


def test_over_ssh_this_machines_clipboard_is_left_alone(install, monkeypatch, tmp_path):
    install(WORKING)
    monkeypatch.setenv("SSH_TTY", "/dev/pts/1")
    assert copy("rR") is Copying.ASKED_THE_TERMINAL
    assert not (tmp_path / "copied").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="no tmux")
def test_so_it_is_in_a_tmux_that_was_later_attached_over_ssh(install, monkeypatch, write, tmp_path):
    install(WORKING)
    write("bin/tmux", "#!/bin/sh\necho SSH_CONNECTION=elsewhere\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("TMUX", "1")
    assert copy("rR") is Copying.ASKED_THE_TERMINAL
    assert not (tmp_path / "copied").exists()


@pytest.mark.parametrize("name", ["linux", "screen.linux", "vt100"])
def test_a_terminal_that_would_print_the_request_gets_none(monkeypatch, capfd, name):
    monkeypatch.setenv("TERM", name)
    assert copy("rR") is Copying.FAILED
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("environment", [{"TERM": "screen"}, {"TERM": "xterm", "STY": "1"}])
def test_gnu_screen_gets_pieces_that_fit_its_buffer(environment):
    text = "rR" * 5000
    pieces = re.findall(rb"\x1bP(.*?)\x1b\\", request_for(text, environment))
    assert max(map(len, pieces)) < 256
    assert b"".join(pieces) == request_for(text, {"TERM": "screen", "TMUX": "1"})
