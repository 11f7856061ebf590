"""Drives the installed game through a pseudo-terminal, beside a bare curses program.

python benchmarks/speed.py [LARGE_LEVEL_FILE]     (Linux: it reads /proc)
"""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

from samples import crowded_level, many_levels

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.progress import SokobanProgress

ARCADE = str(Path(sys.executable).with_name("arcade"))
BARE = """\
import curses
def main(window):
    curses.curs_set(0)
    moves = 0
    while True:
        window.addstr(0, 60, f"Moves {moves}")
        window.addstr(10, 30, " @" if moves % 2 else "@ ")
        window.getch()
        moves += 1
curses.wrapper(main)
"""
UP, DOWN, RIGHT, LEFT = b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD"
QUIET = 0.02  # this long without output ends a frame
BRIEF = 0.002  # the same, where another frame may come soon after
STARTS, KEYS = 41, 200
HOME, END, PAGE_UP, PAGE_DOWN = b"\x1bOH", b"\x1bOF", b"\x1b[5~", b"\x1b[6~"
WHEEL_UP = b"\x1b[<64;9;9M"


def click(row, column):
    return f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m".encode()


class Program:
    def __init__(self, command, size=(24, 80), ready=b"Moves"):
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        began = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        output = b""
        while ready not in output:
            output += os.read(self.terminal, 65536)
        seen = time.perf_counter()
        # Only the first frame: a deadlock warning may follow it a few milliseconds later.
        self.start_up = (self.drain(BRIEF, BRIEF)[0] or seen) - began
        self.drain(0.05)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        os.close(self.terminal)

    def drain(self, patience, quiet=QUIET):
        """When the last byte came, and how many did."""
        last, count = None, 0
        while select.select([self.terminal], [], [], quiet if count else patience)[0]:
            count += len(os.read(self.terminal, 65536))
            last = time.perf_counter()
        return last, count

    def press(self, keys, quiet=QUIET):
        """The seconds to the last byte, and the bytes, for each key that drew something."""
        measured = []
        for key in keys:
            began = time.perf_counter()
            os.write(self.terminal, key)
            last, count = self.drain(0.3, quiet)
            if last:
                measured.append((last - began, count))
        return measured

    def flood(self, keys):
        """Sends the keys as fast as they are taken. Returns the lag after the last."""
        for start in range(0, len(keys), 100):
            os.write(self.terminal, b"".join(keys[start : start + 100]))
            began = time.perf_counter()
            last, _ = self.drain(1)
        return last - began

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def idle_percent(self, seconds=5):
        def used():
            return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9

        before = used()
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.drain(0.5)
        return 100 * (used() - before) / seconds


def report(measure, figure):
    print(f"| {measure} | {figure} |", flush=True)


def start_ups(commands):
    """Medians, taken in turns so that a busy moment touches all alike."""
    times = {name: [] for name in commands}
    for _ in range(STARTS):
        for name, (command, ready) in commands.items():
            with Program(command, ready=ready) as program:
                times[name].append(program.start_up)
    return {name: median(each) for name, each in times.items()}


def latency(measured):
    times = sorted(seconds * 1000 for seconds, _ in measured)
    slow = f"{sum(each > 16 for each in times)} of {len(times)} over 16 ms"
    return f"median {median(times):.1f} ms, slowest {times[-1]:.1f} ms, {slow}"


def measure_start_up(bare, folder):
    sokoban = [ARCADE, "sokoban", "--name"]
    (folder / "many.sok").write_text(many_levels(20_000))
    subprocess.run([ARCADE, "import", folder / "many.sok"], check=True, stdout=subprocess.DEVNULL)
    store = open_store(GAMES, folder / "curses-arcade", print)
    with store.database.transaction():
        for level in Library(store).named("many").levels[:2000]:
            SokobanProgress(store.profile("Veteran")).add_solution(level, Solution("R"))
    store.close()
    (folder / "few.sok").write_text(many_levels(20))
    subprocess.run([ARCADE, "import", folder / "few.sok"], check=True, stdout=subprocess.DEVNULL)
    times = start_ups(
        {
            "bare curses": (bare, b"Moves"),
            "the menu": ([ARCADE, "--name", "New"], b"Quit"),
            "Pairs": ([ARCADE, "pairs", "--name", "New"], b"Attempts"),
            "the campaign": ([*sokoban, "New"], b"Moves"),
            "20 imported levels": ([*sokoban, "New", "few"], b"Moves"),
            "20,000 imported levels, 2,000 solved": ([*sokoban, "Veteran", "many"], b"Moves"),
        }
    )
    for name, seconds in times.items():
        ratio = seconds / times["bare curses"]
        report(f"Start-up: {name}", f"{seconds * 1000:.0f} ms, {ratio:.1f}x bare")
    with Program([*sokoban, "Veteran", "many"]) as game:
        game.press([b"\t"])
        report("Key: scrolling the picker of 20,000", latency(game.press([DOWN, b"\x1b[6~"] * 50)))


