"""Damages a rich data folder at random, and checks what the game makes of it.

python -m benchmarks.damage [TRIALS] [--large]     (from a checkout, on a system that can fork)

Each trial damages the database or the Hall of Fame once, then runs commands and opens screens in a
process of its own. With --large, the database is not tested at the start, as a large one is not.
"""

import io
import os
import shutil
import signal
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from random import Random

from arcade.cli import main as arcade
from arcade.sokoban.formats.lurd import solutions_of
from arcade.sokoban.library.library import Library
from arcade.storage.database import file as database_file
from tests.support.daily import finish_daily
from tests.support.faults import Child
from tests.support.headless import IN_THE_PAST, Arcade
from tests.support.levels import ROOM, ROOM_SOLUTION, THREE_LEVELS, TWO_BOXES
from tests.support.stores import store_at

PAGE, HANG_SECONDS = 4096, 60
FILES = "arcade.db", "arcade.db", "arcade.db", "hall-of-fame.jsonl"
COMMANDS = "levels", "levels trio", "export campaign", "scores --plain", "daily --plain"
# What a player would miss, without the ids and times that a recovery gives afresh.
# Each is under the word that a message about its loss must have.
FACTS = {
    "name": "SELECT name FROM player",
    "solutions": "SELECT board, moves FROM arrival",
    "stars": "SELECT table_key, stars FROM star",
    "daily": "SELECT day, game, result FROM daily",
    "collections": "SELECT number, board, title FROM level",
    "unfinished": "SELECT moves, name FROM line WHERE moves != ''",
    "Pairs": "SELECT state, deal, turns FROM pairs_game",
    "drawings": "SELECT level FROM drawing",
}
GENERAL_WORDS = "Other play", "cut short", "skipped"


def run(*arguments):
    with redirect_stdout(io.StringIO()), redirect_stderr(errors := io.StringIO()):
        arcade([*arguments])
    return errors.getvalue()


def fill(home):
    """Two days of play by three players. Only the first day's is in a copy."""
    os.environ["ARCADE_HOME"], play = str(home), Arcade(home, IN_THE_PAST)
    (trio := home.with_name("trio.sok")).write_text(THREE_LEVELS)
    run("import", str(trio))
    campaign = Library(store_at(home)).named("campaign")
    for name, indexes in ("Sam", range(25)), ("Ann", range(10)), ("Kim", range(5)):
        if name == "Ann":
            shutil.rmtree(home / "copies")  # so that the next save copies all of Sam's
        for index in indexes:
            play.collection(campaign, index, name=name).walk(
                solutions_of(campaign.levels[index])[0]
            )
        play.sokoban(ROOM, name=name).press("m").type(ROOM_SOLUTION).press("enter").interrupt()
        game = play.sokoban(TWO_BOXES, name=name).walk("rr")
        game.command("mark").type("Half").press("enter").interrupt()
        play.pairs(players=(name,), name=name).turn(1, 3, 2, 4, 5, 7, 6, 8)
        play.pairs(12, players=(name, "cpu:easy"), name=name).turn(1).interrupt()
    finish_daily(play)
    play.menu().click("Level editor").type("$").wait(2)
    run("backup", str(home.with_name("first.zip")))


def damage(path, random):
    """Returns the kind."""
    data = bytearray(path.read_bytes())
    kind = random.choice(["bit", "bit", "byte", "page", "truncation", "deletion"])
    # Most of a small database is empty space, where damage would do nothing.
    at = random.choice([place for place, byte in enumerate(data) if byte])
    if kind == "bit":
        data[at] ^= 1 << random.randrange(8)
    elif kind == "byte":
        data[at] = random.randrange(256)
    elif kind == "page":
        start = at - at % PAGE
        size = len(data[start : start + PAGE])
        data[start : start + size] = random.choice([bytes(size), random.randbytes(size)])
    elif kind == "truncation":
        del data[random.choice([0, at, at - at % PAGE]) :]
    path.unlink() if kind == "deletion" else path.write_bytes(data)
    return kind


def facts_in(home):
    with closing(store_at(home, lambda _: None)) as store:
        entries = [("no copy", e.table, e.name, e.result) for e in store.hall.entries()]
    with closing(sqlite3.connect(home / "arcade.db")) as db:
        rows = [(word, *row) for word, query in FACTS.items() for row in db.execute(query)]
    return Counter(entries + rows)


def use(home):
    """Returns what the player was told, and the facts that are left."""
    signal.alarm(HANG_SECONDS)
    os.environ["ARCADE_HOME"] = str(home)
    told = "".join(run(*command.split(), "--name", "Sam") for command in COMMANDS)
    if "newer version" in told:
        return told, None
    play = Arcade(home, IN_THE_PAST)
    sessions = [
        play.hall().press("enter", "right", "enter", "end"),
        play.menu().click("Statistics"),
        play.menu().click("Level editor"),
        play.menu().press("enter"),
        play.daily(),
        *(play.sokoban(TWO_BOXES, name=name).press("u", "u", "y", "y") for name in ("Sam", "Kim")),
        play.sokoban(ROOM).press("v"),
    ]
    for session in sessions:
        session.manager.draw()
        told += "".join(session.told)
    told += run("backup", str(home.with_suffix(".zip")))
    return told, facts_in(home)


def outcome_of(home, whole):
    try:
        result = Child(partial(use, home)).result()
    except BaseException as error:  # pytest's own, with the child's traceback
        print(error)
        return "crash"
    if isinstance(result, signal.Signals):
        return "hang" if result == signal.SIGALRM else "crash"
    told, left = result
    if (home / "crash.log").exists():
        print((home / "crash.log").read_text())
        return "crash"
    if left is None:
        return "taken for a newer version, and left alone"
    if "Start it again" in told:
        return "stopped a command once, and was recovered"
    if not whole - left:
        return "nothing lost"
    if all(word in told for word, *_ in whole - left) or any(w in told for w in GENERAL_WORDS):
        return "a loss that was reported"
    print("Gone:", *(whole - left), "\nNew:", *(left - whole), "\nTold:", told)
    return "a change that was not reported"


def main():
    numbers = [int(each) for each in sys.argv[1:] if each.isdigit()]
    if "--large" in sys.argv:
        database_file.TESTED_AT_START_BYTES = 0
    counts = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        fill(original := Path(scratch, "original"))
        told, whole = use(shutil.copytree(original, Path(scratch, "undamaged")))
        signal.alarm(0)
        assert not told, told
        for seed in range(numbers[0] if numbers else 1000):
            random, home = Random(seed), shutil.copytree(original, Path(scratch, str(seed)))
            kind = damage(home / (name := random.choice(FILES)), random)
            counts[outcome := outcome_of(home, whole)] += 1
            if outcome in ("crash", "hang", "a change that was not reported"):
                print(f"Seed {seed}, {kind} in {name}: {outcome}\n", flush=True)
            shutil.rmtree(home)
    for outcome, count in counts.most_common():
        print(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()
