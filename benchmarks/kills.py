"""Kills games with SIGKILL at random moments, and checks what each one leaves behind.

python -m benchmarks.kills [KILLS]     (from a checkout, on a system that can fork)

Each game is the real manager, scenes and storage on the real clock, fed 25 keys a second. It tells
the parent what it has shown. Two games share each data folder, on levels of their own.
"""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tests.support.headless import Arcade, ScriptedTerminal
from tests.support.random_play import Stored, level_key, level_text, wandering_move, winning_moves

FOLDERS, KILLS_A_FOLDER = 12, 10
KEY_SECONDS = 0.04


def play_until_killed(home, level, random, pipe):
    ScriptedTerminal.now = lambda _: time.monotonic()
    while True:
        window = Arcade(home).sokoban(level_text(level), in_threads=True)
        game = window.scene.game
        for _ in range(random.choice([0, 0, 3, 20, 100])):
            window.walk(wandering_move(game)).manager.draw()
            os.write(pipe, f"{level} {game.moves} {time.monotonic()}\n".encode())
            time.sleep(KEY_SECONDS)
        window.walk(winning_moves(game)).manager.draw()
        os.write(pipe, f"{level} won 0\n".encode())
        level += 2


class Game:
    def __init__(self, home, level, random):
        self.home, self.level = home, level
        self.reader, writer = os.pipe()
        self.dies_at = time.monotonic() + random.uniform(0.02, random.choice([0.3, 4]))
        seed = random.random()
        if not (pid := os.fork()):
            try:
                play_until_killed(home, level, Random(seed), writer)
            finally:
                os._exit(1)
        self.pid = pid
        os.close(writer)

    def kill(self):
        """Returns the wins lost, whether the records disagree, and the oldest lost move's age."""
        killed_at = time.monotonic()
        os.kill(self.pid, signal.SIGKILL)
        assert os.waitpid(self.pid, 0)[1] == signal.SIGKILL, "the game ended by itself"
        with os.fdopen(self.reader) as pipe:
            shown = [line.split() for line in pipe]
        self.wins = {int(level) for level, what, _ in shown if what == "won"}
        self.level = max([self.level, *(level + 2 for level in self.wins)])
        probe = Stored(self.home)
        with probe.store.database.transaction():  # so that the other game holds still
            stored = Stored(self.home, probe.store)
            kept = stored.moves_kept(self.level)
        lost = [
            killed_at - float(when)
            for level, moves, when in shown
            if int(level) == self.level and int(moves) > kept
        ]
        if level_key(self.level) in stored.solved:
            self.level, lost = self.level + 2, []
        is_wrong = stored.solved != stored.ranked or bool(probe.complaints + stored.complaints)
        return len(set(map(level_key, self.wins)) - stored.solved), is_wrong, max(lost, default=0)


def main():
    kills, random = int(sys.argv[1]) if sys.argv[1:] else 2000, Random(1)
    results, wins = [], 0
    with tempfile.TemporaryDirectory() as scratch:
        Arcade(Path(scratch, "warm")).sokoban(level_text(0)).walk("r")  # imports, before forking
        while len(results) < kills:
            homes = [Path(scratch, f"{len(results)}-{number}") for number in range(FOLDERS)]
            games = {Game(home, level, random): 1 for home in homes for level in (0, 1)}
            while games and len(results) < kills:
                game = min(games, key=lambda each: each.dies_at)
                time.sleep(max(0, game.dies_at - time.monotonic()))
                results.append(game.kill())
                wins += len(game.wins)
                if (lives := games.pop(game)) < KILLS_A_FOLDER:
                    games[Game(game.home, game.level, random)] = lives + 1
        for game in games:
            game.kill()
    lost, wrong, ages = zip(*results, strict=True)
    print(f"{len(results)} kills, {wins} wins shown, {sum(lost)} of them lost")
    print(f"{sum(wrong)} folders with damage or with the Hall of Fame and the progress at odds")
    print(f"The oldest move that was lost had been on screen for {max(ages):.2f} s")


if __name__ == "__main__":
    main()
