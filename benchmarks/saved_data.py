"""Starting, winning, the Hall of Fame and a backup, in an empty data folder and in two full ones.

python benchmarks/saved_data.py     (Linux)
"""

import os
import subprocess
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from samples import many_levels
from speed import ARCADE, RIGHT, Program

from arcade.cli.wiring import open_store
from arcade.games import GAMES
from arcade.pairs.progress.entries import PairsEntry
from arcade.pairs.rules.daily import DAILY_VARIANT, daily_deal
from arcade.pairs.rules.game import PairsGame
from arcade.pairs.rules.setup import Player, Setup
from arcade.sokoban.formats import parse_sok
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.built_in import built_in
from arcade.sokoban.library.credit import arrivals
from arcade.sokoban.library.credit.arrivals import Arrival
from arcade.sokoban.library.credit.table import Solution
from arcade.sokoban.library.library import Library
from arcade.sokoban.progress.entries import EntryLevel, SokobanEntry
from arcade.sokoban.rules.level import Collection, Level
from arcade.storage.hall.entries import new_identity

ENTRIES, RUNS = 10_000, 9
COLLECTIONS, LEVELS_EACH, SOLVED_EACH = 10, 20_000, 2_000
NAMES = "Ann", "Bob", "Cy", "Di"


def sokoban_entry(name, level, number, moves):
    when = datetime(2024, 1, 1, 12, tzinfo=UTC)
    facts = {"identity": new_identity(when), "date": when.isoformat(), "seconds": 100, "daily": ""}
    place = {"key": level.key, "board": EntryLevel(*level[:3]), "collection": "Imported"}
    return SokobanEntry(**facts, **place, name=name, number=number, hints=0, moves=moves)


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
            yield PairsEntry.of(game, "", when, 100, str(when.date()))
    campaign = list(built_in("campaign").levels)[40:]
    for number in range(ENTRIES):
        level = campaign[number % len(campaign)]
        moves = solutions_of(level)[0]
        unique = Level((*level.rows, "#" * (1 + number // len(campaign))), level.title)
        for name in NAMES[: 1 + number % 2]:
            yield sokoban_entry(name, unique, number + 1, moves)


def fill_the_hall(store):
    store.hall.file.change(put=islice(entries(), ENTRIES))


def fill_the_library(store):
    """The boards are random, so the moves that stand for their solutions do not solve them."""
    levels, moves = parse_many(COLLECTIONS * LEVELS_EACH), "lurdLURD" * 30
    profile, database = store.profile("Sam"), store.database
    profile.enrol()
    for number in range(COLLECTIONS):
        some = levels[number * LEVELS_EACH :][:LEVELS_EACH]
        Library(store).add(f"set{number}", Collection(tuple(some)))
        won = [sokoban_entry("Sam", level, 1, moves) for level in some[:SOLVED_EACH]]
        with database.transaction():
            store.hall.file.change(put=won)
            for entry in won:
                profile.award_stars(entry.table, 1)
            arrivals.add(database, (Arrival(e.key, profile.id, Solution(moves)) for e in won))


def parse_many(count):
    """A few at a time, since one file may not have so many."""
    parts = many_levels(count).split("A note.\n")
    texts = ("A note.\n".join(parts[at : at + LEVELS_EACH]) for at in range(0, count, LEVELS_EACH))
    return [level for text in texts for level in parse_sok(text).levels]


def time_a_start(*arguments, ready=b"Moves"):
    with Program([ARCADE, *arguments, "--name", "Sam"], ready=ready) as program:
        return program.start_up


def time_a_win(level):
    """Under a new name each time, so that the win is one for the Hall of Fame."""
    with Program([ARCADE, "sokoban", level, "--name", os.urandom(4).hex()]) as game:
        game.press([RIGHT])
        game.drain(1.3)
        began = time.perf_counter()
        os.write(game.terminal, RIGHT)
        while b"Congratulations" not in os.read(game.terminal, 65536):
            pass
        return time.perf_counter() - began


def time_a_backup():
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        subprocess.run([ARCADE, "backup", Path(folder, "backup")], check=True, capture_output=True)
        return time.perf_counter() - began


def main():
    os.environ.update(TERM="xterm-256color", LC_ALL="C.UTF-8")
    with tempfile.TemporaryDirectory() as name:
        level = Path(name, "level.sok")
        level.write_text("#@$ .#\n\nSolution\nRR\n")
        homes = []
        for fill in (lambda store: store.profile("Sam").enrol(), fill_the_hall, fill_the_library):
            homes.append(Path(name, str(len(homes))))
            with closing(open_store(GAMES, homes[-1], print)) as store:
                fill(store)
        print("| Measure | Empty | 10,000 entries | 200,000 levels, 20,000 solved |")
        print("|---|---|---|---|")
        for measure, run in {
            "Starting the menu": lambda: time_a_start(ready=b"Quit"),
            "Starting a level": lambda: time_a_start("sokoban"),
            "A win": lambda: time_a_win(level),
            "`arcade scores`, to its first frame": lambda: time_a_start(
                "scores", ready=b"Hall of Fame"
            ),
            "`arcade backup`": time_a_backup,
        }.items():
            times = {home: [] for home in homes}
            for _ in range(RUNS):
                for home, measured in times.items():
                    os.environ["ARCADE_HOME"] = str(home)
                    measured.append(run() * 1000)
            print(f"| {measure} |", *(f"{median(each):.0f} ms |" for each in times.values()))


if __name__ == "__main__":
    main()
