"""Opening the library's screens, and keys in its search, with 200,000 levels and 20,000 solved.

python benchmarks/library.py [FOLDER]     (Linux; a FOLDER keeps the library for the next run)
"""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from saved_data import fill_the_library
from speed import END, Program

from arcade.cli.wiring import open_store
from arcade.games import GAMES

RUNS = 7
ENTER, TAB, CLEAR = b"\r", b"\t", b"\x15"
# A key that finds nothing, or only late, reads the whole library.
SEARCHES = "sample 199999", "no such level"


def menu():
    return Program([sys.executable, "-m", "arcade", "--name", "Sam"], ready=b"Quit")


def timed(game, key):
    """Milliseconds to the last byte of its frame."""
    began = time.perf_counter()
    os.write(game.terminal, key)
    return (game.drain(10)[0] - began) * 1000


def one_run():
    with menu() as game:
        yield "The collections", timed(game, ENTER)
        game.press([END])
        yield "A list of 20,000 levels", timed(game, ENTER)
        yield "Its records", timed(game, b"b")
        yield "Sorting them by gap", timed(game, b"o")
    with menu() as game:
        timed(game, ENTER)
        yield "The search", timed(game, TAB)
        for words in SEARCHES:
            for letter in words:
                yield "A key in the search", timed(game, letter.encode())
            timed(game, CLEAR)
    with menu() as game:
        game.press([END, b"k", b"k"])  # up from Quit, past Settings
        yield "Statistics", timed(game, ENTER)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(sys.argv[1] if sys.argv[1:] else scratch)
        os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8", ARCADE_HOME=str(home))
        if not (home / "arcade.db").exists():
            with closing(open_store(GAMES, home, print)) as store:
                fill_the_library(store)
        times = {}
        for _ in range(RUNS):
            for measure, milliseconds in one_run():
                times.setdefault(measure, []).append(milliseconds)
    print("| Measure | Median | Slowest |\n|---|---|---|")
    for measure, each in times.items():
        print(f"| {measure} | {median(each):.0f} ms | {max(each):.0f} ms |")


if __name__ == "__main__":
    main()
