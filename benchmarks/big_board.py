"""The slowest key on huge boards: while a box's routes are found, and in the whole-level view.

python benchmarks/big_board.py [LARGE_LEVEL_FILE]
"""

import os
import select
import sys
import tempfile
import time
from pathlib import Path

from samples import crowded_level
from speed import BRIEF, DOWN, LEFT, RIGHT, UP, Program, latency, report

SIZES = (24, 80), (60, 200)
SIDE = 255
SEARCH_SECONDS = 4
STRIDE = 7  # the cursor must leave its dot in the whole-level view, or nothing is drawn


def open_hall():
    rows = ["", "@ $", *[""] * (SIDE - 6), ".".rjust(SIDE - 3), ""]
    return "\n".join(["#" * SIDE, *(f"#{row:{SIDE - 2}}#" for row in rows), "#" * SIDE, ""])


def start(path, size, name):
    command = [sys.executable, "-m", "arcade", "sokoban", path, "--name", f"{name} {size[0]}"]
    game = Program(command, size)
    game.drain(1.5)  # the deadlock detector is set up just after the first frame
    return game


def keys_for(game, seconds):
    """One cursor key after another, so that no pause can fall between two of them."""
    measured, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        measured += game.press([DOWN * STRIDE, UP * STRIDE], quiet=BRIEF)
    return measured


def seconds_until(game, text):
    began, output = time.perf_counter(), b""
    while text not in output and select.select([game.terminal], [], [], 5)[0]:
        output += os.read(game.terminal, 65536)
    return time.perf_counter() - began


def measure_choosing(path, size, view, opening):
    where = f"{size[1]}x{size[0]}, {view}"
    with start(path, size, view) as game:
        game.press([*opening, b"c", RIGHT, RIGHT])
        os.write(game.terminal, b"\r")
        report(f"Routes found, {where}", f"{seconds_until(game, b'should'):.2f} s")
        game.drain(0.1)
        measured = game.press([b"\r"]) + game.press([b"\r"], quiet=BRIEF)
        measured += keys_for(game, SEARCH_SECONDS)
        report(f"Key while choosing a box, {where}", latency(measured))
        game.press([DOWN * 250 + RIGHT * 240])
        report(f"Sending it across, {where}", latency(game.press([b"\r"], quiet=BRIEF)))
        report(f"Key while it goes, {where}", latency(keys_for(game, 1)))


def measure_whole_level(path, size):
    where = f"{Path(path).name} at {size[1]}x{size[0]}"
    with start(path, size, "Whole") as game:
        report(f"Whole level on, {where}", latency(game.press([b":whole", b"\r"])[1:]))
        walk = [RIGHT] * 30 + [DOWN, UP] * 10 + [LEFT] * 30
        report(f"Key in the whole level, {where}", latency(game.press(walk)))


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(ARCADE_HOME=name, TERM="xterm-256color", LC_ALL="C.UTF-8")
        hall, crowded = Path(name, "hall.sok"), Path(name, "crowded.sok")
        hall.write_text(open_hall())
        crowded.write_text(crowded_level(200))
        print("| Measure | Figure |\n|---|---|")
        for size in SIZES:
            measure_choosing(hall, size, "tiles", [])
            measure_choosing(hall, size, "whole level", [b":whole", b"\r"])
            for path in (crowded, *sys.argv[1:]):
                measure_whole_level(path, size)


if __name__ == "__main__":
    main()
