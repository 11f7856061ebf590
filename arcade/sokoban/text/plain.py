"""Plays Sokoban a line at a time, for `--plain`. Here levels count from 0."""

from contextlib import suppress
from random import Random

from arcade.clocks import Clocks
from arcade.jobs import WaitingRunner
from arcade.kit.dialogue import ask, wants_another, whole_number
from arcade.sokoban.library.level_set import LevelSet
from arcade.sokoban.play.level_in_play import LevelInPlay
from arcade.sokoban.rules.game import SokobanGame
from arcade.sokoban.rules.level import Tile
from arcade.sokoban.settings import GLYPHS, LINE_KEYS
from arcade.storage.settings import Settings
from arcade.storage.store import Store

PAR_SECONDS = 1  # short, since the line modes wait for the solver
_RANDOM_LEVEL = -1


class PlainSokoban:
    def __init__(
        self, store: Store, settings: Settings, name: str, levels: LevelSet, seed: int | None
    ) -> None:
        self._store = store
        self._name = name
        self._levels = levels
        self._random = Random(seed)
        self._glyphs = {ord(tile): settings[GLYPHS][tile] for tile in Tile}
        self._directions = {key: direction for direction, key in settings[LINE_KEYS].items()}

    def run(self, first_level: int | None = None) -> None:
        print("Welcome to Sokoban!")
        with suppress(EOFError):
            self._play(self._choose_level() if first_level is None else first_level)
            while wants_another():
                self._play(self._choose_level())
        print("Thanks for playing!")

    def _choose_level(self) -> int:
        last = len(self._levels.keys) - 1
        while True:
            number = whole_number(ask(f"Choose a level between 0 and {last}: "))
            if number is not None and _RANDOM_LEVEL <= number <= last:
                return self._random.randint(0, last) if number == _RANDOM_LEVEL else number
            print("Invalid value.")

    def _play(self, number: int) -> None:
        level = self._levels.levels[number]
        if problem := level.problem(number):
            print(f"Error loading level!\n{problem}")
            return
        print(f"Sokoban Level {number}")
        store = self._store
        profile, runner = store.profile(self._name), WaitingRunner()
        play = LevelInPlay(store, profile, self._levels, number, Clocks(), runner, afresh=True)
        asked = 0
        while not play.win:
            self._print_board(play.game)
            line = ask(": ").lower()
            if line.startswith("q"):
                return
            asked += self._move(play, line)
        print(f"Congratulations! You won in {asked} moves!")
        self._print_board(play.game)
        play.look_for_par(PAR_SECONDS)

    def _move(self, play: LevelInPlay, line: str) -> int:
        """Returns the number of steps asked for, whether or not they could be taken."""
        direction = self._directions.get(line[:1])
        if direction is None:
            return 0
        steps = whole_number(line[1:].strip())
        steps = 1 if steps is None else steps
        longest_run = play.game.board.width + play.game.board.height
        play.move((direction.opposite if steps < 0 else direction) * min(abs(steps), longest_run))
        return abs(steps)

    def _print_board(self, game: SokobanGame) -> None:
        print("\n".join(game.board.tiles(game.position)).translate(self._glyphs), flush=True)