def measure_small_window(bare):
    level = [ARCADE, "sokoban", "--name", "New", "--level", "2"]
    steps = [RIGHT, LEFT] * 10
    with Program(bare) as reference, Program(level) as game:
        turns = [(reference.press(steps), game.press(steps)) for _ in range(KEYS // len(steps))]
        base, ours = (median(seconds for turn in turns for seconds, _ in turn[n]) for n in (0, 1))
        report("Key at 80x24: bare curses", f"{base * 1000:.2f} ms")
        report("Key at 80x24", f"{ours * 1000:.2f} ms, {ours / base:.1f}x bare")
        report("CPU while idle: Sokoban", f"{game.idle_percent():.2f}%")
        report("Memory while playing", f"{game.peak_megabytes():.1f} MB")
        game.press([b"r", RIGHT, UP, RIGHT, RIGHT, RIGHT, DOWN, LEFT, LEFT, b"\r"])
        game.drain(1)
        report("Memory after a win has been saved", f"{game.peak_megabytes():.1f} MB")
        escapes = game.press([b"?", b"\x1b"] * 20)[1::2]
        report("Esc, the slowest of 20", f"{max(escapes)[0] * 1000:.0f} ms")
    with Program([*level, "--theme", "classic"]) as game:
        sizes = [count for _, count in game.press(steps * 5)]
        report("Bytes a step, classic theme", f"median {median(sizes):.0f}, most {max(sizes)}")
    with Program([ARCADE, "pairs", "--name", "New"], ready=b"Attempts") as game:
        game.press([b"\r"])
        game.drain(1)
        report("CPU while idle: Pairs, clock running", f"{game.idle_percent():.2f}%")


def measure_long_line(folder, size):
    """The box goes round a square, so that the line has pushes all along it."""
    rows = ["#######", "#     #", "#@$   #", "#     #", "#     #", "#    .#", "#######"]
    (folder / "long.sok").write_text("\n".join(rows))
    lap = {"r": RIGHT, "u": UP, "d": DOWN, "l": LEFT}
    jumps = [HOME, END, PAGE_UP, PAGE_UP, b"Y", PAGE_DOWN, WHEEL_UP, click(2, 30), click(2, 80)]
    with Program([ARCADE, "sokoban", folder / "long.sok", "--name", "Long"], size) as game:
        game.flood([lap[move] for move in "rurdrdldlulu" * 834])
        report("Going along a line of 10,000 moves", latency(game.press(jumps * 20)))


def measure_large_window(folder, large_level):
    size, steps = (60, 200), [RIGHT, LEFT] * (KEYS // 2)
    with Program([ARCADE, "sokoban", "--name", "Wide", "--level", "2"], size) as game:
        report("Key at 200x60", latency(game.press(steps)))
        lags = [game.flood(steps[:100]) * 1000 for _ in range(100)]
        report("100 keys at once", f"median {median(lags):.1f} ms, slowest {max(lags):.1f} ms")
        report("Key at 200x60 after 10,000 moves", latency(game.press(steps)))
    measure_long_line(folder, size)
    (folder / "large.sok").write_text(crowded_level(200))
    for path in filter(None, [folder / "large.sok", large_level]):
        with Program([ARCADE, "sokoban", path, "--name", "Wide"], size) as game:
            game.drain(0.3)  # the deadlock detector is set up just after the first frame
            walk = [RIGHT] * 120 + [DOWN] * 40 + [LEFT] * 20 + [UP] * 20 + steps[:40]
            report(f"Key at 200x60 on {Path(path).name}", latency(game.press(walk)))
            roam = [b"c"] + [UP] * 100 + [RIGHT] * 60 + [LEFT] * 120
            report("The same, scrolling with the cursor", latency(game.press(roam)))
    (folder / "hard.sok").write_text(crowded_level(40))
    with Program([ARCADE, "sokoban", folder / "hard.sok", "--name", "Wide"], size) as game:
        game.press([b"i", b"c"])  # a move would cancel the solver, but the cursor does not
        # A shorter wait, or the spinner's next frame would be taken for the key's last byte.
        report("Key at 200x60 while the solver runs", latency(game.press(steps, quiet=BRIEF)))


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Not ARCADE_HOME, which would spare the game the time it takes to find its folders.
        os.environ.pop("ARCADE_HOME", None)
        os.environ.update(XDG_DATA_HOME=name, XDG_CONFIG_HOME=name)
        os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8")
        bare = [sys.executable, "-c", BARE]
        print("| Measure | Figure |\n|---|---|")
        measure_start_up(bare, folder)
        measure_small_window(bare)
        measure_large_window(folder, sys.argv[1] if len(sys.argv) > 1 else None)


if __name__ == "__main__":
    main()
