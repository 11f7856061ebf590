import os
import re
import signal
import subprocess
import sys
import termios
import time

import pytest

from tests.support.levels import ROOM
from tests.support.pty import COMMAND

LEAVE_FULL_SCREEN = b"\x1b[?1049l"
INPUT_MODES = {1, 1000, 1002, 1006, 2004}
# Too many boxes to be solved before the test is over.
CROWDED = "\n".join(
    [
        "#" * 41,
        "#@".ljust(40) + "#",
        *["# " + "$." * 19 + " #", "# " + ".$" * 18 + "   #"] * 9,
        "#".ljust(40) + "#",
        "#" * 41,
    ]
)

WAYS_OUT = {
    "q": lambda game: game.press("q"),
    "ctrl-c": lambda game: game.process.sendintr(),
    "sigterm": lambda game: game.process.kill(signal.SIGTERM),
}
BEFORE_QUITTING = {
    "nothing": "",
    "an arrow": "\x1bOC",
    "a click": "\x1b[<0;1;5M\x1b[<0;1;5m",
    "an unknown key": "\x1b[99~",
}


def modes_left_on(output):
    """Of those that change what the keys and the mouse send."""
    last = {}
    for numbers, ending in re.findall(rb"\x1b\[\?([\d;]+)([hl])", output):
        last |= dict.fromkeys(map(int, numbers.split(b";")), ending)
    return {mode for mode in INPUT_MODES if last.get(mode) == b"h"}


def await_true(condition):
    deadline = time.monotonic() + 20
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def living_processes():
    """Each one's parent and state, by its id."""
    listing = subprocess.run(
        ["ps", "-Ao", "pid=,ppid=,stat="], capture_output=True, text=True
    ).stdout
    rows = (line.split() for line in listing.splitlines())
    return {int(pid): (int(parent), state) for pid, parent, state in rows if state[0] != "Z"}


def children_of(pid):
    return {child for child, (parent, _) in living_processes().items() if parent == pid}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_saves_and_restores(launch, write, play, way):
    game = launch("sokoban", write("a.sok", ROOM), "--name", "Sam").await_text("Moves 0")
    WAYS_OUT[way](game.press("l", "l").await_text("Moves 2"))
    game.await_exit()
    assert b"Moves" not in game.output.split(LEAVE_FULL_SCREEN)[-1]
    assert not modes_left_on(game.output)
    assert b"Traceback" not in game.output
    assert termios.tcgetattr(game.process.child_fd)[3] & termios.ECHO
    assert play.sokoban(ROOM).shows("Moves 2")


@pytest.mark.parametrize("before", BEFORE_QUITTING.values(), ids=BEFORE_QUITTING)
def test_what_is_typed_after_quitting_is_left_for_the_shell(launch, write, before):
    script = '"$0" sokoban "$1"; echo "Left: $(dd bs=1 count=2 2>/dev/null)."'
    game = launch("-c", script, COMMAND, write("a.sok", ROOM), command="sh")
    assert game.await_text("Moves 0").press(f"{before}qls").await_text("Left: ls.")


def test_a_closed_terminal_saves(launch, write, play, home):
    game = launch("sokoban", write("a.sok", ROOM), "--name", "Sam").await_text("Moves 0")
    game.press("l").await_text("Moves 1").process.ptyproc.fileobj.close()
    await_true(lambda: game.process.pid not in living_processes())
    assert play.sokoban(ROOM).shows("Moves 1")
    assert not (home / "crash.log").exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_the_solver_never_outlives_the_game(launch, write, number):
    game = launch("sokoban", write("a.sok", CROWDED)).await_text("Moves 0")
    game.press("i").await_text("Thinking")
    solvers = await_true(lambda: children_of(game.process.pid))
    game.process.kill(number)
    game.await_exit()
    assert await_true(lambda: not solvers & living_processes().keys())


def test_ctrl_c_keeps_what_solve_has_printed(launch, write):
    solving = launch("solve", write("a.sok", f"{ROOM}\n{CROWDED}\n"), "--jobs", 2, "--time", 60)
    solvers = children_of(solving.await_text("rRRurD").process.pid)
    solving.process.sendintr()
    assert solving.await_exit() == 130
    assert b"Traceback" not in solving.output
    assert not solvers & living_processes().keys()


def test_ctrl_z_redraws_and_is_not_playing_time(launch):
    shell = launch("--norc", "-i", command="bash", PS1="ready> ").await_text("ready>")
    shell.press(f"{COMMAND} pairs --name Sam\r").await_text("Attempts 0")
    shell.press("enter").await_text("Card 1 is").press("\x1a").await_text("Stopped")
    assert modes_left_on(shell.output) <= {2004}  # which bash sets for itself
    time.sleep(3)
    shell.screen.reset()
    shell.press("fg\r").await_text("Card 1 is").press("p").await_text("Paused")
    assert modes_left_on(shell.output) == INPUT_MODES
    assert "Time 0:0" in shell.text
    assert "Time 0:03" not in shell.text


def test_an_unexpected_error_restores_saves_and_names_the_log(launch, write, play, home):
    script = (
        "import sys, arcade.cli, arcade.sokoban.rules.game as game;"
        "game.SokobanGame.undo = lambda _: 1 / 0; sys.exit(arcade.cli.main())"
    )
    game = launch(
        "-c", script, "sokoban", write("a.sok", ROOM), "--name", "Sam", command=sys.executable
    )
    assert game.await_text("Moves 0").press("l", "u").await_exit() == 1
    after_leaving = game.output.split(LEAVE_FULL_SCREEN)[-1]
    assert b"crash.log" in after_leaving
    assert b"Moves" not in after_leaving
    assert not modes_left_on(game.output)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    assert play.sokoban(ROOM).shows("Moves 1")


@pytest.mark.parametrize(
    "line", ["levels campaign --json", "export campaign", "pairs --plain", "--help"]
)
def test_a_reader_that_has_gone_causes_no_traceback(line, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    finished = subprocess.run(
        [COMMAND, *line.split()], stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (finished.returncode, finished.stderr) == (0, b"")


def test_only_ctrl_c_takes_a_child_to_the_shell(launch):
    game = launch("--kids").await_text("type grownup")
    started = len(game.output)
    game.press("\x1a", "\x1c", "q", "\r", "\x1a", "\r").await_text("Bksp")
    assert LEAVE_FULL_SCREEN not in game.output[started:]
    game.process.sendintr()
    game.await_exit()
    assert game.process.exitstatus == 128 + signal.SIGINT
