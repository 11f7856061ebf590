"""A win and `arcade scores`, with an empty Hall of Fame and with 10,000 entries.

python benchmarks/hall.py     (Linux)
"""

import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from speed import ARCADE, RIGHT, Program

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.pairs.progress.entries import PairsEntry
from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, Setup
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.built_in import BuiltInCollection
from arcade.sokoban.progress.entries import SokobanEntry
from arcade.sokoban.rules.level import Level
from arcade.storage.hall_lines import new_identity

ENTRIES, RUNS = 10_000, 15
NAMES = "Ann", "Bob", "Cy", "Di"


def entries():
    """Three years of four players' daily Pairs, and levels with solutions of about 130 moves."""
    random, began = Random(1), datetime(2024, 1, 1, 12, tzinfo=UTC)
    for offset in range(3 * 365):
        when = began + timedelta(offset)
        for name in NAMES:
            game = PairsGame(Setup(DAILY_VARIANT, (Player(name),)), daily_deal(when.date()))
            while not game.over:
                left = sorted(game.on_table, key=game.family)
                for place in left[:2] if random.random() < 0.4 else random.sample(left, 2):
                    game.turn(place)
            yield PairsEntry(name, when.isoformat(), 100, str(when.date()), game)
    campaign = list(BuiltInCollection("campaign"))[40:]
    for number in range(ENTRIES):
        level = campaign[number % len(campaign)]
        moves = solutions_of(level)[0]
        unique = Level((*level.rows, "#" * (1 + number // len(campaign))), level.title)
        for name in NAMES[: 1 + number % 2]:
            facts = unique, "Imported", number + 1, moves, 0, len(moves)
            yield SokobanEntry(name, began.isoformat(), 100, "", *facts)


def fill(home):
    hall = open_store(GAMES, str(home), print).hall
    numbered = zip(range(ENTRIES), entries(), strict=False)
    arrivals = [(replace(entry, identity=new_identity(entry.date)), {}) for _, entry in numbered]
    assert hall.merge(arrivals) == ENTRIES
    return len(hall.tables())


def time_a_win(level, *, wait):
    with Program([ARCADE, "sokoban", level, "--name", "New"]) as game:
        game.press([RIGHT])
        game.drain(wait)
        began = time.perf_counter()
        os.write(game.terminal, RIGHT)
        while b"Congratulations" not in os.read(game.terminal, 65536):
            pass
        return time.perf_counter() - began


def time_scores():
    with Program([ARCADE, "scores"], ready=b"q") as program:
        return program.start_up


def main():
    os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8")
    with tempfile.TemporaryDirectory() as name:
        folder, level = Path(name), Path(name, "level.sok")
        level.write_text("#@$ .#\n\nSolution\nRR\n")
        tables = fill(folder / "full")
        (folder / "empty").mkdir()
        size = (folder / "full" / "hall-of-fame.jsonl").stat().st_size
        print(f"{ENTRIES:,} entries in {tables:,} tables, {size / 1e6:.1f} MB\n")
        print("| Measure | Empty | Full | Ratio |\n|---|---|---|---|")
        os.environ["ARCADE_HOME"] = str(home := folder / "home")
        for measure, run in {
            "A win, as the first thing saved": lambda: time_a_win(level, wait=0.1),
            "A win, after an autosave": lambda: time_a_win(level, wait=1.3),
            "`arcade scores`, on the champions": time_scores,
        }.items():
            times = {"empty": [], "full": []}
            for _ in range(RUNS):
                for kind, measured in times.items():
                    shutil.copytree(folder / kind, home)
                    subprocess.run(["sync", "-f", home], check=True)
                    measured.append(run() * 1000)
                    shutil.rmtree(home)
            empty, full = map(median, times.values())
            print(f"| {measure} | {empty:.0f} ms | {full:.0f} ms | {full / empty:.1f} |")


if __name__ == "__main__":
    main()
